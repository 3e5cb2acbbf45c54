"""Where the traits of all the living began and ended, in each cell of a sweep."""

import math
from functools import cached_property
from typing import NamedTuple

from vidya.lab.design.experiment import SweepCell
from vidya.lab.intervals import Estimate, per_seed
from vidya.lab.measures import TRAITS, WON, Measure
from vidya.lab.running.task import Finished
from vidya.lab.stats.analysis import Analysis, number
from vidya.lab.stats.comparisons import Comparison
from vidya.lab.stats.findings import Finding, abridged, between_values, too_few_seeds

MOST_UNCLEAR = len(TRAITS)


class TraitChange(NamedTuple):
    trait: Measure
    cell: SweepCell
    start: float
    end: Estimate  # over the seeds that left somebody alive


class Traits:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis

    @cached_property
    def moving(self) -> list[Measure]:
        """Those whose mean changed in some run."""
        runs = self._analysis.results.runs() if self._analysis.experiment.clans else []
        return [trait for trait in TRAITS if any(_moves(run, trait) for run in runs)]

    @property
    def prominent(self) -> bool:
        """Whether they may be the sweep's question: nobody can win, or a key of traits varies."""
        varied = any("traits" in key.split(".") for key in self._analysis.experiment.levels)
        return bool(self.moving) and (varied or WON not in self._analysis.measures)

    @cached_property
    def changes(self) -> list[TraitChange]:
        return [
            TraitChange(trait, cell, self._start(cell, trait), estimates[trait])
            for trait in self.moving
            for cell, _, estimates in self._analysis.summaries
        ]

    @cached_property
    def comparisons(self) -> list[Comparison]:
        """A family of their own."""
        return self._analysis.compare([each.column for each in self.moving]) if self.moving else []

    @property
    def findings(self) -> list[Finding]:
        findings = [
            between_values(trait.label, trait, comparison)
            for trait in self.moving
            for comparison in self.comparisons
            if comparison.measure == trait.column
        ]
        warnings = too_few_seeds(self.comparisons, len(self.comparisons))
        return abridged(findings, MOST_UNCLEAR) + [Finding(False, each) for each in warnings]

    def _start(self, cell: SweepCell, trait: Measure) -> float:
        runs = [run for run in self._analysis.results.runs_of(cell) if trait.column in run.curves]
        starts = per_seed((run.seed, run.curves[trait.column][0]) for run in runs)
        return float(starts.mean()) if len(starts) else math.nan


def _moves(run: Finished, trait: Measure) -> bool:
    points = [*run.curves.get(trait.column, ()), number(run, trait.column)]
    return len({point for point in points if not math.isnan(point)}) > 1
