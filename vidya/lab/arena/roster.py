"""Which agents there are, and whose seat at the helm each has now.

`occupants` lists a Jiva's id, or NOBODY, for each seat. An agent with no Jiva has the vacant seat.
"""

from vidya.beings.state import NOBODY

VACANT = -1


class Lives:
    """An agent is one Jiva, from its first decision to its death. No name comes back."""

    def __init__(self, occupants: list[int]) -> None:
        self.names: list[str] = []  # of all agents so far
        self.seat_of: dict[str, int] = {}  # of the present ones
        self.occupants = [NOBODY] * len(occupants)
        self.update(occupants)

    def update(self, occupants: list[int]) -> list[str]:
        """Returns the agents that have finished, for the caller to drop from `seat_of`."""
        changed = [seat for seat, jiva in enumerate(occupants) if jiva != self.occupants[seat]]
        finished = [name for name, seat in self.seat_of.items() if seat in changed]
        self.seat_of |= dict.fromkeys(finished, VACANT)
        for seat in changed:
            if occupants[seat] != NOBODY:
                self.names.append(f"jiva_{len(self.names)}")
                self.seat_of[self.names[-1]] = seat
        self.occupants = occupants
        return finished


class Seats:
    """An agent is a place in the clan, which stands empty between a death and a birth."""

    def __init__(self, occupants: list[int]) -> None:
        self.names = [f"seat_{seat}" for seat in range(len(occupants) - 1)]
        self.update(occupants)

    def update(self, occupants: list[int]) -> list[str]:
        self.occupants = occupants
        self.seat_of = {
            name: VACANT if occupants[seat] == NOBODY else seat
            for seat, name in enumerate(self.names)
        }
        return []
