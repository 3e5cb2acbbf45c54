"""Which varied key goes where in a figure."""

import itertools
import math
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from vidya.lab.results.rows import Results
from vidya.lab.running.task import Finished

MOST_LINES = 8
MOST_PANELS = 6

Levels = dict[str, list[Any]]


class FigureLayout(NamedTuple):
    """A place that no key takes holds None. The runs are averaged over the `pooled` keys."""

    across: str | None
    lines: str | None
    panels: str | None
    pooled: list[str]


def is_numeric(values: Sequence[Any]) -> bool:
    return all(type(value) in (int, float) and math.isfinite(value) for value in values)


def layout_for(levels: Levels) -> FigureLayout:
    """Across goes the longest list: of numbers, unless a list of texts is too long for lines."""
    keys = [key for key, values in levels.items() if len(values) > 1]

    def fitness(key: str) -> tuple[bool, bool, int]:
        return len(levels[key]) > MOST_LINES, is_numeric(levels[key]), len(levels[key])

    across = max(reversed(keys), key=fitness, default=next(iter(levels), None))
    rest = [key for key in keys if key != across]
    lines = next((key for key in rest if len(levels[key]) <= MOST_LINES), None)
    panels = next((key for key in rest if key != lines and len(levels[key]) <= MOST_PANELS), None)
    return FigureLayout(across, lines, panels, [key for key in rest if key not in (lines, panels)])


def layout_over_time(levels: Levels) -> FigureLayout:
    """Time goes across, so the key that was there gives the lines, and the next the panels."""
    usual = layout_for(levels)
    panels = (
        usual.lines if usual.lines and len(levels[usual.lines]) <= MOST_PANELS else usual.panels
    )
    pooled = [key for key in levels if len(levels[key]) > 1 and key not in (usual.across, panels)]
    return FigureLayout(None, usual.across, panels, pooled)


def values_of(levels: Levels, key: str | None) -> list[Any]:
    """Numbers in order, and texts as they were listed."""
    if key is None:
        return [None]
    numbers = all(type(value) in (int, float) for value in levels[key])
    return sorted(levels[key]) if numbers else levels[key]


def thinned(values: list[Any], most: int) -> list[Any]:
    """At most so many, evenly spread, with the first and the last."""
    places = (round(n * (len(values) - 1) / (most - 1)) for n in range(most))
    return [values[place] for place, _ in itertools.groupby(places)]


def grouped(results: Results, *keys: str | None) -> dict[tuple[Any, ...], list[Finished]]:
    """The runs by their values of these keys. A group that has none is an empty list."""
    groups: dict[tuple[Any, ...], list[Finished]] = defaultdict(list)
    for cell in results.experiment.cells:
        place = results.experiment.places[cell.name]
        groups[tuple(key and place[key] for key in keys)] += results.runs_of(cell)
    return groups
