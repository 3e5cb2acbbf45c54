"""What a study shows of a generation. Arrays have a row for each candidate; cells are (x, y)."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from vidya.core.records import Array


@dataclass(frozen=True)
class Population:
    cells: Array
    scores: Array  # one that is out of reach has the lowest of the others
    reachable: Array
    best: int
    heritage: Array  # [candidate, xy]: whether that half of it came down from the vidya

    @property
    def heirs(self) -> Array:
        return np.asarray(self.heritage.any(axis=1))


@dataclass(frozen=True)
class Brood:
    """The children of a population. The first is its champion, kept as it is."""

    parents: Array  # [child, xy]: the candidate that gave it its x, and the one that gave its y
    crossed: Array  # cells
    mutated: Array  # the same after mutation
    mutants: Array  # whether each was moved
    heritage: Array
    survivors: Array  # the children that are no duplicates, in order
    cells: Array  # the next population: the survivors, then random cells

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
    mean: float
    diversity: float
    bred_diversity: float  # before its duplicates were replaced
    heirs: int  # the vidya and its descendants
    ceiling: float  # the best cell's score


def diversity_of(cells: Array) -> float:
    """Their mean distance from their centre, in cells."""
    return float(np.hypot(*(cells - cells.mean(axis=0)).T).mean())
