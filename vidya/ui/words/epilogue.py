"""A finished game in words: its turning points, and what the Deva changed."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from operator import attrgetter
from statistics import median_low
from typing import NamedTuple

import numpy as np

from vidya.analysis.history.lessons import Lesson
from vidya.analysis.history.reruns import RERUNS, Rerun
from vidya.beings.events import OF_LESSONS, Happening
from vidya.beings.lore import Learnt
from vidya.beings.state import PLAYER, Cause, Judgement
from vidya.game.commands import RuleChange
from vidya.game.game import Game
from vidya.game.names import TICKS_PER_DAY, clan_name, day_of, jiva_name
from vidya.game.views.births import with_children
from vidya.game.views.jivas import EventView
from vidya.mind.state import Verdict
from vidya.scenario.schema import Scenario
from vidya.ui.paint.jiva_parts import OWN_CAIRN
from vidya.ui.words.beliefs import belief_lines
from vidya.ui.words.chronicle import line_for
from vidya.ui.words.status import hardship_name
from vidya.ui.words.things import counted
from vidya.world.hardships import HardshipStage

TOLD = 3
ENDING_WEIGHT = 0.5  # the headline has already told it
BAD_SPELL = 2 * TICKS_PER_DAY
KILLERS = {
    Cause.WEAKNESS: "weakness",
    Cause.THIRST: "thirst",
    Cause.HUNGER: "hunger",
    Cause.POISON: "poison",
    Cause.BITE: "bites",
    Cause.HUNT: "the hunt",
    Cause.AGE: "old age",
    Cause.COLD: "cold",
    Cause.FEVER: "fever",
}
# How much the first event of each sort matters: by its type, and by its detail or None for any.
OWN_WEIGHTS: dict[tuple[Happening, int | None], float] = {
    (Happening.LEARNT, Learnt.DEVA): 5.5,
    (Happening.UNLEARNT, None): 5.4,
    (Happening.LESSON_LOST, None): 5.2,
    (Happening.JUDGED, Judgement.HURT): 5,
    (Happening.DIED, None): 4.5,
    (Happening.JUDGED, Judgement.HELPED): 4,
    (Happening.JUDGED, Judgement.REVEALED): 3.5,
    (Happening.TAUGHT, None): 2.2,
    (Happening.JOINED, None): 3.2,
    (Happening.BORN, None): 3,
    (Happening.SICKENED, None): 2.5,
    (Happening.VIDYA, Verdict.UNREACHABLE): 3.6,
    (Happening.VIDYA, Verdict.OUTSCORED): 2,
    (Happening.BITTEN, None): 1.5,
    (Happening.VIDYA, Verdict.FOLLOWED): 1,
    (Happening.CLAN_GONE, None): ENDING_WEIGHT,
}
OTHER_WEIGHTS: dict[tuple[Happening, int | None], float] = {
    (Happening.CLAN_GONE, None): 6,
    (Happening.HARDSHIP, HardshipStage.STRUCK): 2.8,
    (Happening.DIED, None): 2,
}
LEAD_WEIGHT, GOAL_WEIGHT, SPELL_WEIGHT = 7, 3.8, 3


class TurningPoint(NamedTuple):
    tick: int
    icon: str
    text: str
    weight: float


def turning_points(game: Game) -> list[TurningPoint]:
    """The weightiest, in the order that they happened. A very short game may have fewer."""
    events = with_children(game.events())
    found = [*_firsts(game, events), *_worst_spell(game, events), *_lead(game), *_goals(game)]
    weight = attrgetter("weight")
    distinct = {(point.tick, point.icon): point for point in sorted(found, key=weight)}
    return sorted(sorted(distinct.values(), key=weight)[-TOLD:])


def _firsts(game: Game, events: list[EventView]) -> Iterator[TurningPoint]:
    own, others = dict(OWN_WEIGHTS), dict(OTHER_WEIGHTS)
    passes = {name: season.passes for season in game.forecast() for name in season.secrets}
    needed_until = {
        kind: tick for name, tick in passes.items() for kind in game.scenario.secrets[name].looks
    }
    for event in events:
        if event.what in OF_LESSONS and event.tick >= needed_until.get(event.kind, math.inf):
            continue
        untold = own if event.clan == PLAYER else others
        weight = untold.pop((event.what, event.detail), 0) or untold.pop((event.what, None), 0)
        if weight and (line := line_for(game.scenario, event)):
            plain = event.what == Happening.TAUGHT and not line.of_lessons
            text = _lesson(game, event) if plain else line.text
            yield TurningPoint(event.tick, line.icon, text, weight)


def _lesson(game: Game, event: EventView) -> str:
    thing = game.scenario.label_of(event.kind)
    teller, hearer = (jiva_name(game.scenario, jiva) for jiva in (event.other, event.jiva))
    return f"{teller} told {hearer} about {thing}."


def _worst_spell(game: Game, events: list[EventView]) -> Iterator[TurningPoint]:
    """The two days in which most of the clan died."""
    deaths = [event for event in events if event.what == Happening.DIED and event.clan == PLAYER]
    ticks = np.array([death.tick for death in deaths], int)
    tolls = np.searchsorted(ticks, ticks + BAD_SPELL) - np.arange(len(ticks))
    if tolls.max(initial=0) < 2:
        return
    spell = deaths[tolls.argmax() :][: tolls.max()]
    ((cause, most),) = Counter(Cause(death.detail) for death in spell).most_common(1)
    share = "all" if most == len(spell) else str(most)
    text = f"Your clan lost {len(spell)} within two days, {share} to {KILLERS[cause]}."
    yield TurningPoint(
        spell[0].tick,
        OWN_CAIRN,
        _after(game, events, spell[0].tick) + text,
        SPELL_WEIGHT + len(spell),
    )


def _after(game: Game, events: list[EventView], tick: int) -> str:
    """The hardship, if any, that struck in the days before."""
    for event in reversed(events):
        struck = event.what == Happening.HARDSHIP and event.detail == HardshipStage.STRUCK
        if struck and 0 <= tick - event.tick <= 2 * BAD_SPELL:
            return f"{hardship_name(game.scenario, event.other)}. "
    return ""


def _lead(game: Game) -> Iterator[TurningPoint]:
    """When the clan outgrew every rival, or was outgrown, for the last time."""
    census, clans = game.census(), len(game.clans())
    if clans < 2 or game.scenario.goals:  # in a trial, numbers are not the contest
        return
    own, *rivals = (np.array(census[clan_name(clan)]) for clan in range(clans))
    margin = own - np.max(rivals, axis=0)
    changes = np.flatnonzero(np.sign(margin) != np.sign(margin[-1]))
    if margin[-1] == 0 or len(changes) == 0:
        return
    row = int(changes[-1]) + 1
    counts = f"{own[row]} to {own[row] - margin[row]}"
    if margin[-1] > 0:
        icon, text = "icon-vitality", f"Your clan became the largest, by {counts}, and stayed so."
    else:
        icon, text = "icon-warning", f"Your clan fell behind, by {counts}, and never caught up."
    yield TurningPoint(census["tick"][row], icon, text, LEAD_WEIGHT)


def _goals(game: Game) -> Iterator[TurningPoint]:
    for goal in game.goals():
        if goal.met_at is not None:
            weight = GOAL_WEIGHT if goal.met_at < game.tick else ENDING_WEIGHT
            yield TurningPoint(goal.met_at, "star", f"Goal met: {goal.text}.", weight)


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
    day, bot = day_of(game.tick), game.player_scenario.deva.bot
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
    who = jiva_name(scenario, first.jiva) + (f" and {shown - 1} more" if shown > 1 else "")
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
