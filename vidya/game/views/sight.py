"""What a Jiva sees and remembers of its square, for onlookers. Asking changes nothing."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from vidya.beings.jivas.body import sight_of
from vidya.beings.jivas.senses import perceive, sight_square
from vidya.beings.jivas.sight import is_seen, kind_recalled
from vidya.beings.state import Life, rules_of
from vidya.core.jit import entry
from vidya.core.records import Array
from vidya.mind.square import MIDDLE, SIDE
from vidya.mind.state import Scratch
from vidya.world.shadows import HIDDEN


class Clarity(IntEnum):
    SEEN = 0
    REMEMBERED = 1
    UNKNOWN = 2


@dataclass(frozen=True)
class SightView:
    """A Jiva's square, [y, x], with the Jiva in the middle. Beyond the map it sees the edge."""

    corner: tuple[int, int]  # the north-west cell
    kinds: Array  # as its mind is told, and as indices into `Game.kinds`
    clarity: Array

    def clarity_at(self, cell: tuple[int, int]) -> Clarity | None:
        """None outside the square."""
        column, row, side = cell[0] - self.corner[0], cell[1] - self.corner[1], len(self.clarity)
        inside = 0 <= column < side and 0 <= row < side
        return Clarity(self.clarity[row, column]) if inside else None


def view_sight(life: Life, slot: int) -> SightView:
    place, radius = life.jivas[slot].place, sight_of(rules_of(life, slot).body, life.jivas[slot])
    clarity = np.zeros((2 * radius + 1, 2 * radius + 1), np.int8)
    left, top = int(place.x) - radius, int(place.y) - radius
    view = Scratch.one()
    _survey(life._replace(scratch=view), slot, left, top, clarity)
    square = slice(MIDDLE - radius, MIDDLE + radius + 1)
    return SightView((left, top), view.kinds.reshape(SIDE, SIDE)[square, square].copy(), clarity)


@entry
def _survey(life: Life, slot: int, left: int, top: int, clarity: Array) -> None:
    perceive(life, slot)
    rows, columns = sight_square(life, life.jivas[slot])
    for y in rows:
        for x in columns:
            if not is_seen(life, x, y):
                known = kind_recalled(life.memories[slot], life.clock.tick, x, y) != HIDDEN
                clarity[y - top, x - left] = Clarity.REMEMBERED if known else Clarity.UNKNOWN
