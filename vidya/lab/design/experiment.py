"""An experiment: every combination of the varied keys, on one list of seeds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from vidya.lab.design.devas import PackedDeva
from vidya.lab.design.values import describe
from vidya.mind.storage.portable import PortableMind
from vidya.scenario.schema import Scenario

PAPER_GRID: Mapping[str, Sequence[int]] = {"mind.ps": (96, 192, 384), "mind.f": (2, 4, 6)}
BOT_KEY = "deva.bot"


class SweepCell(NamedTuple):
    """One combination of the varied keys: all that a worker needs, but for the seed."""

    varied: dict[str, Any]  # as the results show them
    settings: dict[str, Any]  # as they were given, fixed and varied
    scenario: Scenario
    ticks: int
    mind: PortableMind | None
    deva: PackedDeva | None

    @property
    def name(self) -> str:
        return describe(dict(sorted(self.varied.items())))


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

    @cached_property
    def levels(self) -> dict[str, list[Any]]:
        """The values of each varied key."""
        return {
            key: list(dict.fromkeys(cell.varied[key] for cell in self.cells))
            for key in self.cells[0].varied
        }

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
