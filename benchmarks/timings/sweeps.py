"""`vidya sweep` from start to exit, and two jobs against one. It needs two cores."""

import csv
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.results import Result, Row, Run, Table, target
from benchmarks.support.clocks import command_seconds

SWEEPS = Table("speed", "sweeps", "Command | Time | Target")
SHORT_RUNS, LONG_RUNS = 30, 800  # for each cell
REPEATS = 3


def timed_sweep(*arguments: str) -> tuple[float, list[dict[str, str]]]:
    """The seconds from start to exit, and the rows without their timings."""
    with tempfile.TemporaryDirectory() as folder:
        seconds = command_seconds("sweep", "--out", folder, *arguments)
        with Path(folder, "runs.csv").open(newline="", encoding="utf-8") as file:
            return seconds, [row | {"us_per_decision": ""} for row in csv.DictReader(file)]


def rows(run: Run) -> Iterator[Row]:
    usual = ("--jobs", "2", "--runs", str(run.size(SHORT_RUNS, 1)))
    seconds = statistics.median(timed_sweep(*usual)[0] for _ in range(run.size(REPEATS, 1)))
    title = f"`vidya sweep --runs {SHORT_RUNS}`: 270 runs, 45 hours of play"
    yield title, f"{seconds:.1f} s", target("under 30 s", seconds < 30)
    runs = str(run.size(LONG_RUNS, 1))
    (one, played), (two, same) = (timed_sweep("--runs", runs, "--jobs", jobs) for jobs in "12")
    assert played == same, "one job and two gave different rows"
    title = f"`vidya sweep --runs {runs}`: two jobs against one"
    figure = f"{one / two:.2f}× ({two:.0f} s against {one:.0f} s)"
    yield title, figure, target("at least 1.8×", one / two >= 1.8)


def measure(run: Run) -> Iterator[Result]:
    yield Result(SWEEPS, rows(run))
