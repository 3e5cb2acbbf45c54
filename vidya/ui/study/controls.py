"""Stepping through a study: its stages, its sliding dots, and the buttons for them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from vidya.analysis.study.study import MIN_PS, SMALL_PS, Stage, Study
from vidya.game.views.jivas import XY, StepView
from vidya.mind.state import MAX_F, MAX_PS
from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.widgets import OFF, ON, Button, ButtonStyle, card, draw_paragraph
from vidya.ui.play.candidates import Slide
from vidya.ui.words import study as words

PS_LADDER = (MIN_PS, 4, 8, 16, 32, 48, 96, 192, 384, 768, 1536, MAX_PS)
SLIDE_SECONDS = 0.7
GENERATION_SECONDS = 0.5  # while it plays
BUTTON_HEIGHT = 30
GAP = 6
MANY = 10  # generations
STEPPER_WIDTH = 26
PS_TIPS = "Fewer ideas in the population (↓)", "More ideas in the population (↑)"
F_TIPS = "Imagine fewer steps ahead (←)", "Imagine more steps ahead (→)"
DONE = ButtonStyle(theme.NAVY, theme.SLATE, theme.WHITE, theme.SLATE)
WAITING = ButtonStyle(theme.VELLUM, theme.GROOVE, theme.INK, theme.SOFT_INK)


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

    def evolve(self) -> None:
        """Play from a few random cells, where a population has the most to gain."""
        self.study.change(ps=min(self.study.ps, SMALL_PS))
        self.restart(at_random=True)
        self.playing = True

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
            slide.begin(brood.crossed, brood.mates[brood.parents[:, 0]])
        elif study.stage == Stage.MUTATE:
            slide.begin(brood.mutated, brood.crossed)
        elif Stage.MUTATE in study.stages:
            slide.begin(brood.cells, brood.mutated[np.append(brood.survivors, brood.replaced)])
        else:
            slide.begin(brood.cells)


def paces(player: StudyPlayer) -> list[Button]:
    """A button's `key` is also its shortcut."""
    stage = player.study.next_stage.name.title()
    play = "Pause" if player.playing else "Play"
    return [
        Button(f"Next: {stage}", player.step, "Do the next stage (Space)", "Space"),
        Button("+1", partial(player.run, 1), "Run one whole generation (G)", "G"),
        Button(f"+{MANY}", partial(player.run, MANY), f"Run {MANY} whole generations (T)", "T"),
        Button(play, player.toggle_playing, "Let it run, or stop (P)", "P"),
    ]


def restarts(player: StudyPlayer) -> list[Button]:
    own = f"Start again from {player.study.jiva.name}'s real population (R)"
    return [
        Button("Restart", partial(player.restart, False), own, "R"),
        Button("Random", partial(player.restart, True), "Start again from random cells (X)", "X"),
    ]


def evolution(player: StudyPlayer) -> Button:
    tip = f"Lower PS to {SMALL_PS} at most, start again from random cells, and let it run (E)"
    return Button("Watch it evolve from scratch", player.evolve, tip, "E")


def draw_stages(canvas: Canvas, player: StudyPlayer, box: Box) -> None:
    study, inner = player.study, box.inset(10)
    card(canvas, box, theme.PARCHMENT)
    stages, row = list(Stage)[1:], inner._replace(height=BUTTON_HEIGHT)
    for stage, seat in zip(stages, row.split([1] * len(stages), GAP), strict=True):
        label, tip = f"{stage.value}  {stage.name.title()}", words.STAGE_TIPS[stage]
        if stage in study.stages:
            look = DONE if stage == study.stage else WAITING
            Button(label, partial(player.go_to, stage), tip).draw(canvas, seat, look)
        else:
            canvas.hotspots.add(seat, tip="This kind of mind has no such stage.")
            canvas.text(label, seat.centre, theme.BOLD, theme.GROOVE, MIDDLE)
    page = Box(inner.left, row.bottom + 7, inner.width, inner.height - 2 * BUTTON_HEIGHT - 12)
    text = words.playing(study) if player.playing else words.explanation(study)
    draw_paragraph(canvas, text, page, theme.INK)
    seats = row._replace(top=inner.bottom - BUTTON_HEIGHT).split([2.3, 1, 1, 1.2], GAP)
    looks = DONE, WAITING, WAITING, DONE if player.playing else WAITING
    for button, seat, look in zip(paces(player), seats, looks, strict=True):
        button.draw(canvas, seat, look)


def draw_settings(canvas: Canvas, player: StudyPlayer, row: Box) -> None:
    ps, f, *others = row.split([1.35, 1.1, 1, 1.05], GAP)
    _draw_stepper(canvas, f"PS {player.study.ps}", player.shift_ps, PS_TIPS, ps)
    _draw_stepper(canvas, f"F {player.study.f}", player.shift_f, F_TIPS, f)
    for button, seat in zip(restarts(player), others, strict=True):
        button.draw(canvas, seat, OFF)


def _draw_stepper(
    canvas: Canvas, label: str, shift: Callable[[int], None], tips: tuple[str, str], box: Box
) -> None:
    canvas.rect(box, theme.SLATE, 8)
    canvas.text(label, box.centre, theme.LARGE_BOLD, theme.WHITE, MIDDLE)
    less, more = (
        box._replace(left=x, width=STEPPER_WIDTH) for x in (box.left, box.right - STEPPER_WIDTH)
    )
    Button("", partial(shift, -1), tips[0], icon="icon-minus").draw(canvas, less, ON)
    Button("", partial(shift, 1), tips[1], icon="icon-plus").draw(canvas, more, ON)
