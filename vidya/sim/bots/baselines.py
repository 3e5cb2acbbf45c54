"""The two bots that a good Deva is measured against."""

from vidya.beings.jivas.senses import feared_layers, sight_square
from vidya.beings.state import NOBODY, slots_of
from vidya.core.jit import kernel
from vidya.core.rng import below
from vidya.sim.bots.moves import Move, no_move
from vidya.sim.state import State
from vidya.world.cells import kind_of
from vidya.world.state import Vital


@kernel
def random_move(state: State, clan: int) -> Move:
    """Any cell in the sight of any living Jiva."""
    life, stream = state.life, state.devas[clan].stream
    slot, living = NOBODY, 0
    for seat in slots_of(life, clan):
        if life.jivas[seat].alive:
            living += 1
            slot = seat if below(stream, living) == 0 else slot
    rows, columns = sight_square(life, life.jivas[slot])
    x, y = columns.start + below(stream, len(columns)), rows.start + below(stream, len(rows))
    return Move(slot, x, y)


@kernel
def cruel_move(state: State, clan: int) -> Move:
    """Any danger that is evident to a Jiva: a beast that it fears, or a food it knows as poison."""
    life, move, dangers = state.life, no_move(), 0
    for slot in slots_of(life, clan):
        if not life.jivas[slot].alive:
            continue
        feared = feared_layers(life, slot)
        rows, columns = sight_square(life, life.jivas[slot])
        for y in rows:
            for x in columns:
                cell = life.world.cells[y, x]
                belief = life.minds.beliefs[slot, kind_of(cell, life.clock.tick)]
                poison = belief.effect[Vital.VITALITY.value] + belief.effect[Vital.ENERGY.value] < 0
                if cell.occupants & feared or (poison and not cell.occupants):
                    dangers += 1
                    move = (
                        Move(slot, x, y) if below(state.devas[clan].stream, dangers) == 0 else move
                    )
    return move
