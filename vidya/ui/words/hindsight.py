"""How a clan fared without its Deva, and what its Deva taught it."""

from collections.abc import Sequence
from statistics import median_low

from vidya.analysis.history.lessons import Lesson
from vidya.analysis.history.reruns import RERUNS, Rerun
from vidya.beings.state import PLAYER
from vidya.game.commands import RuleChange
from vidya.game.game import Game
from vidya.game.names import day_of, jiva_name
from vidya.scenario.schema import Scenario
from vidya.ui.words.beliefs import belief_lines
from vidya.ui.words.things import counted


def wins_alone(reruns: Sequence[Rerun]) -> str:
    if len(reruns) < RERUNS:
        return f"Playing it again without you: {len(reruns)} of {RERUNS}…"
    wins = sum(rerun.won for rerun in reruns)
    tally = {0: "none", RERUNS: "all"}.get(wins, wins)
    return f"Left alone, your clan won {tally} of {RERUNS} reruns."


def fate_alone(game: Game, reruns: Sequence[Rerun]) -> str:
    """How the reruns' clans stood when this game ended, and when those that died out did."""
    counts = [rerun.alive_at(game.tick) for rerun in reruns]
    least, most, own = min(counts), max(counts), len(game.jivas(PLAYER))
    span = f"{least} to {most}" if least < most else most or "none"
    day, bot = day_of(game.tick), game.scenario.deva.bot
    deva = "you" if bot == "none" else f"the {bot} bot"
    standing = f"On day {day} it had {own or 'none'} alive with {deva}, and {span} without."
    deaths = [day_of(each.died_out) for each in reruns if each.died_out and not each.won]
    if not deaths:
        return standing
    when = "on" if min(deaths) == max(deaths) else "around"
    how_often = counted(len(deaths), "rerun")
    return f"{standing} It died out in {how_often}, {when} day {median_low(deaths)}."


def lesson_told(scenario: Scenario, lesson: Lesson) -> tuple[str, str]:
    """What was learnt, and how far it went."""
    first, pupils = lesson.pupils[0], lesson.pupils
    shown = sum(pupil.teller is None for pupil in pupils)
    born = sum(pupil.inherited for pupil in pupils)
    told = len(pupils) - shown - born
    who = jiva_name(first.jiva) + (f" and {shown - 1} more" if shown > 1 else "")
    ways = {"Shown to": who, "told to": told, "inherited by": born}
    (line,) = belief_lines(scenario, {lesson.belief.kind: lesson.belief}, ())
    return line.claim, ", ".join(f"{how} {whom}" for how, whom in ways.items() if whom) + "."


def lesson_tip(lesson: Lesson) -> str:
    first, removes = lesson.pupils[0], max(pupil.removes for pupil in lesson.pupils)
    chain = f" The longest chain from you had {counted(removes, 'telling')}." if removes else ""
    return (
        f"Learnt on day {day_of(first.tick)}\nIt reached {counted(len(lesson.pupils), 'Jiva')},"
        f" with {lesson.living or 'none'} still alive.{chain} Click to watch it being learnt."
    )


def no_lessons(game: Game, since: int) -> str:
    if since:
        return f"None since day {day_of(since)}. Another version of Vidya played the days before."
    if game.vidyas_given == 0:
        return "You gave no vidyas, so whatever your clan knew, it found out for itself."
    return "None. A lesson is a vidya that leads a Jiva to try something that is new to it."


def branch_notice(branch: Game, left: Game) -> str:
    later = left.commands[len(branch.commands) :]
    undone = dict.fromkeys(each.key for each in later if isinstance(each, RuleChange))
    rules = f" It has that day's rules, before {', '.join(undone)} changed." if undone else ""
    return (
        f"A new branch, from day {day_of(branch.tick)}.{rules} Space resumes. The game that you"
        " left is under Load… in the menu."
    )
