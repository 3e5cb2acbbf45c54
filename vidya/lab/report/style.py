"""How every figure looks."""

import math
from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from vidya.lab.design.values import shown
from vidya.lab.measures import Measure

INK, SOFT_INK, RULE = "#222B45", "#5C6479", "#E3E0D8"
# They stay apart under the common kinds of colour blindness, and the markers differ too.
COLOURS = ("#1E78A6", "#E3812B", "#2E9468", "#B8407E", "#4F3F9E", "#8A6A1F", "#56B4E9", "#555555")
MARKERS = "osD^vPX*"
STYLE: Any = {
    "text.parse_math": False,  # a $ in a user's text is a dollar
    "font.size": 9.5,
    "text.color": INK,
    "axes.labelcolor": INK,
    "axes.edgecolor": SOFT_INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 9.5,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.axisbelow": True,
    "axes.formatter.useoffset": False,
    "grid.color": RULE,
    "xtick.color": SOFT_INK,
    "ytick.color": SOFT_INK,
    "lines.linewidth": 1.6,
    "lines.markersize": 5,
    "legend.frameon": False,
    "svg.hashsalt": "vidya",  # the same figure gives the same file
}
SINGLE_SIZE = (5.4, 3.9)  # inches
WIDE_WIDTH = 11.2
ROW_HEIGHT = 3.0
LONGEST_LABEL = 28
LETTERS_AN_INCH = 12
HANDLE_LETTERS = 8  # the room that a legend's sample takes


def new_figure(rows: int, columns: int, wide: bool = False) -> tuple[Figure, Any]:
    """The figure, and its axes by [row, column]. A row shares its scale.

    Several rows of one column stand two abreast.
    """
    if columns == 1 and rows > 1:
        height = (rows + 1) // 2
        figure = _blank(WIDE_WIDTH, height)
        return figure, [[figure.add_subplot(height, 2, n + 1)] for n in range(rows)]
    figure = _blank(WIDE_WIDTH if wide or columns > 1 else SINGLE_SIZE[0], rows)
    return figure, figure.subplots(rows, columns, sharey="row", squeeze=False)


def _blank(width: float, rows: int) -> Figure:
    return Figure((width, SINGLE_SIZE[1] + ROW_HEIGHT * (rows - 1)), layout="constrained")


def pen(number: int) -> dict[str, Any]:
    return {"color": COLOURS[number], "marker": MARKERS[number]}


def label(value: Any) -> str:
    text = " ".join(shown(value).split()) or '""'
    half = LONGEST_LABEL // 2
    return text if len(text) <= LONGEST_LABEL else f"{text[:half]}…{text[1 - half :]}"


def scale_for(axes: Axes, measure: Measure, from_zero: bool) -> None:
    axes.set_ylabel(measure.label)
    if measure.is_rate:
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.set_ylim(-0.02, max(0.25, min(1.02, axes.get_ylim()[1])))
    elif math.isfinite(measure.most):
        axes.set_ylim(measure.least, measure.most)
    elif from_zero:
        axes.set_ylim(0, 1.04 * axes.get_ylim()[1])


def add_legend(
    figure: Figure, key: str | None, handles: Sequence[Any], values: Sequence[Any]
) -> None:
    if key:
        labels = list(map(label, values))
        fit = int(
            figure.get_figwidth() * LETTERS_AN_INCH / (max(map(len, labels)) + HANDLE_LETTERS)
        )
        figure.legend(handles, labels, title=key, loc="outside upper center", ncols=max(1, fit))
