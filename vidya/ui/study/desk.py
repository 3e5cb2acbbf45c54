"""A study in the player's hands: its controls, and where its dots are as they slide."""

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from vidya.core.records import Array
from vidya.game.study.study import MIN_PS, Stage, Study
from vidya.game.views import XY, StepView
from vidya.mind.state import MAX_F, MAX_PS

PS_LADDER = (MIN_PS, 4, 8, 16, 32, 48, 96, 192, 384, 768, 1536, MAX_PS)
SLIDE_SECONDS = 0.7
GENERATION_SECONDS = 0.5  # while it plays


class Contrast(NamedTuple):
    """The best cell at F 1 and the best at a longer `f`, each with its plans at both."""

    f: int
    cells: list[XY]  # only one, if it is as good as any at both
    plans: list[tuple[list[StepView], list[StepView]]]

    @classmethod
    def of(cls, study: Study) -> "Contrast":
        f = max(2, study.f)
        cells = [study.best_plan(each)[0].cell for each in (1, f)]
        plans = [(study.plan(cell, 1), study.plan(cell, f)) for cell in cells]
        scores = np.array([[sum(step.gain for step in plan) for plan in row] for row in plans])
        best_at_both = (scores.round(2) == scores.round(2).max(axis=0)).all(axis=1)
        if not best_at_both.any():
            return cls(f, cells, plans)
        row = int(best_at_both.argmax())
        return cls(f, [cells[row]], [plans[row]])


class Desk:
    def __init__(self, study: Study) -> None:
        self.study, self.playing = study, False
        self._waited = 0.0
        self._ends = self._starts = study.population.cells
        self._slid = 1.0
        self._show()

    @property
    def shown(self) -> float:
        """How far the latest stage has come into view, from 0 to 1, eased."""
        return 1 - (1 - self._slid) ** 3

    @property
    def places(self) -> Array:
        """[dot, xy], in cells."""
        return np.asarray(self._ends + (1 - self.shown) * (self._starts - self._ends))

    def advance(self, seconds: float) -> None:
        self._slid = min(1, self._slid + seconds / SLIDE_SECONDS)
        self._waited += seconds
        if self.playing and self._waited >= GENERATION_SECONDS:
            self.study.run()
            self._show()

    def toggle_playing(self) -> None:
        self.playing, self._waited = not self.playing, GENERATION_SECONDS

    def step(self) -> None:
        self.go_to(self.study.next_stage)

    def go_to(self, stage: Stage) -> None:
        """Onward, into the next generation if need be."""
        self.playing = False
        while self.study.step() != stage:
            pass
        self._show()

    def run(self, generations: int) -> None:
        self.playing = False
        self.study.run(generations)
        self._show()

    def restart(self, at_random: bool) -> None:
        self.study.restart(at_random)
        self._show()

    def shift_ps(self, way: int) -> None:
        ps = self.study.ps
        if rung := next((each for each in PS_LADDER[::way] if (each - ps) * way > 0), None):
            self.study.change(ps=rung)
            self._show()

    def shift_f(self, way: int) -> None:
        if 1 <= self.study.f + way <= MAX_F:
            self.study.change(f=self.study.f + way)
            self._show()

    def give_vidya(self, cell: XY) -> None:
        self.study.give_vidya(cell)
        self._show()

    def _show(self) -> None:
        self._starts, self._ends = self._paths()
        self._slid = self._waited = 0.0
        if self.study.stage <= Stage.SCORE:
            self.contrast = Contrast.of(self.study)

    def _paths(self) -> tuple[Array, Array]:
        """A child comes from the parent that gave its x, and any other dot from the nearest."""
        study, brood, before = self.study, self.study.brood, self.places
        cells = study.population.cells
        if brood and study.stage == Stage.CROSS:
            return cells[brood.parents[:, 0]], brood.crossed
        if brood and study.stage == Stage.MUTATE:
            return brood.crossed, brood.mutated
        if brood and study.stage == Stage.REPLACE:
            if Stage.MUTATE in study.stages:
                return brood.mutated[np.append(brood.survivors, brood.replaced)], brood.cells
            cells = brood.cells
        return before[KDTree(before).query(cells)[1]], cells
