"""The story of a voyage: of each island, of the whole, and of each lesson."""

from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.names import TICKS_PER_SECOND, day_of, jiva_name
from vidya.game.passage import Chapter, Thing
from vidya.scenario.schema import Scenario
from vidya.ui.words.things import counted, listed, named
from vidya.voyage.traces import Trace

MOST_NAMED = 6


def _minutes(ticks: int) -> str:
    return counted(max(1, round(ticks / TICKS_PER_SECOND / 60)), "minute")


def _were(count: int) -> str:
    return f"{count or 'none'} {'was' if count < 2 else 'were'}"


def _joined(count: int) -> str:
    return f", {counted(count, 'stranger')} joined" if count else ""


def whole_story(game: Game, log: list[Chapter]) -> str:
    first, living = log[0], [each for each in game.people(PLAYER) if not each.death]
    gained = first.births + first.joined - first.deaths
    founders = list(range(first.alive - gained))  # they take the first ids
    generations = 1 + max(each.generation for each in living)
    tries = sum(each.tries for each in log) - len(log)
    return (
        f"{named(game.scenario, founders, MOST_NAMED)} set out."
        f" In {_minutes(sum(each.ticks for each in log))}"
        f" and {counted(generations, 'generation')},"
        f" {_were(sum(each.births for each in log))} born"
        f"{_joined(sum(each.joined for each in log))} and"
        f" {sum(each.deaths for each in log) or 'none'} died."
        f" {f'You began an island again {_times(tries)}' if tries else 'No island was lost'}."
    )


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def island_story(scenario: Scenario, chapter: Chapter, is_last: bool) -> list[str]:
    """Of one that is over, so it may say which pair had changed places."""
    seasons = listed([label.lower() for label in chapter.hardships])
    lines = []
    if turned := chapter.secrets.get(chapter.turned):
        lines.append(f"Here a pair had changed places: the true one was {turned.label}.")
    if seasons:
        lines.append(f"They met {seasons}{', with no word from you' if is_last else ''}.")
    guided = "" if is_last else f" You gave {counted(chapter.vidyas, 'vidya')}."
    lines.append(
        f"In {_minutes(chapter.ticks)}, {_were(chapter.births)} born{_joined(chapter.joined)} and"
        f" {chapter.deaths or 'none'} died.{guided}"
    )
    if is_last:
        lines.append(f"It is home now, to {counted(chapter.alive, 'Jiva')}.")
    elif chapter.stayed:
        settlers = named(scenario, chapter.stayed, 4)
        lines.append(f"{settlers} stayed to settle it, and {len(chapter.sailed)} sailed on.")
    elif chapter.sailed:
        lines.append("Everyone sailed on.")
    return lines


def beginning_of(scenario: Scenario, trace: Trace) -> str:
    where = f"On island {trace.island}, day {day_of(max(0, trace.tick))}"
    first = jiva_name(scenario, trace.line[0]) if trace.line else "somebody"
    if trace.from_deva:
        return f"{where}, {first} followed your vidya and tried it."
    return f"It began without you, on island {trace.island}: {first} found it, or watched a rival."


def reach_of(trace: Trace, alive: int) -> str:
    return f"held by {len(trace.holders)} of {alive}"


def mistake_for(truth: Thing) -> str:
    return f"A mistake that they never unlearnt: the true one is {truth.label}."
