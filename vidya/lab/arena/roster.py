"""Which agents there are, and which seat of the steered clan each has now.

`occupants` lists a Jiva's id, or NOBODY, for each seat. An agent with no Jiva has the vacant seat.
"""

from vidya.beings.state import NOBODY
from vidya.scenario.schema import Scenario
from vidya.sim.state import MOST_STRANGERS

VACANT = -1
MOST_BIRTHS = 100_000  # that an episode of `Lives` has names for


class Lives:
    """An agent is one Jiva, from its first decision to its death. No name comes back."""

    @staticmethod
    def names_for(scenario: Scenario, occupants: list[int]) -> list[str]:
        """Enough for any episode. A birth takes two parents, and whoever holds a seat is a parent
        at most once in each `birth_gap`, because a newborn waits that long too. Strangers may
        come from beside any camp."""
        seats, clans = len(occupants) - 1, scenario.clans
        births = seats * (scenario.ticks // clans.birth_gap) // 2 if clans.breed else 0
        if scenario.secrets and scenario.strangers.gap:
            births += MOST_STRANGERS * clans.count * (scenario.ticks // scenario.strangers.stay + 1)
        founders = len(occupants) - occupants.count(NOBODY)
        return [f"jiva_{life}" for life in range(founders + min(births, MOST_BIRTHS))]

    def __init__(self, names: list[str], occupants: list[int]) -> None:
        self._names, self._used = names, 0
        self.seat_of: dict[str, int] = {}  # of the present ones
        self.occupants = [NOBODY] * len(occupants)
        self.update(occupants)

    def has_names_for(self, occupants: list[int]) -> bool:
        return self._used + len({*occupants} - {*self.occupants, NOBODY}) <= len(self._names)

    def update(self, occupants: list[int]) -> list[str]:
        """Returns the agents that have finished, for the caller to drop from `seat_of`."""
        changed = [seat for seat, jiva in enumerate(occupants) if jiva != self.occupants[seat]]
        finished = [name for name, seat in self.seat_of.items() if seat in changed]
        self.seat_of |= dict.fromkeys(finished, VACANT)
        for seat in changed:
            if occupants[seat] != NOBODY:
                self.seat_of[self._names[self._used]] = seat
                self._used += 1
        self.occupants = occupants
        return finished


class Seats:
    """An agent is a place in the clan, which stands empty between a death and a birth."""

    @staticmethod
    def names_for(scenario: Scenario, occupants: list[int]) -> list[str]:
        return [f"seat_{seat}" for seat in range(len(occupants) - 1)]

    def __init__(self, names: list[str], occupants: list[int]) -> None:
        self._names = names
        self.update(occupants)

    def has_names_for(self, occupants: list[int]) -> bool:
        return True

    def update(self, occupants: list[int]) -> list[str]:
        self.occupants = occupants
        self.seat_of = {
            name: VACANT if occupants[seat] == NOBODY else seat
            for seat, name in enumerate(self._names)
        }
        return []
