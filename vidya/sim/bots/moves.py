"""What all bots share: the form of a move, pointing along a way, and reading the chronicle."""

from typing import NamedTuple

from vidya.beings.events import Happening
from vidya.beings.jivas.body import sight_of
from vidya.beings.jivas.senses import feared_layers
from vidya.beings.jivas.thinking import goal_of
from vidya.beings.occupancy import nearest_being
from vidya.beings.state import NOBODY, Life, rules_of
from vidya.core.jit import inline, kernel
from vidya.core.records import Array
from vidya.mind.state import Verdict
from vidya.sim.deva import vidyas_held
from vidya.sim.state import State
from vidya.world.cells import is_open
from vidya.world.distances import downhill

ON_COURSE = 0.5  # of a walk's length, gained toward the goal
WAYPOINT_STEPS = 40


class Move(NamedTuple):
    slot: int  # of the Jiva, or NOBODY to pass
    x: int
    y: int


@inline
def no_move() -> Move:
    return Move(NOBODY, 0, 0)


@inline
def has_spare(state: State, clan: int) -> bool:
    """Whether the store is full, or one vidya short of it."""
    return vidyas_held(state, clan) >= state.deva_rules[clan].store - 1


@inline
def is_free(life: Life, slot: int) -> bool:
    """Whether a Jiva lives, and her present decision was not an answer to a vidya."""
    decision = life.minds.heads[slot].decision
    return life.jivas[slot].alive and decision.pending and decision.advice.verdict == Verdict.NONE


@kernel
def is_safe(life: Life, move: Move) -> bool:
    """Whether the Jiva has no beast to fear there, and so no cause to refuse."""
    if move.slot == NOBODY:
        return False
    radius, feared = (
        int(rules_of(life, move.slot).mind.danger_range),
        feared_layers(life, move.slot),
    )
    return nearest_being(life.world, move.x, move.y, radius, feared, 0).layer == NOBODY


@inline
def is_gaining(life: Life, slot: int, chart: Array) -> bool:
    """Whether her present walk brings her much nearer to the chart's zeros."""
    jiva = life.jivas[slot]
    x, y = goal_of(jiva, life.minds.heads[slot].decision)
    walk = max(abs(x - jiva.origin_x), abs(y - jiva.origin_y))
    return bool(chart[jiva.origin_y, jiva.origin_x] - chart[y, x] > ON_COURSE * walk)


@kernel
def along(life: Life, slot: int, chart: Array) -> Move:
    """The farthest open cell in sight that lies in line with the way to the chart's zeros."""
    jiva = life.jivas[slot]
    x, y = downhill(life.world, chart, jiva.place.x, jiva.place.y, WAYPOINT_STEPS)
    dx, dy = x - jiva.place.x, y - jiva.place.y
    span = max(abs(dx), abs(dy))
    for reach in range(min(span, sight_of(life.rules[jiva.clan].body, jiva)), 0, -1):
        x, y = jiva.place.x + round(dx * reach / span), jiva.place.y + round(dy * reach / span)
        if is_open(life.world, x, y):
            return Move(slot, x, y)
    return no_move()


@inline
def read_chronicle(state: State, clan: int) -> None:
    """Note each kind of thing that has been seen to sicken a Jiva of any clan."""
    deva, life = state.devas[clan], state.life
    deva.events_read = max(deva.events_read, life.clock.tally.events - len(life.events))
    while deva.events_read < life.clock.tally.events:
        event = life.events[deva.events_read % len(life.events)]
        deva.events_read += 1
        if event.what == Happening.SICKENED:
            deva.seen_to_sicken |= 1 << event.kind
