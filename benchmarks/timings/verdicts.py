"""Whether a plain `vidya sweep` decides the paper's claims in time, whatever its first seed."""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.results import Result, Row, Run, Table, target
from benchmarks.support.clocks import command_seconds
from vidya.lab.design.planning import PAPER_RUNS
from vidya.lab.stats.claims import INCONCLUSIVE, SUPPORTED

SWEEPS = 5
SEEDS = range(920_000, 920_000 + SWEEPS * PAPER_RUNS)
MOST_SECONDS = 30
COLUMNS = " | ".join(f"Sweep {number + 1}" for number in range(SWEEPS))
REPEATS = Table("paper", "repeats", f"Claim | {COLUMNS} | Target")


def swept(first_seed: int, runs: int) -> tuple[float, dict[str, str]]:
    """The seconds from start to exit, and the report's verdict on each claim."""
    with tempfile.TemporaryDirectory() as folder:
        options = {"--seed": first_seed, "--runs": runs, "--jobs": 2, "--out": folder}
        seconds = command_seconds("sweep", *(f"{key}={value}" for key, value in options.items()))
        page = Path(folder, "report.html").read_text("utf-8")
    found = re.findall(r'class="verdict [^"]*">(.*?)</span> <strong>(.*?)</strong>', page)
    assert len(found) == 6, "the report does not show six claims"
    return seconds, {claim: verdict for verdict, claim in found}


def rows(first_seeds: range) -> Iterator[Row]:
    times, sweeps = zip(*(swept(first, first_seeds.step) for first in first_seeds), strict=True)
    for claim in sweeps[0]:
        verdicts = [each[claim] for each in sweeps]
        sides = {verdict == SUPPORTED for verdict in verdicts if verdict != INCONCLUSIVE}
        yield claim, *verdicts, target("never opposite", len(sides) < 2)
    counts = [list(each.values()).count(INCONCLUSIVE) for each in sweeps]
    yield "Claims left inconclusive", *counts, target("at most 1", max(counts) <= 1)
    in_time = target(f"under {MOST_SECONDS}", max(times) < MOST_SECONDS)
    yield "Seconds", *(f"{each:.1f}" for each in times), in_time


def measure(run: Run) -> Iterator[Result]:
    runs = max(1, len(run.seeds) // SWEEPS)
    seeds = range(run.seeds.start, run.seeds.start + SWEEPS * runs)
    yield Result(REPEATS, rows(seeds[::runs]), seeds)
