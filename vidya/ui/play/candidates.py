"""A decision's candidates: as dots that slide between generations, and as the best of each kind."""

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from vidya.core.records import Array
from vidya.game.game import Game
from vidya.game.views.jivas import XY, DecisionView
from vidya.mind.state import Verdict

GRADES = 5
UNREACHABLE = -1  # in place of a grade
SLIDE_SECONDS = 0.45
BARE_GROUND = ""  # stands for every kind that a Jiva can only walk to


class Slide:
    """Places are [dot, xy], in cells."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._slid = seconds, 1.0
        self._starts = self._ends = np.zeros((0, 2))

    @property
    def share(self) -> float:
        """Of the way, from 0 to 1, eased."""
        return 1 - (1 - self._slid) ** 3

    @property
    def places(self) -> Array:
        return np.asarray(self._ends + (1 - self.share) * (self._starts - self._ends))

    def advance(self, seconds: float) -> None:
        self._slid = min(1, self._slid + seconds / self._seconds)

    def begin(self, ends: Array, starts: Array | None = None) -> None:
        """Without `starts`, each dot comes from the nearest of those now shown."""
        if starts is None:
            shown = self.places
            starts = shown[KDTree(shown).query(ends)[1]] if len(shown) else ends
        self._starts, self._ends, self._slid = starts, ends, 0.0


class CandidateDots:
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


class WeighedOption(NamedTuple):
    kind: str
    score: float
    chosen: bool
    cell: XY
    bonus: float | None = None  # trust's share, if this is the vidya
    rests: bool = False  # on the bare ground where the Jiva stands


def options_of(game: Game, decision: DecisionView) -> list[WeighedOption]:
    """The best candidate of each kind, and any vidya. The winner and its rival come first."""
    usable = dict(zip(game.kinds, game.usable_kinds.tolist(), strict=True))

    def group_of(kind: str) -> str:
        return kind if usable[kind] else BARE_GROUND

    answer = decision.answer
    if answer is None:
        goal = decision.plan[0]
        leaders = [WeighedOption(group_of(goal.kind), decision.score, True, goal.cell)]
    else:
        vidya = WeighedOption(
            group_of(answer.kind), answer.score, answer.followed, answer.cell, answer.bonus
        )
        rival = WeighedOption(
            group_of(answer.rival_kind), answer.rival_score, not answer.followed, answer.rival_cell
        )
        leaders = [vidya, rival] if answer.followed else [rival, vidya]
        if answer.verdict == Verdict.UNREACHABLE:  # it was never scored
            leaders.remove(vidya)
    listed = {option.kind for option in leaders if option.bonus is None}
    others = []
    for cell, kind, score, reachable in sorted(decision.candidates, key=lambda each: -each.score):
        group = group_of(kind)
        if reachable and group not in listed and not (answer and cell == answer.cell):
            listed.add(group)
            others.append(WeighedOption(group, score, False, cell))
    return [
        option._replace(rests=option.kind == BARE_GROUND and option.cell == decision.origin)
        for option in leaders + others
    ]
