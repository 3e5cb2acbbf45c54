"""A Deva that plays well: it leads Jivas to water that will last, and away from poison."""

from vidya.beings.jivas.body import sight_of
from vidya.beings.jivas.thinking import goal_of
from vidya.beings.state import Jiva, Phase
from vidya.core.bits import wide
from vidya.core.jit import inline, kernel
from vidya.game.bots.moves import Move, no_move, read_chronicle, seats_of
from vidya.game.deva import vidyas_held
from vidya.game.state import State
from vidya.mind.state import Verdict
from vidya.world.cells import STEP_X, STEP_Y, can_step, kind_of
from vidya.world.distances import spread
from vidya.world.state import FAR, Vital

THIRSTY = 0.6  # of full hydration


@kernel
def wise_move(state: State) -> Move:
    life = state.life
    read_chronicle(state)
    if state.deva.charts_stale:
        _chart_water(state)
    move, most_urgent = no_move(), 0.0
    for slot in range(seats_of(life)):
        jiva, decision = life.jivas[slot], life.minds.heads[slot].decision
        if not jiva.alive or not decision.pending or jiva.phase == Phase.ACTING:
            continue
        if decision.advice.verdict != Verdict.NONE:
            continue
        urgency = 0.0
        x, y = goal_of(jiva, decision)
        away = state.to_water[jiva.place.y, jiva.place.x]
        if state.deva.seen_to_sicken >> decision.plan[0].kind & 1 and vidyas_held(state) > 2:
            urgency = 0.001
        thirsty = jiva.levels[Vital.HYDRATION.value] < THIRSTY * life.rules.body.full
        if (
            thirsty
            and sight_of(life.rules.body, jiva) < away < FAR
            and state.to_water[y, x] + 5 > away
        ):
            urgency = jiva.levels[Vital.VITALITY.value] / away
        if urgency > most_urgent:
            x, y = _toward_water(state, jiva)
            move, most_urgent = Move(slot, x, y), urgency
    return move


@inline
def _chart_water(state: State) -> None:
    life = state.life
    height, width = life.world.cells.shape
    for y in range(height):
        for x in range(width):
            cell = life.world.cells[y, x]
            wet = life.instincts[kind_of(cell, life.clock.tick)].effect[Vital.HYDRATION.value] > 0
            state.to_water[y, x] = 0 if wet and not cell.omens else FAR
    spread(life.world, state.to_water, state.queue)
    state.deva.charts_stale = False


@inline
def _toward_water(state: State, jiva: Jiva) -> tuple[int, int]:
    """The last cell in the Jiva's sight on the shortest way to lasting water."""
    x, y = wide(jiva.place.x), wide(jiva.place.y)
    for _ in range(sight_of(state.life.rules.body, jiva)):
        for way in (0, 2, 4, 6, 1, 3, 5, 7):
            to_x, to_y = x + STEP_X[way], y + STEP_Y[way]
            if (
                can_step(state.life.world, x, y, way)
                and state.to_water[to_y, to_x] < state.to_water[y, x]
            ):
                x, y = to_x, to_y
                break
    return x, y
