"""The paper's grid of PS and F in three forms, with verdicts and figures."""

import shutil
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from benchmarks.results import Result, Row, Run, Table
from vidya.lab import measures, sweeping
from vidya.lab.design.planning import PAPER_RUNS, design
from vidya.lab.intervals import Estimate
from vidya.lab.stats.analysis import Analysis, estimate_of
from vidya.lab.stats.answer import answer_for, what_is_open
from vidya.lab.stats.claims import Claim
from vidya.lab.stats.paper import PAPER_GAINS, gains_beside_the_papers

SEEDS = range(500_000, 500_200)
USUAL_SEEDS = range(1, 1 + PAPER_RUNS)  # of a plain `vidya sweep`
VARIANTS = {
    "Default": {},
    "`exact`": {"mind.mode": "exact"},
    "Free thought": {"mind.think_rate": float("inf")},
}
FIGURES = ("time", "gain", "mean-gvc", "trade-off")

FORMS = " | ".join(VARIANTS)
JUDGED = f"`vidya sweep` ({len(USUAL_SEEDS)} runs) | {FORMS}"
ANSWERS = Table("paper", "answers", "Form | The sweep's answer", timed=True)
VERDICTS = Table("paper", "verdicts", f"Claim | {JUDGED}")
SECOND_READINGS = Table("paper", "second readings", f"By mean GVC | {JUDGED}")
FINDINGS = Table("paper", "findings", "Claim | Default | `exact`")
GAINS = Table("paper", "gains", f"Mean GVC gain | The paper | {FORMS}")
OVERALL = Table("paper", "overall", f"Over the whole grid | {FORMS}")
CELLS = Table("paper", "cells", f"PS | F | µs/decision | Depth reached | {FORMS}", timed=True)


def analysed(settings: dict[str, object], seeds: range, folder: Path | None = None) -> Analysis:
    experiment = design("paper", settings, {}, None, seeds.start, len(seeds), None)
    sweeping.prepare(experiment)
    workforce, audience = sweeping.checked_workforce(None, None), sweeping.Audience(print)
    analysis = sweeping.carry_out(experiment, workforce, folder, audience)
    assert not analysis.results.failed, sweeping.account_of(analysis.results.failed)
    return analysis


def as_reported(measure: measures.Measure, estimate: Estimate) -> str:
    return f"{measure.text(estimate.mean)} ({measure.range_text(estimate)})"


def verdict_rows(columns: list[Iterable[Claim]]) -> Iterator[Row]:
    for claims in zip(*columns, strict=True):
        yield claims[0].title, *(claim.verdict for claim in claims)


def answer_rows(analyses: list[Analysis]) -> Iterator[Row]:
    for form, analysis in zip(VARIANTS, analyses, strict=True):
        headline, sentences, warnings = answer_for(analysis)
        yield form, " ".join([f"**{headline}**", *sentences, *warnings])


def finding_rows(*analyses: Analysis) -> Iterator[Row]:
    columns = [
        [f"{claim.finding} {what_is_open(analysis, claim)}".strip() for claim in analysis.claims]
        for analysis in analyses
    ]
    return zip((claim.title for claim in analyses[0].claims), *columns, strict=True)


def gain_rows(analyses: list[Analysis]) -> Iterator[Row]:
    columns = [gains_beside_the_papers(analysis.paper_runs) for analysis in analyses]
    for (name, theirs), *ours in zip(PAPER_GAINS.items(), *columns, strict=True):
        texts = (as_reported(measures.GAIN, estimate) for *_, estimate in ours)
        yield [name, str(theirs).replace("-", "−"), *texts]


def overall_rows(analyses: list[Analysis]) -> Iterator[Row]:
    for measure in (measures.MEAN_GVC, measures.DIED._replace(digits=1)):
        estimates = (estimate_of(analysis.results.runs(), measure) for analysis in analyses)
        yield [measure.label, *(as_reported(measure, estimate) for estimate in estimates)]
    totals = [
        [sum(row[column] for row in analysis.rows) for column in ("revisits", "decisions")]
        for analysis in analyses
    ]
    yield ["Decisions by a stored GA", *(f"{part / whole:.0%}" for part, whole in totals)]


def cell_rows(analyses: list[Analysis]) -> Iterator[Row]:
    for first, *others in zip(*(analysis.summaries for analysis in analyses), strict=True):
        yield [
            *map(str, first.cell.varied.values()),
            *(each.text(first.estimates[each].mean) for each in (measures.TIME, measures.DEPTH)),
            *(
                as_reported(measures.MEAN_GVC, summary.estimates[measures.MEAN_GVC])
                for summary in (first, *others)
            ),
        ]


def measure(run: Run) -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as folder:
        analyses = [
            analysed(settings, run.seeds, None if settings else Path(folder))
            for settings in VARIANTS.values()
        ]
        images = run.image_folder()
        for name in FIGURES:
            shutil.copyfile(Path(folder, f"figure-{name}.png"), images / f"lab-{name}.png")
    judged = [analysed({}, run.size(USUAL_SEEDS, USUAL_SEEDS[:2])), *analyses]
    yield Result(ANSWERS, answer_rows(analyses))
    yield Result(VERDICTS, verdict_rows([each.claims for each in judged]))
    yield Result(SECOND_READINGS, verdict_rows([each.second_readings.values() for each in judged]))
    yield Result(FINDINGS, finding_rows(*analyses[:2]))
    yield Result(GAINS, gain_rows(analyses))
    yield Result(OVERALL, overall_rows(analyses))
    yield Result(CELLS, cell_rows(analyses))
