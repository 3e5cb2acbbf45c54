"""A decision's candidates as dots, which slide from where the last generation's lay."""

import numpy as np

from vidya.core.records import Array
from vidya.game.views.jivas import DecisionView
from vidya.ui.play.slide import Slide

GRADES = 5
UNREACHABLE = -1  # in place of a grade
SLIDE_SECONDS = 0.45


class Ideas:
    """One row for each cell that has a candidate."""

    def __init__(self) -> None:
        self.grades: Array = np.zeros(0, int)
        self.slide = Slide(SLIDE_SECONDS)

    def turn_to(self, decision: DecisionView) -> None:
        """Graded by rank, since a few far better or worse than the rest would hide all else."""
        by_cell = {each.cell: each for each in decision.candidates}
        reachable = np.array([each.reachable for each in by_cell.values()])
        scores = np.array([each.score for each in by_cell.values()])
        ladder = np.unique(scores[reachable])
        ranks = np.searchsorted(ladder, scores) / max(len(ladder) - 1, 1)
        self.grades = np.where(reachable, (GRADES - 1) * ranks**1.5 + 0.3, UNREACHABLE).astype(int)
        self.slide.begin(np.array(list(by_cell), float))
