"""What a view needs of a game. Views lie below `Game`, so they cannot name it."""

from typing import Protocol

from vidya.scenario.schema import Scenario
from vidya.sim.state import State


class Viewed(Protocol):
    @property
    def scenario(self) -> Scenario: ...

    @property
    def state(self) -> State: ...

    def slot_of(self, jiva: int) -> int: ...
