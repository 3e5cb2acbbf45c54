"""Reruns the paper's grid and the tutorial, and writes their tables and figures into docs/."""

import argparse
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from tables import DOCS, fill, table

from vidya.lab import measures, sweeping
from vidya.lab.design.planning import design
from vidya.lab.intervals import Estimate
from vidya.lab.running.machine import this_machine
from vidya.lab.stats.analysis import Analysis, estimate_of
from vidya.lab.stats.claims import Claim
from vidya.lab.stats.paper import PAPER_GAINS, gains_beside_the_papers

PAGE = "lab-results.md"
FIRST_SEED = 500_000  # far from those that the rules were tuned on
RUNS = 200
VARIANTS = {
    "Default": {},
    "`exact`": {"mind.mode": "exact"},
    "Free thought": {"mind.think_rate": float("inf")},
}
FIGURES = ("time", "gain", "mean-gvc", "trade-off")


def analysed(settings: dict[str, object], seed: int, runs: int, folder: Path | None) -> Analysis:
    experiment = design("paper", settings, {}, None, seed, runs, None)
    sweeping.prepare(experiment)
    workforce, audience = sweeping.checked_workforce(None, None), sweeping.Audience(print)
    analysis = sweeping.carry_out(experiment, workforce, folder, audience)
    assert not analysis.results.failed, sweeping.account_of(analysis.results.failed)
    return analysis


def as_reported(measure: measures.Measure, estimate: Estimate) -> str:
    return f"{measure.text(estimate.mean)} ({measure.range_text(estimate)})"


def verdict_table(title: str, columns: list[Iterable[Claim]]) -> str:
    lines = (
        [row[0].title, *(claim.verdict for claim in row)] for row in zip(*columns, strict=True)
    )
    return table([title, "`vidya sweep` (30 runs)", *VARIANTS], lines)


def gain_lines(analyses: list[Analysis]) -> Iterator[list[str]]:
    columns = [gains_beside_the_papers(analysis.paper_runs) for analysis in analyses]
    for (name, theirs), *ours in zip(PAPER_GAINS.items(), *columns, strict=True):
        texts = (as_reported(measures.GAIN, estimate) for *_, estimate in ours)
        yield [name, str(theirs).replace("-", "−"), *texts]


def overall_lines(analyses: list[Analysis]) -> Iterator[list[str]]:
    for measure in (measures.MEAN_GVC, measures.DIED._replace(digits=1)):
        estimates = (estimate_of(analysis.results.runs(), measure) for analysis in analyses)
        yield [measure.label, *(as_reported(measure, estimate) for estimate in estimates)]
    totals = [
        [sum(row[column] for row in analysis.rows) for column in ("revisits", "decisions")]
        for analysis in analyses
    ]
    yield ["Decisions by a stored GA", *(f"{part / whole:.0%}" for part, whole in totals)]


def cell_lines(analyses: list[Analysis]) -> Iterator[list[str]]:
    for first, *others in zip(*(analysis.summaries for analysis in analyses), strict=True):
        yield [
            *map(str, first.cell.varied.values()),
            *(each.text(first.estimates[each].mean) for each in (measures.TIME, measures.DEPTH)),
            *(
                as_reported(measures.MEAN_GVC, summary.estimates[measures.MEAN_GVC])
                for summary in (first, *others)
            ),
        ]


def rerun_grids() -> None:
    with TemporaryDirectory() as folder:
        analyses = [
            analysed(settings, FIRST_SEED, RUNS, None if settings else Path(folder))
            for settings in VARIANTS.values()
        ]
        for name in FIGURES:
            shutil.copyfile(Path(folder, f"figure-{name}.png"), DOCS / "images" / f"lab-{name}.png")
    judged = [analysed({}, 1, 30, None), *analyses]
    findings = ((claim.title, claim.finding) for claim in analyses[0].claims)
    cells_header = ["PS", "F", measures.TIME.label, measures.DEPTH.label, *VARIANTS]
    for name, text in {
        "machine": f"Measured on: {this_machine()}.",
        "verdicts": verdict_table("Claim", [each.claims for each in judged]),
        "second readings": verdict_table(
            "By mean GVC", [each.second_readings.values() for each in judged]
        ),
        "findings": table(["Claim", "What the runs show"], findings),
        "gains": table(["Mean GVC gain", "The paper", *VARIANTS], gain_lines(analyses)),
        "overall": table(["Over the whole grid", *VARIANTS], overall_lines(analyses)),
        "cells": table(cells_header, cell_lines(analyses)),
    }.items():
        fill(PAGE, name, text)


def rerun_tutorial() -> None:
    text = (DOCS / "lab-tutorial.md").read_text(encoding="utf-8")
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", text, re.DOTALL), 1):
        with TemporaryDirectory() as folder:
            Path(folder, "script.py").write_text(code, encoding="utf-8")
            output = subprocess.check_output([sys.executable, "script.py"], cwd=folder, text=True)
        fill("lab-tutorial.md", f"output {number}", f"```text\n{output}```")


PARTS = {"grids": rerun_grids, "tutorial": rerun_tutorial}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    only = parser.parse_args().only
    for part in [only] if only else PARTS:
        PARTS[part]()
