"""A decision's candidates as dots, which slide from where the last generation's lay."""

import numpy as np
from scipy.spatial import KDTree

from vidya.core.records import Array
from vidya.game.views import DecisionView

GRADES = 5
UNREACHABLE = -1  # in place of a grade
SLIDE_SECONDS = 0.45


class Ideas:
    """One row for each cell that has a candidate."""

    def __init__(self) -> None:
        self.grades: Array = np.zeros(0, int)
        self._cells = self._starts = np.zeros((0, 2))
        self._slid = 1.0

    @property
    def places(self) -> Array:
        """[dot, xy], in cells."""
        return self._cells + (1 - self._slid) ** 3 * (self._starts - self._cells)

    def advance(self, seconds: float) -> None:
        self._slid = min(1, self._slid + seconds / SLIDE_SECONDS)

    def turn_to(self, decision: DecisionView) -> None:
        """Graded by rank, since a few far better or worse than the rest would hide all else."""
        by_cell = {each.cell: each for each in decision.candidates}
        reachable = np.array([each.reachable for each in by_cell.values()])
        scores = np.array([each.score for each in by_cell.values()])
        ladder = np.unique(scores[reachable])
        ranks = np.searchsorted(ladder, scores) / max(len(ladder) - 1, 1)
        self.grades = np.where(reachable, (GRADES - 1) * ranks**1.5 + 0.3, UNREACHABLE).astype(int)
        before, self._cells = self.places, np.array(list(by_cell), float)
        self._starts = before[KDTree(before).query(self._cells)[1]] if len(before) else self._cells
        self._slid = 0.0
