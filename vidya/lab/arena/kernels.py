"""The compiled side of the arena: run the game until a steered Jiva decides, and ask in its place.

The Jiva's own mind has then just chosen, from the very square that the agent is shown. The answer
replaces that choice before the body takes a step. An *action* numbers the cells of the square of
full sight, row by row.
"""

from enum import IntEnum
from typing import Annotated, NamedTuple

import numpy as np

from vidya.beings.jivas.body import gvc
from vidya.beings.jivas.thinking import redirect, way_home
from vidya.beings.occupancy import first_at
from vidya.beings.state import NOBODY, PLAYER, Life, seats_of
from vidya.core.jit import entry, inline, kernel
from vidya.core.records import F64, I32, I64, Array, Record, Rows, fill
from vidya.mind.square import offset_of, spot_at
from vidya.mind.state import UNREACHED
from vidya.sim.state import State
from vidya.sim.tick import run_ticks
from vidya.world.state import EDGE, VITALS


class Pause(IntEnum):
    """Why `steer` returned."""

    CRAMPED = 0  # the animals need more room
    BREATHER = 1  # it has run long enough for one call
    NEWS = 2  # a Jiva of the clan is asked, or has died
    ENDED = 3  # the game is over, or the clan is gone
    TIME_UP = 4


class Seat(Record):
    """One of the steered clan's slots. A newborn takes it up at its first decision."""

    jiva: I64  # its id, or NOBODY
    gvc: F64
    needs: Annotated[Array, np.float32, VITALS]
    home: Annotated[Array, np.float32, 2]
    asked: I32
    radius: I32  # of the square that it last saw
    action: I32  # the answer
    own_action: I32  # what its own mind chose
    refused: I32  # answers, of all its occupants, that the mask ruled out


class AgentTables(NamedTuple):
    """By seat. One more seat, the last, stays vacant."""

    seats: Rows[Seat]
    kinds: Array  # [seat, action]
    masks: Array  # [seat, action]
    prey: Array  # [seat, action]: where an animal was seen, its slot


def new_agent_tables(life: Life, clan: int) -> AgentTables:
    count, actions = seats_of(life), (2 * life.rules[PLAYER].body.sight + 1) ** 2
    grids = (np.zeros((count + 1, actions), dtype) for dtype in (np.int8, np.int8, np.int32))
    tables = AgentTables(fill(Seat.rows(count + 1), jiva=NOBODY), *grids)
    tables.masks[:, actions // 2] = 1
    for place, jiva in enumerate(life.jivas[clan * count : (clan + 1) * count]):
        if jiva.alive:
            fill(tables.seats[place], jiva=jiva.id, gvc=gvc(jiva))
    return tables


@entry
def steer(state: State, tables: AgentTables, last_tick: int, most_ticks: int) -> int:
    """Carry out the answers, and run on. Returns the value of a `Pause`."""
    life, steering = state.life, state.steering
    first = steering.clan * seats_of(life)
    for place in range(seats_of(life)):
        if tables.seats[place].asked:
            _obey(life, tables, place, first + place)
    stop = _run(state, tables, min(last_tick, life.clock.tick + most_ticks))
    _take_stock(life, tables, first)
    if state.status.over or life.clans[steering.clan].alive == 0:
        return Pause.ENDED.value
    if life.clock.tick == last_tick and steering.slot == NOBODY:
        return Pause.TIME_UP.value
    return stop.value


@inline
def _run(state: State, tables: AgentTables, last_tick: int) -> Pause:
    """To the end of a tick with news, so that all who decide in it are asked together.

    Where thinking takes no time, a Jiva acts within its turn, so the tick waits for its answer.
    """
    life, steering, news = state.life, state.steering, False
    clan = life.clans[steering.clan]
    lost = clan.births + clan.joined - clan.alive
    while clan.alive > 0:
        if not run_ticks(state, min(last_tick, life.clock.tick + (steering.slot == NOBODY))):
            return Pause.CRAMPED
        if steering.slot != NOBODY:
            _ask(life, tables, steering.slot % seats_of(life), steering.slot)
            if life.jivas[steering.slot].due <= life.clock.tick:
                break
            news = True
        elif news or clan.births + clan.joined - clan.alive > lost:
            break
        elif life.clock.tick == last_tick or state.status.over:
            return Pause.BREATHER
    return Pause.NEWS


@inline
def _action_for(sight: int, dx: int, dy: int) -> int:
    return (sight + dy) * (2 * sight + 1) + sight + dx


@kernel
def _ask(life: Life, tables: AgentTables, place: int, slot: int) -> None:
    """Keep what the Jiva's mind has just left in `life.scratch`."""
    seat, jiva, scratch, sight = (
        tables.seats[place],
        life.jivas[slot],
        life.scratch,
        life.rules[PLAYER].body.sight,
    )
    kinds, mask, radius = tables.kinds[place], tables.masks[place], scratch.radius
    seat.jiva, seat.asked, seat.radius = jiva.id, True, radius
    seat.home[0], seat.home[1] = way_home(life, jiva)
    goal_x, goal_y = offset_of(life.minds.heads[slot].decision.plan[0].spot)
    seat.own_action = _action_for(sight, goal_x, goal_y)
    for action in range(len(kinds)):
        kinds[action] = EDGE
    for dy in range(-radius, radius + 1):
        for dx in range(-radius, radius + 1):
            action, spot = _action_for(sight, dx, dy), spot_at(dx, dy)
            kinds[action], mask[action] = scratch.kinds[spot], scratch.steps[spot] != UNREACHED
            layer = life.world.kinds[scratch.kinds[spot]].species
            if layer >= 0:
                x, y = jiva.place.x + dx, jiva.place.y + dy
                tables.prey[place, action] = first_at(life, layer, x, y)


@kernel
def _obey(life: Life, tables: AgentTables, place: int, slot: int) -> None:
    """An answer that the mask rules out means the Jiva's own cell. So does the next mask."""
    seat, scratch, sight = tables.seats[place], life.scratch, life.rules[PLAYER].body.sight
    kinds, mask, stay = tables.kinds[place], tables.masks[place], _action_for(sight, 0, 0)
    radius = scratch.radius = seat.radius
    for dy in range(-radius, radius + 1):
        for dx in range(-radius, radius + 1):
            scratch.kinds[spot_at(dx, dy)] = kinds[_action_for(sight, dx, dy)]
    answer = seat.action if mask[seat.action] else stay
    seat.asked = False
    seat.refused += answer != seat.action
    row, column = divmod(answer, 2 * sight + 1)
    redirect(life, slot, spot_at(column - sight, row - sight), tables.prey[place, answer])
    for action in range(len(mask)):
        mask[action] = action == stay


@inline
def _take_stock(life: Life, tables: AgentTables, first: int) -> None:
    """A kick can leave vitality below nothing until the next tick, when the Jiva dies."""
    for place in range(seats_of(life)):
        seat, jiva = tables.seats[place], life.jivas[first + place]
        if not jiva.alive or jiva.id != seat.jiva:
            seat.jiva = NOBODY
        seat.gvc = gvc(jiva)
        for vital in range(VITALS):
            seat.needs[vital] = max(0.0, jiva.levels[vital])
