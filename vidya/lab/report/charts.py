"""The four kinds of chart. Each adapts to the keys that were varied."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from vidya.core.records import Array
from vidya.lab.intervals import Estimate, mean_interval, per_seed
from vidya.lab.measures import GAIN, TIME, Measure
from vidya.lab.report import style
from vidya.lab.report.layout import (
    MOST_LINES,
    FigureLayout,
    grouped,
    is_numeric,
    thinned,
    values_of,
)
from vidya.lab.results.rows import Results
from vidya.lab.running.run import STAGES
from vidya.lab.running.task import Finished
from vidya.lab.stats.analysis import estimate_of

MOST_TICKS = 12
MOST_POINT_LABELS = 9
TICK_LETTERS = 52  # that fit side by side under one panel
LOG_SPAN = 30  # numbers that span this factor get a logarithmic axis
DODGE = 0.018  # of the axis, between the lines' markers


def against_keys(results: Results, layout: FigureLayout, measure: Measure) -> Figure:
    """A measure's mean and interval at each value of the varied keys."""
    levels = results.experiment.axes
    xs, lines, panels = (values_of(levels, key) for key in layout[:3])
    groups = grouped(results, *layout[:3])
    figure, (row,) = style.new_figure(1, len(panels))
    for axes, panel in zip(row, panels, strict=True):
        places, handles = _lay_out_axis(axes, layout.across, xs, len(panels)), []
        step = DODGE * np.ptp(places) * (1 if is_numeric(xs) else 3)
        for number, line in enumerate(lines):
            estimates = [estimate_of(groups[x, line, panel], measure) for x in xs]
            means, errors = _with_errors(estimates)
            shifted = places + step * (number - (len(lines) - 1) / 2)
            joined = "-" if is_numeric(xs) else "none"
            pen = style.pen(number) | {"linestyle": joined, "elinewidth": 1}
            handles.append(axes.errorbar(shifted, means, errors, **pen))
        _name_panel(axes, layout, panel)
    style.scale_for(row[0], measure, from_zero=measure == TIME)
    style.add_legend(figure, layout.lines, handles, lines)
    return figure


def _lay_out_axis(axes: Axes, key: str | None, values: list[Any], panels: int) -> Array:
    """Label the axis, and return where each value stands on it."""
    places = np.array(values if is_numeric(values) else range(len(values)), float)
    name = key or ""
    if is_numeric(values) and places[0] > 0 and places[-1] >= LOG_SPAN * places[0]:
        places, name = np.log(places), f"{key} (log scale)"
    span = np.ptp(places) or 1
    marked = _spaced(places, span / (MOST_TICKS if is_numeric(values) else 2 * MOST_TICKS))
    labels = [style.label(values[n]) if key else "" for n in marked]
    crowded = max(map(len, labels)) * len(labels) > TICK_LETTERS * min(1, 2 / panels)
    slant: Any = {"rotation": 35, "ha": "right", "rotation_mode": "anchor"} if crowded else {}
    axes.set_xticks(places[marked], labels, **slant)
    axes.set_xlabel(name)
    margin = 0.1 * span if is_numeric(values) else max(0.5, 0.05 * span)
    axes.set_xlim(places[0] - margin, places[-1] + margin)
    return places


def _spaced(places: Array, gap: float) -> list[int]:
    """The indices of places that are at least `gap` apart."""
    kept = [0]
    for index, place in enumerate(places):
        if place - places[kept[-1]] >= gap:
            kept.append(index)
    return kept


def _with_errors(estimates: Sequence[Estimate]) -> tuple[Array, Array]:
    means, lows, highs, _ = np.array(estimates).T
    return means, np.array([means - lows, highs - means])


def _name_panel(axes: Axes, layout: FigureLayout, value: Any) -> None:
    if layout.panels:
        axes.set_title(f"{layout.panels} = {style.label(value)}")


def over_time(results: Results, layout: FigureLayout, measures: Sequence[Measure]) -> Figure:
    """The mean curves, with bands."""
    levels = results.experiment.axes
    lines, panels = (
        thinned(values_of(levels, layout.lines), MOST_LINES),
        values_of(levels, layout.panels),
    )
    groups = grouped(results, layout.lines, layout.panels)
    lengths = {cell.ticks for cell in results.experiment.cells}
    times = np.linspace(0, max(lengths) if len(lengths) == 1 else 100, STAGES + 1)
    figure, grid = style.new_figure(len(measures), len(panels))
    for row, measure in zip(grid, measures, strict=True):
        for axes, panel in zip(row, panels, strict=True):
            handles = []
            for number, line in enumerate(lines):
                means, lows, highs, _ = _curve(groups[line, panel], measure.column).T
                colour = style.COLOURS[number]
                axes.fill_between(times, lows, highs, color=colour, alpha=0.14, linewidth=0)
                handles += axes.plot(times, means, color=colour)
            axes.set_xlabel("Tick" if len(lengths) == 1 else "Share of the run, %")
            _name_panel(axes, layout, panel)
        style.scale_for(row[0], measure, from_zero=measure.least == 0 and measure.column != "gvc")
    style.add_legend(figure, layout.lines, handles, lines)
    return figure


def _curve(runs: list[Finished], name: str) -> Array:
    """[stage, field of `Estimate`]"""
    curves = [(run.seed, run.curves[name]) for run in runs if name in run.curves]
    stages = (per_seed((seed, curve[n]) for seed, curve in curves) for n in range(STAGES + 1))
    return np.array([mean_interval(sample) for sample in stages])


def trade_off(results: Results, layout: FigureLayout, measure: Measure, wide: bool) -> Figure:
    """Each cell's time against its result."""
    levels = results.experiment.axes
    lines, places = values_of(levels, layout.lines), results.experiment.places
    named = [key for key in levels if len(levels[key]) > 1 and key != layout.lines]
    figure, ((axes,),) = style.new_figure(1, 1, wide)
    handles = []
    points: list[tuple[float, float, str]] = []
    for number, line in enumerate(lines):
        cells = [
            c for c in results.experiment.cells if places[c.name].get(layout.lines or "") == line
        ]
        runs = list(map(results.runs_of, cells))
        times, time_errors = _with_errors([estimate_of(each, TIME) for each in runs])
        means, errors = _with_errors([estimate_of(each, measure) for each in runs])
        pen = style.pen(number) | {"linestyle": "none", "elinewidth": 0.7}
        handles.append(axes.errorbar(times, means, errors, time_errors, **pen))
        names = (", ".join(_short(key, places[cell.name][key]) for key in named) for cell in cells)
        points += zip(times, means, names, strict=True)
    _mark_frontier(axes, sorted(point for point in points if np.isfinite(point[0])))
    axes.set_xlabel(TIME.label)
    axes.margins(x=0.14)
    style.scale_for(axes, measure, from_zero=False)
    style.add_legend(figure, layout.lines, handles, lines)
    return figure


def _mark_frontier(axes: Axes, points: list[tuple[float, float, str]]) -> None:
    """Join the points that none beats at both. Where there are many, only those get names."""
    times, means, _ = zip(*points, strict=True)
    best = np.maximum.accumulate(means)
    axes.step(times, best, ":", where="post", color=style.SOFT_INK, linewidth=1)
    leaders = [point for point, top in zip(points, best, strict=True) if point[1] == top]
    for point in (
        points if len(points) <= MOST_POINT_LABELS else thinned(leaders, MOST_POINT_LABELS)
    ):
        offset, side = ((-4, 4), "right") if point in leaders else ((4, -10), "left")
        axes.annotate(point[2], point[:2], offset, textcoords="offset points", ha=side, fontsize=8)


def _short(key: str, value: Any) -> str:
    text = style.label(value)
    return text if isinstance(value, str) else f"{key.rpartition('.')[2]} {text}"


def beside_the_paper(gains: Sequence[tuple[str, float, Estimate]]) -> Figure:
    names, papers, ours = zip(*gains, strict=True)
    figure, ((axes,),) = style.new_figure(1, 1)
    places, (means, errors) = np.array([0, 1, 2, 3.5, 4.5, 5.5]), _with_errors(ours)
    for half in (slice(3), slice(3, None)):
        handles = [
            axes.errorbar(places[half], means[half], errors[:, half], elinewidth=1, **style.pen(0)),
            *axes.plot(places[half], papers[half], linestyle="--", **style.pen(1)),
        ]
    axes.set_xticks(places, names)
    style.scale_for(axes, GAIN, from_zero=False)
    figure.legend(handles, ["Ours", "The paper's"], loc="outside upper center", ncols=2)
    return figure
