"""How the clans of a sweep fared against each other."""

import itertools
import math
from functools import cached_property
from typing import NamedTuple

from vidya.lab.design.experiment import SweepCell, own_rules
from vidya.lab.intervals import Estimate, per_seed
from vidya.lab.measures import ALIVE, CLAN_RESULTS, MEAN_GVC, TRAITS, WON, Measure
from vidya.lab.stats.analysis import Analysis, CellSummary, number
from vidya.lab.stats.comparisons import Comparison, compare_all, comparison_of
from vidya.lab.stats.findings import Finding, abridged, between_values, higher_first, too_few_seeds
from vidya.scenario.clans import clan_count, clan_name

MOST_CLANS = 6  # that are listed and compared
MOST_UNCLEAR = 3
LEADS = {WON: "wins clearly more often than", ALIVE: "ends with clearly more Jivas than"}
SUBJECTS = {WON: "win rate", ALIVE: "number of Jivas at the end", MEAN_GVC: "mean GVC"}


class Standing(NamedTuple):
    """One clan in one cell."""

    name: str
    rules: str  # its own
    estimates: dict[Measure, Estimate]


class CellContest(NamedTuple):
    cell: SweepCell
    standings: list[Standing]
    comparisons: list[Comparison]
    findings: list[Finding]


class Contest:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self.experiment = analysis, analysis.experiment

    @cached_property
    def measure(self) -> Measure:
        """What decides: wins, or the size of a clan if no game had a winner."""
        return WON if any(self._total(WON, clan) for clan in self.experiment.clans) else ALIVE

    @property
    def results(self) -> list[Measure]:
        return [each for each in CLAN_RESULTS if each != WON or self.measure == WON]

    @cached_property
    def clans(self) -> list[int]:
        """Of too many, those with rules of their own and then the most successful."""
        own = {name for cell in self.experiment.cells for name in cell.scenario.clans.own}
        ranked = sorted(
            self.experiment.clans,
            key=lambda clan: (clan_name(clan) not in own, -self._total(self.measure, clan)),
        )
        return sorted(ranked[:MOST_CLANS])

    @cached_property
    def cells(self) -> list[CellContest]:
        """Empty unless there are rivals. Only a contest has comparisons."""
        summaries = self._analysis.summaries if len(self.experiment.clans) > 1 else []
        return [self._contest_in(summary) for summary in summaries if summary.runs]

    @cached_property
    def family(self) -> int:
        """Every pair in every cell, listed or not, since results help to choose the listed."""
        return sum(math.comb(clan_count(cell.scenario), 2) for cell in self.experiment.cells)

    @property
    def comparisons(self) -> list[Comparison]:
        between_clans = [each for cell in self.cells for each in cell.comparisons]
        return between_clans + [comparison for *_, comparison in self._of_own_keys]

    @property
    def findings(self) -> list[Finding]:
        """What each varied key that is one clan's own does for that clan."""
        findings = [
            between_values(f"{clan_name(clan)}'s {SUBJECTS[measure]}", measure, comparison)
            for clan, measure, comparison in self._of_own_keys
        ]
        return abridged(findings, MOST_UNCLEAR)

    @property
    def notes(self) -> list[str]:
        """What a reader must know to weigh the standings."""
        count = len(self.experiment.clans)
        notes = []
        if count > MOST_CLANS:
            notes.append(f"These are {MOST_CLANS} of {count:,} clans. summary.csv has them all.")
        if not self.experiment.is_contest:
            return notes
        if self.measure != WON:
            notes.append("No game had a winner, so the clans are compared by size.")
        if not self.experiment.rotate:
            notes.append("Each clan kept its own camp. --rotate gives every clan every camp.")
        pairs = [each for cell in self.cells for each in cell.comparisons]
        return notes + too_few_seeds(pairs, self.family)

    def _total(self, measure: Measure, clan: int) -> float:
        column = measure.of_clan(clan).column
        return sum(row[column] or 0 for row in self._analysis.rows)

    def _contest_in(self, summary: CellSummary) -> CellContest:
        cell, rules = summary.cell, own_rules(summary.cell.scenario)
        clans = [clan for clan in self.clans if clan < clan_count(cell.scenario)]
        standings = [
            Standing(
                clan_name(clan),
                rules.get(clan_name(clan), ""),
                {each: summary.estimates[each.of_clan(clan)] for each in (*CLAN_RESULTS, *TRAITS)},
            )
            for clan in clans
        ]
        pairs = itertools.combinations(clans if self.experiment.is_contest else [], 2)
        comparisons = [self._compared(cell, clan, baseline) for baseline, clan in pairs]
        findings = abridged(list(map(self.finding_for, comparisons)), MOST_UNCLEAR)
        return CellContest(cell, standings, comparisons, findings)

    def _compared(self, cell: SweepCell, clan: int, baseline: int) -> Comparison:
        ours, theirs = (self.measure.of_clan(each).column for each in (clan, baseline))
        runs = self._analysis.results.runs_of(cell)
        differences = per_seed((run.seed, number(run, ours) - number(run, theirs)) for run in runs)
        key = f"clan, with {cell.name}" if cell.name else "clan"
        names = key, clan_name(clan), clan_name(baseline), self.measure.column
        return comparison_of(names, differences, self.family)

    def finding_for(self, comparison: Comparison) -> Finding:
        ordered = higher_first(comparison)
        first, second = ordered.value, ordered.baseline
        size = self.measure.full_text(ordered.estimate, "+")
        if ordered.verdict == "higher":
            return Finding(True, f"{first} {LEADS[self.measure]} {second}: {size}.")
        return Finding(False, f"{first} has no clear lead over {second}: {size}.")

    @cached_property
    def _of_own_keys(self) -> list[tuple[int, Measure, Comparison]]:
        """A family for each such key."""
        found = []
        for clan in self.clans:
            for key in self.experiment.varied_in(f"clans.{clan_name(clan)}"):
                measures = {each.of_clan(clan).column: each for each in self.results}
                comparisons = compare_all(self._analysis.rows, [key], list(measures))
                found += [(clan, measures[each.measure], each) for each in comparisons]
        return found
