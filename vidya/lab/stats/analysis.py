"""All that is concluded from a sweep's runs. Each part is worked out when it is first asked for."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from vidya.lab.design.experiment import SweepCell
from vidya.lab.design.values import shown
from vidya.lab.intervals import Estimate, by_seed, per_seed
from vidya.lab.measures import (
    CLAN_MEASURES,
    DEPTH,
    TIME,
    WON,
    Measure,
    animal_measures,
    built_in_measures,
    own_measure,
)
from vidya.lab.results.rows import ROTATION, Results
from vidya.lab.results.sheets import Row
from vidya.lab.running.outcome import DIGITS
from vidya.lab.running.task import Finished
from vidya.lab.stats import paper
from vidya.lab.stats.claims import Claim, judge_by_mean_gvc, judge_claims
from vidya.lab.stats.comparisons import Comparison, compare_all, rotations_averaged


class CellSummary(NamedTuple):
    cell: SweepCell
    runs: int
    estimates: dict[Measure, Estimate]


def estimate_of(runs: list[Finished], measure: Measure) -> Estimate:
    """Where the runs are of several cells, each seed counts once, with its mean."""
    return measure.estimate(per_seed((run.seed, number(run, measure.column)) for run in runs))


def number(run: Finished, column: str) -> float:
    return float(run.columns.get(column, math.nan))


class Analysis:
    def __init__(self, results: Results) -> None:
        self.results, self.experiment = results, results.experiment

    @cached_property
    def rows(self) -> Sequence[Row]:
        """One for each cell and seed."""
        runs = (run for cell in self.experiment.cells for run in self.results.runs_of(cell))
        return rotations_averaged([self.results.row_of(run) for run in runs])

    def values_of(self, cell: SweepCell, measure: Measure) -> dict[int, float]:
        """By seed."""
        runs = self.results.runs_of(cell)
        return by_seed((run.seed, number(run, measure.column)) for run in runs)

    @cached_property
    def has_clan(self) -> bool:
        return any(row[TIME.column] is not None for row in self.rows)

    @cached_property
    def of_animals(self) -> list[Measure]:
        """Of the species that ever lived."""
        runs, measures = self.results.runs(), animal_measures(self.experiment)
        return [
            each
            for each in measures
            if any(abs(value) > 0 for run in runs for value in run.curves.get(each.column, ()))
        ]

    @cached_property
    def own(self) -> list[Measure]:
        """The user's own measures, of those that some run has a value of."""
        names, runs = [each.name for each in self.experiment.cells[0].measures], self.results.runs()
        values = {name: [number(r, name) for r in runs if name in r.columns] for name in names}
        return [own_measure(name, found) for name, found in values.items() if found]

    @cached_property
    def measures(self) -> list[Measure]:
        """The ones to present: the user's, and the clan's or the animals' as the question is."""
        scenarios = (cell.scenario for cell in self.experiment.cells)
        contested = any(scenario.ending.last_clan or scenario.goals for scenario in scenarios)
        clan = [each for each in CLAN_MEASURES if self.has_clan and (contested or each != WON)]
        about_animals = self.experiment.varied_in("species")
        lacks_clan = any(row[TIME.column] is None for row in self.rows)
        return self.own + clan + (self.of_animals if about_animals or lacks_clan else [])

    @cached_property
    def summaries(self) -> list[CellSummary]:
        measures = built_in_measures(self.experiment) + self.own
        return [
            CellSummary(cell, len(runs), {each: estimate_of(runs, each) for each in measures})
            for cell in self.experiment.cells
            for runs in [self.results.runs_of(cell)]
        ]

    @cached_property
    def comparisons(self) -> list[Comparison]:
        return self.compare([measure.column for measure in self.measures if measure != DEPTH])

    def compare(self, columns: Sequence[str]) -> list[Comparison]:
        """One family: the values of each of the experiment's axes, on these columns."""
        rows = [
            self.experiment.places[cell.name]
            | {"seed": run.seed, ROTATION: run.rotation}
            | {column: run.columns.get(column) for column in columns}
            for cell in self.experiment.cells
            for run in self.results.runs_of(cell)
        ]
        return compare_all(rows, self.experiment.axes, columns) if rows else []

    @cached_property
    def paper_runs(self) -> paper.PaperRuns | None:
        return paper.paper_runs(self.rows, self.experiment.levels)

    @cached_property
    def claims(self) -> list[Claim]:
        return judge_claims(self.paper_runs) if self.paper_runs else []

    @cached_property
    def second_readings(self) -> dict[str, Claim]:
        return judge_by_mean_gvc(self.paper_runs) if self.paper_runs else {}

    def summary_rows(self) -> list[Row]:
        """For `summary.csv`."""
        return [
            {**cell.varied, "runs": runs}
            | {
                measure.column + suffix: rounded(value)
                for measure, estimate in estimates.items()
                for suffix, value in zip(("", "_low", "_high"), estimate, strict=False)
            }
            | {"scenario": self.experiment.scenario_name}
            for cell, runs, estimates in self.summaries
        ]

    def brief_table(self, with_interval: bool) -> list[list[str]]:
        """Header first: each cell's means, and the first one's interval."""
        measures = [measure for measure in self.measures if measure != DEPTH]
        lines = [[*self.experiment.axes, "Runs", *(measure.label for measure in measures)]]
        for cell, runs, estimates in self.summaries:
            texts = [measure.text(estimates[measure].mean) for measure in measures]
            if with_interval and measures:
                texts[0] = measures[0].full_text(estimates[measures[0]])
            place = self.experiment.places[cell.name]
            lines.append([*map(shown, place.values()), str(runs), *texts])
        if with_interval and measures and len(self.experiment.seeds) > 1:
            lines[0][-len(measures)] += " (95%)"
        return lines


def rounded(value: object) -> object:
    """For a CSV file, where a gap is an empty field."""
    if not isinstance(value, float):
        return value
    return None if math.isnan(value) else round(value, DIGITS)
