"""Where a log joins a game."""

from collections.abc import Callable
from typing import Self

from vidya.beings.log import has_room_to_log, new_rings
from vidya.sim.state import State


class LogHook:
    """A pickle or a deep copy of it has no log."""

    def __init__(self) -> None:
        self.rings = new_rings()
        self.empty: Callable[[], None] | None = None  # the rings, while a log is open

    def fitted(self, state: State) -> State:
        """The same state, writing to this hook's rings and to no other game's."""
        return state._replace(life=state.life._replace(log=self.rings))

    def make_room(self, state: State) -> None:
        if self.empty and not has_room_to_log(state.life.log):
            self.empty()

    def __reduce__(self) -> tuple[type[Self], tuple[()]]:
        return type(self), ()
