"""What all bots share: the form of a move, and what they have read in the chronicle."""

from typing import NamedTuple

from vidya.beings.events import Happening
from vidya.beings.state import NOBODY
from vidya.core.jit import inline
from vidya.sim.state import State


class Move(NamedTuple):
    slot: int  # of the Jiva, or NOBODY to pass
    x: int
    y: int


@inline
def no_move() -> Move:
    return Move(NOBODY, 0, 0)


@inline
def read_chronicle(state: State) -> None:
    """Note each kind of thing that has been seen to sicken a Jiva of any clan."""
    deva, life = state.deva, state.life
    deva.events_read = max(deva.events_read, life.clock.tally.events - len(life.events))
    while deva.events_read < life.clock.tally.events:
        event = life.events[deva.events_read % len(life.events)]
        deva.events_read += 1
        if event.what == Happening.SICKENED:
            deva.seen_to_sicken |= 1 << event.kind
