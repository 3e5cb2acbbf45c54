"""A study in the player's hands: its controls, and where its dots are as they slide."""

from typing import NamedTuple

import numpy as np

from vidya.analysis.study.study import MIN_PS, Stage, Study
from vidya.game.views.jivas import XY, StepView
from vidya.mind.state import MAX_F, MAX_PS
from vidya.ui.play.candidates import Slide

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


class StudyPlayer:
    def __init__(self, study: Study) -> None:
        self.study, self.playing = study, False
        self._waited = 0.0
        self.slide = Slide(SLIDE_SECONDS)
        self._show()

    def advance(self, seconds: float) -> None:
        self.slide.advance(seconds)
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
        self._move_dots()
        self._waited = 0.0
        if self.study.stage <= Stage.SCORE:
            self.contrast = Contrast.of(self.study)

    def _move_dots(self) -> None:
        """A child comes from the parent that gave its x, and any other dot from the nearest."""
        study, brood, slide = self.study, self.study.brood, self.slide
        if brood is None or study.stage <= Stage.SELECT:
            slide.begin(study.population.cells)
        elif study.stage == Stage.CROSS:
            slide.begin(brood.crossed, study.population.cells[brood.parents[:, 0]])
        elif study.stage == Stage.MUTATE:
            slide.begin(brood.mutated, brood.crossed)
        elif Stage.MUTATE in study.stages:
            slide.begin(brood.cells, brood.mutated[np.append(brood.survivors, brood.replaced)])
        else:
            slide.begin(brood.cells)
