"""An experiment: every combination of the varied keys, on one list of seeds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from vidya.beings.people import MIDDLING, TRAIT_NAMES
from vidya.core.own_function import OwnFunction, functions_in
from vidya.lab.design.devas import PackedDeva
from vidya.lab.design.values import describe, dotted
from vidya.mind.storage.portable import PortableMind
from vidya.scenario.clans import as_player, clan_count
from vidya.scenario.schema import Scenario

PAPER_GRID: Mapping[str, Sequence[int]] = {"mind.ps": (96, 192, 384), "mind.f": (2, 4, 6)}
BOT_KEY = "deva.bot"
ROTATION_KEY = "clans.rotation"


class SweepCell(NamedTuple):
    """One combination of the varied keys: all that a worker needs, but for the seed."""

    varied: dict[str, Any]  # as the results show them
    settings: dict[str, Any]  # as they were given, fixed and varied
    scenario: Scenario
    ticks: int
    mind: PortableMind | None
    deva: PackedDeva | None
    rotation: int | None = None  # set by `rotated`, which keeps the name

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
        return {
            key: list(dict.fromkeys(cell.varied[key] for cell in self.cells))
            for key in self.cells[0].varied
        }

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
