"""What a study shows of a generation. Arrays have a row for each candidate; cells are (x, y)."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from vidya.core.records import Array
from vidya.mind.habits import Form, Individual


@dataclass(frozen=True)
class Population:
    cells: Array  # a place's leads toward it; a dormant one's is the Jiva's own
    scores: Array  # one that is dormant or out of reach has the lowest of the others
    reachable: Array
    best: int
    heritage: Array  # [candidate, xy]: whether that half of it came down from the vidya
    named: dict[int, Individual]  # the landmarks and places, by index; the rest are offsets
    dormant: Array  # a landmark or a place that leads nowhere from here

    @property
    def forms(self) -> list[Form]:
        named = self.named
        return [named[i].form if i in named else Form.OFFSET for i in range(len(self.cells))]

    @property
    def heirs(self) -> Array:
        return np.asarray(self.heritage.any(axis=1))


@dataclass(frozen=True)
class Brood:
    """What a population leaves: `kept` of its own, with the champion first, and then children.

    One that is kept is its own two parents. If it stood on a useful thing it is kept as that
    thing's landmark, whose cell is the nearest of the kind.
    """

    kept: int
    mates: Array  # the cell that each candidate mated as: its own, or if dormant a random one
    parents: Array  # [child, 2]. With the crossover `xy`, the givers of its x and of its y
    crossed: Array  # cells
    mutated: Array  # the same after mutation
    mutants: Array  # whether each was moved
    heritage: Array
    survivors: Array  # the rows above that are no duplicates, in order
    cells: Array  # the next population: the survivors, then random cells
    named: dict[int, Individual]  # the landmarks and places, which are all among the kept
    dormant: Array  # of `cells`

    @property
    def champion(self) -> int:
        return int(self.parents[0, 0])

    @property
    def heirs(self) -> Array:
        return np.asarray(self.heritage.any(axis=1))

    @property
    def replaced(self) -> Array:
        return np.setdiff1d(np.arange(len(self.cells)), self.survivors)


class Tally(NamedTuple):
    """One generation, once scored."""

    generation: int
    ps: int
    f: int
    best: float  # this and the mean leave out a vidya's bonus
    mean: float  # this and the diversities leave out the dormant
    diversity: float
    bred_diversity: float  # before its duplicates were replaced
    heirs: int  # the vidya and its descendants
    ceiling: float  # the score of the best cell, or of a place that beats it


def diversity_of(cells: Array) -> float:
    """Their mean distance from their centre, in cells."""
    return float(np.hypot(*(cells - cells.mean(axis=0)).T).mean())
