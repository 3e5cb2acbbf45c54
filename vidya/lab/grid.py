"""The grid of a sweep: every combination of the varied keys, checked before anything runs."""

import itertools
import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from vidya.errors import VidyaError
from vidya.game.portable import PortableMind
from vidya.game.saves.minds import load_mind
from vidya.game.scenario.load import Settings, load_scenario
from vidya.game.scenario.schema import Scenario

PAPER_GRID: Mapping[str, Sequence[Any]] = {"mind.ps": (96, 192, 384), "mind.f": (2, 4, 6)}
MAX_CELLS = 2000


class GridCell(NamedTuple):
    varied: dict[str, Any]
    scenario: Scenario
    mind: PortableMind | None


def make_grid(
    source: str | Path,
    settings: Settings,
    vary: Mapping[str, Sequence[Any]],
    mind_file: Path | None,
) -> list[GridCell]:
    """With nothing to vary, this is the paper's grid, less any key that `settings` fixes."""
    if clashes := sorted(set(vary) & set(settings)):
        raise VidyaError(f"{clashes[0]} is both set and varied. Give it once.")
    vary = vary or {key: values for key, values in PAPER_GRID.items() if key not in settings}
    if not 0 < (size := math.prod(map(len, vary.values()))) <= MAX_CELLS:
        raise VidyaError(f"A sweep may have from 1 to {MAX_CELLS:,} combinations, not {size:,}.")
    grid: list[GridCell] = []
    mind = load_mind(mind_file) if mind_file else None
    for values in itertools.product(*vary.values()):
        scenario = load_scenario(source, {**settings, **dict(zip(vary, values, strict=True))})
        varied = {key: scenario.value_of(key) for key in vary}
        if any(cell.varied == varied for cell in grid):
            raise VidyaError(f"The sweep lists {describe(varied)} twice.")
        grid.append(GridCell(varied, scenario, mind))
    return grid


def describe(varied: Mapping[str, Any]) -> str:
    return ", ".join(f"{key} = {value}" for key, value in varied.items())
