"""A sweep's answer, claims, clans and traits, as short tables and sentences for the terminal."""

import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from vidya.beings.state import PLAYER
from vidya.lab.design.values import shown
from vidya.lab.measures import WON
from vidya.lab.stats.analysis import Analysis
from vidya.lab.stats.answer import answer_for, what_is_open
from vidya.lab.stats.claims import INCONCLUSIVE, SMALL
from vidya.lab.stats.contest import CellContest, Contest
from vidya.lab.stats.findings import abridged
from vidya.lab.stats.traits import Traits
from vidya.scenario.clans import clan_name

MOST_CELLS = 6  # that each get a table, or a line for each trait
NOTE_WIDTH = 60  # under a claim, to fit in 80 columns

Table = list[list[str]]  # header first


class Passage(NamedTuple):
    heading: str
    versions: list[Table]  # of one table, from the widest to the narrowest; or none
    sentences: list[str]


def opening_passages(analysis: Analysis) -> list[Passage]:
    """Those that come before the table of the player's clan."""
    contest = list(_clan_passages(analysis)) if analysis.experiment.is_contest else []
    player = contest and [Passage(f"The player's clan, {clan_name(PLAYER)}:", [], [])]
    return [_answer_passage(analysis), *_claim_passages(analysis), *contest, *player]


def _answer_passage(analysis: Analysis) -> Passage:
    headline, sentences, warnings = answer_for(analysis)
    return Passage(headline, [], [f"  {each}" for each in (*sentences, *warnings)])


def _claim_passages(analysis: Analysis) -> Iterator[Passage]:
    lines, width = [], len(SMALL) + 1
    for claim in analysis.claims:
        lines.append(f"  {claim.verdict:<{width}} {claim.title}")
        if claim.verdict in (SMALL, INCONCLUSIVE):
            notes = textwrap.wrap(f"{claim.finding} {what_is_open(analysis, claim)}", NOTE_WIDTH)
            lines += [f"  {'':<{width}} {note}" for note in notes]
    if lines:
        yield Passage("The paper's claims:", [], lines)


def closing_passages(analysis: Analysis) -> list[Passage]:
    clans = [] if analysis.experiment.is_contest else _clan_passages(analysis)
    return [*clans, *_trait_passages(analysis)]


def _clan_passages(analysis: Analysis) -> Iterator[Passage]:
    contest = Contest(analysis)
    if not contest.cells:
        return
    if analysis.experiment.is_contest and len(contest.cells) <= MOST_CELLS:
        yield from (_in_full(contest, cell) for cell in contest.cells)
    else:
        yield _in_one_table(contest)
    if sentences := [*(each.sentence for each in contest.findings), *contest.notes]:
        yield Passage("", [], sentences)


def _in_full(contest: Contest, cell: CellContest) -> Passage:
    first, *rest = contest.results
    table = [["Clan", f"{first.label} (95%)", *(each.label for each in rest)]]
    for name, _, estimates in cell.standings:
        means = (each.text(estimates[each].mean) for each in rest)
        table.append([name, first.full_text(estimates[first]), *means])
    seeds = max((each.estimates[first].seeds for each in cell.standings), default=0)
    heading = f"The contest{f' with {cell.cell.name}' if cell.cell.name else ''}"
    heading += f", on {seeds:,} seed{'s' * (seeds != 1)}"
    heading += ", with each clan in each camp." if contest.experiment.rotate else "."
    rules = [f"{name} has {rules}." for name, rules, _ in cell.standings if rules]
    return Passage("\n".join([heading, *rules]), [table], [each.sentence for each in cell.findings])


def _in_one_table(contest: Contest) -> Passage:
    heading = "Games won" if contest.measure == WON else "Jivas alive at the end"
    findings = [
        each._replace(sentence=f"With {cell.cell.name}: {each.sentence}")
        for cell in contest.cells
        for each in map(contest.finding_for, cell.comparisons)
    ]
    versions = [_by_clan(contest, with_intervals) for with_intervals in (True, False)]
    sentences = [each.sentence for each in abridged(findings, most_unclear=0)]
    return Passage(f"{heading}, by clan:", versions, sentences)


def _by_clan(contest: Contest, with_intervals: bool) -> Table:
    measure = contest.measure
    table = [[*contest.experiment.levels, *map(clan_name, contest.clans)]]
    for cell, standings, *_ in contest.cells:
        estimates = (standing.estimates[measure] for standing in standings)
        texts = (
            measure.full_text(e) if with_intervals else measure.text(e.mean) for e in estimates
        )
        table.append([*map(shown, cell.varied.values()), *texts])
    return table


def _trait_passages(analysis: Analysis) -> Iterator[Passage]:
    experiment, traits = analysis.experiment, Traits(analysis)
    if not traits.prominent:
        return
    table = [["Trait", *experiment.levels, "Seeds", "Start", "End (95%)"]]
    for trait, cell, start, end in traits.changes:
        figures = str(end.seeds), trait.text(start), trait.full_text(end)
        table.append([trait.label, *map(shown, cell.varied.values()), *figures])
    sentences = [each.sentence for each in traits.findings]
    if len(experiment.cells) <= MOST_CELLS:
        yield Passage("Mean traits of all the living, from 0 to 1:", [table], sentences)
    else:
        yield Passage("Mean traits at the end, which summary.csv lists:", [], sentences)
