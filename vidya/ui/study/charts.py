"""The best, the mean, the diversity and a vidya's descendants, over the latest generations."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from vidya.analysis.study.generations import Tally
from vidya.analysis.study.study import Study
from vidya.core.records import Array
from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, RIGHT, Canvas
from vidya.ui.theme import Colour, faded, rgb
from vidya.ui.words.study import figure

LEAST_SPAN, LONGEST_SPAN = 10, 60  # generations
GAP = 8
AXIS_WIDTH = 32
CYAN = rgb(0x6FE3F0)


class Curve(NamedTuple):
    label: str
    field: str  # of `Tally`
    colour: Colour
    width: float = 2.4


class Plot(NamedTuple):
    curves: tuple[Curve, ...]
    tip: str
    share: float  # of the width
    shown: Callable[[float], str] = figure


SCORES = Plot(
    (
        Curve("Best", "best", theme.WHITE),
        Curve("Mean", "mean", theme.AMBER),
        Curve("", "ceiling", faded(theme.MIST, 0.6), 1.2),
    ),
    "Scores\nThe best idea, and the mean of them all. The thin line is the best cell in sight.",
    1.45,
)
DIVERSITY = Plot(
    (Curve("Diversity", "diversity", CYAN), Curve("", "bred_diversity", faded(CYAN, 0.6), 1.2)),
    "Diversity\nThe ideas' mean distance from their centre, in cells. The thin line is the same"
    " before duplicates were replaced.",
    1,
    "{:.1f}".format,
)
HEIRS = Plot(
    (Curve("Descendants", "heirs", theme.GOLD),),
    "Descendants\nIdeas whose x or y has come down from your vidya.",
    1,
    "{:,.0f}".format,
)


def draw_charts(canvas: Canvas, study: Study, box: Box) -> None:
    plots = [SCORES, DIVERSITY, *([HEIRS] if study.vidya else [])]
    for plot, seat in zip(plots, box.split([plot.share for plot in plots], GAP), strict=True):
        _draw_plot(canvas, plot, study.history[-LONGEST_SPAN - 1 :], seat)


def _draw_plot(canvas: Canvas, plot: Plot, history: list[Tally], box: Box) -> None:
    """The legend gives the generation under the pointer, or the latest."""
    canvas.rect(box, theme.SLATE, 10)
    hovered = canvas.hotspots.add(box, tip=plot.tip)
    if not history:
        _draw_legend(canvas, plot, None, box)
        canvas.text("Not scored yet", box.centre, theme.BODY, theme.MIST, MIDDLE)
        return
    area = Box(
        box.left + AXIS_WIDTH + 4, box.top + 34, box.width - AXIS_WIDTH - 16, box.height - 58
    )
    xs = area.left + area.width / max(len(history) - 1, LEAST_SPAN) * np.arange(len(history))
    row = int(abs(xs - canvas.hotspots.pointer[0]).argmin()) if hovered else -1
    _draw_legend(canvas, plot, history[row], box)
    values = np.array([[getattr(tally, each.field) for tally in history] for each in plot.curves])
    low, high = _draw_levels(canvas, values, area)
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
    x = box.left + 10
    for curve in (each for each in plot.curves if each.label):
        label = f"{curve.label} {plot.shown(getattr(tally, curve.field))}" if tally else curve.label
        room = box.right - x - 4
        x += 12 + canvas.text(label, (x, box.top + 15), theme.BOLD, curve.colour, room=room)


def _draw_levels(canvas: Canvas, values: Array, area: Box) -> tuple[float, float]:
    """A floor and a ceiling at round numbers, which it returns."""
    rung = 0.1 if abs(values).max() < 1 and values.dtype.kind == "f" else 1
    low = rung * np.floor(min(values.min(), 0) / rung)
    high = max(rung * np.ceil(values.max() / rung), low + rung)
    for level, y in ((low, area.bottom), (high, area.top)):
        canvas.rect(Box(area.left, y, area.width, 1), theme.LIT_SLATE)
        label = f"{level + 0:g}".replace("-", "−")
        canvas.text(label, (area.left - 6, y), theme.SMALL, theme.MIST, RIGHT)
    return low, high
