"""An experiment: cells that differ in some keys, all played on one list of seeds."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from vidya.beings.people import MIDDLING, TRAIT_NAMES
from vidya.core.own_function import OwnFunction, functions_in
from vidya.lab.design.devas import PackedDeva
from vidya.lab.design.own_measures import PackedMeasure
from vidya.lab.design.values import describe, dotted
from vidya.mind.storage.portable import PortableMind
from vidya.scenario.clans import as_player, clan_count
from vidya.scenario.schema import Scenario

PAPER_GRID: Mapping[str, Sequence[int]] = {"mind.ps": (96, 192, 384), "mind.f": (2, 4, 6)}
BOT_KEY = "deva.bot"
ROTATION_KEY = "clans.rotation"
NAME_KEY = "name"  # in a design, what the user calls a point
POINT_KEY = "point"  # or else, its number
MAX_CELLS = 2000


class SweepCell(NamedTuple):
    """One combination of the varied keys: all that a worker needs, but for the seed."""

    varied: dict[str, Any]  # as the results show them
    settings: dict[str, Any]  # as they were given, fixed and varied
    scenario: Scenario
    ticks: int
    mind: PortableMind | None
    deva: PackedDeva | None
    rotation: int | None = None  # set by `rotated`, which keeps the name
    measures: tuple[PackedMeasure, ...] = ()  # the user's own, which all cells share

    @property
    def name(self) -> str:
        return describe(dict(sorted(self.varied.items())))

    @property
    def functions(self) -> list[PackedDeva | OwnFunction]:
        """The user's own."""
        return [*filter(None, [self.deva]), *functions_in(self.settings)]

    def rotated(self, rotation: int) -> "SweepCell":
        clans = self.scenario.clans.model_copy(update={"rotation": rotation})
        return self._replace(
            settings=self.settings | {ROTATION_KEY: rotation},
            scenario=self.scenario.model_copy(update={"clans": clans}),
            rotation=rotation,
        )


class Input(NamedTuple):
    """A file, as it was when the sweep read it."""

    path: Path
    content: bytes
    copy_name: str


@dataclass(frozen=True)
class Experiment:
    scenario_name: str
    scenario_file: Input | None
    mind_file: Input | None
    genome_files: dict[str, dict[str, Input]]  # by a cell's name, and then by key
    settings: dict[str, Any]  # the fixed ones
    cells: list[SweepCell]  # the last key changes fastest
    seeds: range | list[int]  # counted up from the first, or listed one by one; in order
    rotate: bool = False  # each seed is played once for each rotation of the clans
    design_keys: tuple[str, ...] = ()  # the varied keys that a design gave, point by point
    usual: str | None = None  # the name of the cell that leaves the scenario as it is, if one does

    def measuring(self, measures: tuple[PackedMeasure, ...]) -> "Experiment":
        return replace(self, cells=[cell._replace(measures=measures) for cell in self.cells])

    def rotations_of(self, cell: SweepCell) -> list[SweepCell]:
        """The cell, once for each run of a seed."""
        if not self.rotate:
            return [cell]
        return [cell.rotated(each) for each in range(max(1, clan_count(cell.scenario)))]

    @cached_property
    def is_contest(self) -> bool:
        return is_contest([cell.scenario for cell in self.cells], self.rotate)

    @cached_property
    def clans(self) -> range:
        """Those that have columns of their own."""
        scenarios = [cell.scenario for cell in self.cells]
        most = max(map(clan_count, scenarios))
        return range(most if most > 1 or any(map(_has_traits, scenarios)) else 0)

    @cached_property
    def levels(self) -> dict[str, list[Any]]:
        """The values of each varied key."""
        return _values_by_key([cell.varied for cell in self.cells])

    def varied_in(self, table: str) -> list[str]:
        """The varied keys that are this dotted key, or lie inside it."""
        return [key for key in self.levels if f"{key}.".startswith(f"{table}.")]

    @cached_property
    def places(self) -> dict[str, dict[str, Any]]:
        """By a cell's name, its value on each of the `axes`."""
        keys = self.design_keys
        numbers = {point: n for n, point in enumerate(dict.fromkeys(map(self._point, self.cells)))}
        is_grid = len(numbers) == math.prod(len(self.levels[key]) for key in keys)
        if is_grid and NAME_KEY not in keys:
            return {cell.name: cell.varied for cell in self.cells}
        axis = NAME_KEY if NAME_KEY in keys else POINT_KEY
        return {
            cell.name: {axis: cell.varied.get(NAME_KEY, str(1 + numbers[self._point(cell)]))}
            | {key: value for key, value in cell.varied.items() if key not in keys}
            for cell in self.cells
        }

    def _point(self, cell: SweepCell) -> tuple[Any, ...]:
        return tuple(cell.varied[key] for key in self.design_keys)

    @cached_property
    def axes(self) -> dict[str, list[Any]]:
        """The `levels` as a full grid, for figures and comparisons.

        The points of a design lie along one axis, unless they are unnamed and form a grid.
        """
        return _values_by_key(list(self.places.values()))

    @property
    def fingerprints(self) -> dict[str, str]:
        """Of the user's own functions, by their labels."""
        cells = sorted(self.cells, key=lambda cell: cell.name)
        return {each.label: each.fingerprint for cell in cells for each in cell.functions}

    @property
    def files(self) -> set[Input]:
        genomes = (file for files in self.genome_files.values() for file in files.values())
        return set(filter(None, (self.scenario_file, self.mind_file, *genomes)))

    @cached_property
    def species(self) -> list[str]:
        return list(dict.fromkeys(name for cell in self.cells for name in cell.scenario.species))

    def species_with(self, *minds: str) -> list[str]:
        """Those that have one of these minds in some cell."""
        rows = (row for cell in self.cells for row in cell.scenario.species.items())
        return list(dict.fromkeys(name for name, species in rows if species.mind in minds))


def _values_by_key(tables: Sequence[Mapping[str, Any]]) -> dict[str, list[Any]]:
    return {key: list(dict.fromkeys(table[key] for table in tables)) for key in tables[0]}


def is_paper_grid(levels: Mapping[str, Sequence[Any]]) -> bool:
    varied = {key: values for key, values in levels.items() if len(values) > 1}
    return varied.keys() == PAPER_GRID.keys() and all(
        len(varied[key]) == len(values) and all(value in varied[key] for value in values)
        for key, values in PAPER_GRID.items()
    )


def is_contest(scenarios: Sequence[Scenario], rotate: bool) -> bool:
    """Whether the question is how the clans fare against each other."""
    return rotate or any(each.clans.own for each in scenarios)


def own_rules(scenario: Scenario) -> dict[str, str]:
    """In words, by the name of each clan that has any."""
    return {name: describe(dict(dotted(own))) for name, own in scenario.clans.own.items() if own}


def _has_traits(scenario: Scenario) -> bool:
    """Whether a lone clan's Jivas can be other than middling."""
    traits = as_player(scenario).traits
    off_centre = any(getattr(traits, name).start != MIDDLING for name in TRAIT_NAMES)
    given = any(founder.traits for founder in scenario.founders.values())
    return bool(traits.spread or traits.mutation or off_centre or given)
