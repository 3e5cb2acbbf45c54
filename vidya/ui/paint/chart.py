"""A chart of counts over the days of a game."""

import bisect
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vidya.core.records import Array
from vidya.game.names import TICKS_PER_DAY, day_of
from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, RIGHT, Canvas
from vidya.ui.theme import Colour

LEGEND_HEIGHT = 28
AXIS_HEIGHT = 22
PADDING = 12
ROW_PITCH, COLUMN_PITCH = 26, 64  # points between grid lines, at least
PIN_RADIUS = 8
SPREAD_COLOUR = theme.rgb(0x56628A)
STAGGER = 1.4  # points between lines of equal counts, so that none hides another


class ChartLine(NamedTuple):
    name: str
    colour: Colour
    counts: Sequence[int]


class Spread(NamedTuple):
    """Other runs of the first series, as a band with their median dotted."""

    name: str
    ticks: Array
    counts: Array  # [run, tick]


class Chart(NamedTuple):
    """Each series has a count for each of `ticks`. `pins` are ticks to mark, numbered from 1.

    With a name for its `bands`, the series are stacked, and the legend counts those above zero.
    """

    ticks: Sequence[int]
    series: Sequence[ChartLine]
    pins: Sequence[int] = ()
    bands: str = ""
    spread: Spread | None = None

    def draw(self, canvas: Canvas, box: Box) -> None:
        """On its own dark card. The legend gives the counts under the pointer, or the latest."""
        canvas.rect(box, theme.NAVY, 10)
        counts = np.array([each.counts for each in self.series])
        tops = counts.cumsum(axis=0) if self.bands else counts
        most, span = int(tops.max(initial=0)), max(self.ticks[-1], TICKS_PER_DAY)
        if spread := self.spread:
            most, span = max(most, spread.counts.max()), max(span, spread.ticks[-1])
        height = box.height - LEGEND_HEIGHT - AXIS_HEIGHT - 6
        step = _round_step(most, height / ROW_PITCH)
        top = step * max(1, math.ceil(most / step))
        left = box.left + PADDING + canvas.width_of(f"{top:,}", theme.SMALL) + 6
        plot = Box(left, box.top + LEGEND_HEIGHT + 6, box.right - PADDING - left, height)
        _draw_counts_axis(canvas, plot, top, step)
        draw_days_axis(canvas, plot, span)
        xs = plot.left + plot.width / span * np.array(self.ticks)
        row, heights = len(xs) - 1, plot.bottom - plot.height / top * tops
        if self.bands:
            self._draw_bands(canvas, plot, xs, heights)
        if spread:
            across = plot.left + plot.width / span * spread.ticks
            _draw_spread(canvas, across, plot.bottom - plot.height / top * spread.counts)
        if box.contains(canvas.hotspots.pointer):
            row = min(row, bisect.bisect(xs, canvas.hotspots.pointer[0]))
            canvas.rect(Box(xs[row], plot.top, 1, plot.height), theme.MIST)
        if not self.bands:
            self._draw_lines(canvas, xs, heights, row)
        self._draw_pins(canvas, plot, span)
        self._draw_legend(canvas, box.inset(PADDING), row)

    def _draw_lines(self, canvas: Canvas, xs: Array, heights: Array, row: int) -> None:
        """The first is on top, and each has a dot at `row`."""
        for place, each in reversed(list(enumerate(self.series))):
            ys = heights[place] + STAGGER * (place % 3 - 1)
            canvas.curve(xs, ys, each.colour, (1.2 if place else 3.2) if self.spread else 2.2)
            canvas.disc((xs[row], ys[row]), 3.5, each.colour)

    def _draw_bands(self, canvas: Canvas, plot: Box, xs: Array, heights: Array) -> None:
        """As upright strokes, a point apart."""
        floor = _at_each_point(xs, np.full(len(xs), plot.bottom))
        for each, ys in zip(self.series, heights, strict=True):
            roof = _at_each_point(xs, ys)
            thick = roof[:, 1] < floor[:, 1]
            canvas.lines(floor[thick], roof[thick], each.colour, 2)
            floor = roof

    def _draw_pins(self, canvas: Canvas, plot: Box, span: int) -> None:
        for number, tick in enumerate(self.pins, 1):
            x, y = plot.left + plot.width * tick / span, plot.top + (number - 0.5) * 2 * PIN_RADIUS
            canvas.rect(Box(x - 0.5, plot.top, 1, plot.height), theme.faded(theme.GOLD, 0.6))
            canvas.disc((x, y), PIN_RADIUS, theme.GOLD)
            canvas.text(str(number), (x, y), theme.SMALL_BOLD, theme.INK, MIDDLE)

    def _draw_legend(self, canvas: Canvas, box: Box, row: int) -> None:
        """The day gives way if that makes room for the whole legend."""
        x, y, day = box.left, box.top + 4, f"Day {day_of(self.ticks[row])}"
        labels = [f"{each.name} {each.counts[row]:,}" for each in self.series]
        spare = box.width - sum(19 + canvas.width_of(label, theme.SMALL_BOLD) for label in labels)
        right = box.right
        if self.bands or self.spread or not 0 <= spare < canvas.width_of(day, theme.SMALL):
            right -= canvas.text(day, (box.right, y), theme.SMALL, theme.MIST, RIGHT)
        if self.bands:
            label = f"{self.bands} {sum(each.counts[row] > 0 for each in self.series)}"
            canvas.text(label, (x, y), theme.SMALL_BOLD, theme.WHITE, room=right - x)
            return
        if self.spread:
            right -= 10 + canvas.text(
                self.spread.name, (right - 10, y), theme.SMALL, theme.MIST, RIGHT
            )
            canvas.rect(Box(right - 16, y - 5, 12, 10), SPREAD_COLOUR, 2)
            right -= 16
        for each, label in zip(self.series, labels, strict=True):
            if x + 16 + canvas.width_of(label, theme.SMALL_BOLD) > right:
                break
            canvas.disc((x + 4, y), 4, each.colour)
            x += 19 + canvas.text(label, (x + 11, y), theme.SMALL_BOLD, theme.WHITE)


def _draw_spread(canvas: Canvas, xs: Array, heights: Array) -> None:
    """As upright strokes, a point apart."""
    roof, middle, floor = (
        _at_each_point(xs, each(heights, axis=0)) for each in (np.min, np.median, np.max)
    )
    canvas.lines(floor, roof, SPREAD_COLOUR, 2)
    canvas.lines(middle[:-1:4], middle[1::4], theme.WHITE, 1.3)


def _at_each_point(xs: Array, ys: Array) -> Array:
    """[point, xy]: a curve, sampled a point apart."""
    across = np.arange(xs[0], xs[-1] + 0.5)
    return np.column_stack([across, np.interp(across, xs, ys)])


def _round_step(span: float, most_steps: float) -> int:
    """The least of 1, 2, 5, 10, 20... that crosses `span` in no more than so many steps."""
    least = max(1, span / max(1, math.floor(most_steps)))
    decade = 10 ** math.floor(math.log10(least))
    return next(int(lead * decade) for lead in (1, 2, 5, 10) if lead * decade >= least)


def _draw_counts_axis(canvas: Canvas, plot: Box, top: int, step: int) -> None:
    for count in range(0, top + 1, step):
        y = round(plot.bottom - plot.height * count / top)
        canvas.rect(Box(plot.left, y, plot.width, 1), theme.SLATE)
        canvas.text(f"{count:,}", (plot.left - 6, y), theme.SMALL, theme.MIST, RIGHT)


def draw_days_axis(canvas: Canvas, plot: Box, span: int) -> None:
    step = _round_step(span / TICKS_PER_DAY, plot.width / COLUMN_PITCH)
    for day in range(step, day_of(span) + 1, step):
        x = plot.left + plot.width * (day - 1) * TICKS_PER_DAY / span
        if x < plot.right - PADDING:
            canvas.rect(Box(round(x), plot.bottom, 1, 4), theme.LIT_SLATE)
            canvas.text(f"Day {day}", (x, plot.bottom + 12), theme.SMALL, theme.MIST, MIDDLE)
