"""The study's cards: charts of the generations, a cell's plan, and F 1 against a longer F."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from vidya.analysis.study.generations import Tally
from vidya.analysis.study.study import Study
from vidya.core.records import Array
from vidya.game.views.jivas import XY, StepView
from vidya.ui import theme
from vidya.ui.hud.panel_parts import HEADING_HEIGHT, draw_heading
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, RIGHT, Canvas
from vidya.ui.paint.widgets import PROSE, card, draw_paragraph
from vidya.ui.study.controls import Contrast
from vidya.ui.theme import Colour, faded, rgb
from vidya.ui.words import study as words
from vidya.ui.words.study import figure
from vidya.ui.words.things import icon_of

LEAST_SPAN, LONGEST_SPAN = 10, 60  # generations
GAP = 8
AXIS_WIDTH = 36
FINEST_RUNG = 0.01
CYAN = rgb(0x6FE3F0)
ROW_HEIGHT = 26
TIGHT_ROW_HEIGHT = 18
LINE_HEIGHT = 18
SHORT_COLUMN, LONG_COLUMN = 62, 156


class Curve(NamedTuple):
    label: str
    field: str  # of `Tally`
    colour: Colour
    width: float = 2.4


class Plot(NamedTuple):
    curves: tuple[Curve, ...]
    tip: str
    shown: Callable[[float], str] = figure
    from_zero: bool = True
    share: float = 1  # of the width


BEST = Plot(
    (Curve("Best", "best", theme.WHITE), Curve("", "ceiling", faded(theme.MIST, 0.6), 1.2)),
    "Best\nThe score of the best idea. The thin line is the best cell, or a place that beats it.",
    from_zero=False,
)
MEAN = Plot(
    (Curve("Mean", "mean", theme.AMBER),),
    "Mean\nThe mean score of the ideas. Random newcomers hold it well below the best.",
    from_zero=False,
)
DIVERSITY = Plot(
    (Curve("Diversity", "diversity", CYAN), Curve("", "bred_diversity", faded(CYAN, 0.6), 1.2)),
    "Diversity\nThe ideas' mean distance from their centre, in cells. The thin line is the same"
    " before duplicates were replaced.",
    "{:.1f}".format,
)
HEIRS = Plot(
    (Curve("Descendants", "heirs", theme.GOLD),),
    "Descendants\nIdeas whose x or y has come down from your vidya.",
    "{:,.0f}".format,
    share=1.25,
)


def draw_charts(canvas: Canvas, study: Study, box: Box) -> None:
    plots = [BEST, MEAN, DIVERSITY, *([HEIRS] if study.vidya else [])]
    for plot, seat in zip(plots, box.split([plot.share for plot in plots], GAP), strict=True):
        _draw_plot(canvas, plot, study.history[-LONGEST_SPAN - 1 :], seat)


def _draw_plot(canvas: Canvas, plot: Plot, history: list[Tally], box: Box) -> None:
    """The legend gives the generation under the pointer, or the latest."""
    canvas.rect(box, theme.SLATE, 10)
    hovered = canvas.hotspots.add(box, tip=plot.tip)
    if not history:
        _draw_legend(canvas, plot, None, box)
        return
    area = Box(
        box.left + AXIS_WIDTH + 4, box.top + 34, box.width - AXIS_WIDTH - 16, box.height - 58
    )
    xs = area.left + area.width / max(len(history) - 1, LEAST_SPAN) * np.arange(len(history))
    row = int(abs(xs - canvas.hotspots.pointer[0]).argmin()) if hovered else -1
    _draw_legend(canvas, plot, history[row], box)
    values = np.array([[getattr(tally, each.field) for tally in history] for each in plot.curves])
    low, high = _draw_levels(canvas, values, area, plot.from_zero)
    for x, (before, tally) in zip(xs[1:], pairwise(history), strict=True):
        if (before.ps, before.f) != (tally.ps, tally.f):
            canvas.rect(Box(x, area.top, 1, area.height), faded(theme.MIST, 0.5))
    at = area.right, area.bottom + 13
    canvas.text(f"Generation {history[row].generation:,}", at, theme.SMALL, theme.MIST, RIGHT)
    for curve, series in reversed(list(zip(plot.curves, values, strict=True))):
        ys = area.bottom - area.height * (series - low) / (high - low)
        canvas.curve(xs, ys, curve.colour, curve.width)
        canvas.disc((xs[row], ys[row]), 1.5 * curve.width, curve.colour)


def _draw_legend(canvas: Canvas, plot: Plot, tally: Tally | None, box: Box) -> None:
    curve, at = plot.curves[0], (box.left + 10, box.top + 15)
    label = f"{curve.label} {plot.shown(getattr(tally, curve.field))}" if tally else curve.label
    canvas.text(label, at, theme.BOLD, curve.colour, room=box.width - 14)


def _draw_levels(canvas: Canvas, values: Array, area: Box, from_zero: bool) -> tuple[float, float]:
    """A floor and a ceiling at round numbers, which it returns."""
    least = 0 if from_zero else values.min()
    span = np.clip(values.max() - least, FINEST_RUNG if values.dtype.kind == "f" else 1, 1)
    rung = 10 ** np.floor(np.log10(span))
    low = rung * np.floor(least / rung)
    high = max(rung * np.ceil(values.max() / rung), low + rung)
    for level, y in ((low, area.bottom), (high, area.top)):
        canvas.rect(Box(area.left, y, area.width, 1), theme.LIT_SLATE)
        label = f"{level + 0:g}".replace("-", "−")
        canvas.text(label, (area.left - 6, y), theme.SMALL, theme.MIST, RIGHT)
    return low, high


def draw_plan_card(canvas: Canvas, study: Study, cell: XY, box: Box) -> None:
    plan = study.plan(cell)
    total = f"Score {words.figure(sum(step.gain for step in plan))}" if plan else "Out of reach"
    inner = _draw_card(
        canvas, box, f"{total}: {words.place(study, cell)}", words.ideas_at(study, cell)
    )
    floor = inner.bottom - 2 * LINE_HEIGHT
    if len(plan) * ROW_HEIGHT > floor - inner.top:  # a long plan takes the note's room too
        _draw_steps(canvas, study, plan, inner, TIGHT_ROW_HEIGHT)
        return
    _draw_steps(canvas, study, plan, inner, ROW_HEIGHT)
    top = inner.top + len(plan) * ROW_HEIGHT + 4
    note = inner._replace(top=top, height=inner.bottom - top)
    draw_paragraph(canvas, words.plan_note(study, cell, plan), note, theme.SOFT_INK, PROSE[2:])


def _draw_steps(canvas: Canvas, study: Study, plan: list[StepView], box: Box, pitch: int) -> None:
    rows = int(box.height // pitch)
    columns = max(1, math.ceil(len(plan) / rows))
    width, roomy = box.width / columns, pitch == ROW_HEIGHT
    font, bold = (theme.LARGE, theme.LARGE_BOLD) if roomy else (theme.BODY, theme.BOLD)
    for place, step in enumerate(plan):
        x, y = box.left + place // rows * width, box.top + (place % rows + 0.5) * pitch
        canvas.text(str(place + 1), (x + 16, y), bold, theme.SOFT_INK, RIGHT)
        canvas.icon(icon_of(study.scenario, step.kind), (x + 32, y), pitch - 5)
        deed = words.deed(study, step) + (f", {words.way(study, step.cell)}" * (columns == 1))
        canvas.text(deed, (x + 48, y), font, theme.INK, room=width - 100)
        canvas.text(words.signed(step.gain), (x + width - 8, y), bold, theme.INK, RIGHT)


def draw_contrast_card(canvas: Canvas, study: Study, contrast: Contrast, box: Box) -> None:
    inner = _draw_card(canvas, box, "The best cell in sight", "Point at any cell to see its plan")
    long_x = inner.right - LONG_COLUMN / 2
    columns = (inner.right - LONG_COLUMN - SHORT_COLUMN / 2, SHORT_COLUMN), (long_x, LONG_COLUMN)
    y, room = inner.top + 9, inner.width - SHORT_COLUMN - LONG_COLUMN - 50
    for (x, _), f in zip(columns, (1, contrast.f), strict=True):
        canvas.text(f"With F {f}", (x, y), theme.BOLD, theme.INK, MIDDLE)
    y, last = y - 3, len(contrast.cells) - 1
    for row, (cell, plans) in enumerate(zip(contrast.cells, contrast.plans, strict=True)):
        y += ROW_HEIGHT
        stripe = Box.around((inner.centre[0], y), inner.width, ROW_HEIGHT - 3)
        canvas.rect(stripe, theme.VELLUM, 7)
        if last:
            canvas.text("AB"[row], (inner.left + 7, y), theme.LARGE_BOLD, theme.INK)
        canvas.icon(icon_of(study.scenario, plans[0][0].kind), (inner.left + 33, y), 19)
        label = words.place(study, cell).capitalize()
        canvas.text(label, (inner.left + 48, y), theme.BODY, theme.INK, room=room)
        for (x, width), plan, winner in zip(columns, plans, (0, last), strict=True):
            if row == winner:
                canvas.rect(Box.around((x, y), width - 3, ROW_HEIGHT - 3), theme.NAVY, 7)
            ink = theme.WHITE if row == winner else theme.INK
            canvas.text(words.sum_of(plan), (x, y), theme.LARGE_BOLD, ink, MIDDLE)
    top = y + ROW_HEIGHT / 2 + 5
    text = words.contrast(study, contrast.f, differ=last > 0)
    note = Box(inner.left, top, inner.width, inner.bottom - top)
    draw_paragraph(canvas, text, note, theme.INK, PROSE[1:])


def _draw_card(canvas: Canvas, box: Box, title: str, note: str) -> Box:
    """Returns the room below the heading."""
    card(canvas, box, theme.PARCHMENT)
    inner = Box(box.left + 10, box.top + 2, box.width - 20, box.height - 6)
    draw_heading(canvas, inner, title, note)
    return inner._replace(
        top=inner.top + HEADING_HEIGHT + 2, height=inner.height - HEADING_HEIGHT - 2
    )
