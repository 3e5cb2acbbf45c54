"""The few moments that did most to decide a game, from its own chronicle and census."""

from collections import Counter
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from vidya.beings.events import Happening
from vidya.beings.state import PLAYER, Cause, Judgement
from vidya.game.game import Game
from vidya.game.names import TICKS_PER_DAY, clan_name, jiva_name
from vidya.game.views.jivas import EventView
from vidya.mind.state import Verdict
from vidya.ui.paint.jiva_parts import OWN_CAIRN
from vidya.ui.words.chronicle import line_for
from vidya.ui.words.status import hardship_name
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
}
# How much the first event of each sort matters: by its type, and by its detail or None for any.
OWN_WEIGHTS: dict[tuple[Happening, int | None], float] = {
    (Happening.JUDGED, Judgement.HURT): 5,
    (Happening.DIED, None): 4.5,
    (Happening.JUDGED, Judgement.HELPED): 4,
    (Happening.JUDGED, Judgement.REVEALED): 3.5,
    (Happening.TAUGHT, None): 2.2,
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
    events = game.events()
    found = [*_firsts(game, events), *_worst_spell(game, events), *_lead(game), *_goals(game)]
    weight = attrgetter("weight")
    distinct = {(point.tick, point.icon): point for point in sorted(found, key=weight)}
    return sorted(sorted(distinct.values(), key=weight)[-TOLD:])


def _firsts(game: Game, events: list[EventView]) -> Iterator[TurningPoint]:
    own, others = dict(OWN_WEIGHTS), dict(OTHER_WEIGHTS)
    for event in events:
        untold = own if event.clan == PLAYER else others
        weight = untold.pop((event.what, event.detail), 0) or untold.pop((event.what, None), 0)
        if weight and (line := line_for(game.scenario, event)):
            text = _lesson(game, event) if event.what == Happening.TAUGHT else line.text
            yield TurningPoint(event.tick, line.icon, text, weight)


def _lesson(game: Game, event: EventView) -> str:
    thing = game.scenario.label_of(event.kind)
    return f"{jiva_name(event.other)} told {jiva_name(event.jiva)} about {thing}."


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
