"""Times `vidya sweep` as a user runs it, and writes the table into docs/lab.md.

It needs two idle cores. The exit status is 1 if a target is missed.
"""

import argparse
import csv
import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tables import fill, table
from timing import command_seconds

from vidya.analysis.warmup import warm_up
from vidya.lab.running.machine import this_machine

REPEATS = 3


def timed_sweep(*arguments: str) -> tuple[float, list[dict[str, str]]]:
    """The seconds from start to exit, and the rows without their timings."""
    with TemporaryDirectory() as folder:
        seconds = command_seconds("sweep", "--out", folder, *arguments)
        with Path(folder, "runs.csv").open(newline="", encoding="utf-8") as file:
            return seconds, [row | {"us_per_decision": ""} for row in csv.DictReader(file)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=800, help="for each cell of the long sweep")
    runs = parser.parse_args().runs
    warm_up()
    start_up = statistics.median(command_seconds("--help") for _ in range(REPEATS))
    default = statistics.median(timed_sweep("--jobs", "2")[0] for _ in range(REPEATS))
    (one, rows), (two, same) = (timed_sweep("--runs", str(runs), "--jobs", jobs) for jobs in "12")
    assert rows == same, "one job and two gave different rows"
    checks = [
        ("`vidya --help`", f"{start_up:.2f} s", "under 0.3 s", start_up < 0.3),
        (
            "`vidya sweep`: 270 runs, 45 hours of play",
            f"{default:.1f} s",
            "under 30 s",
            default < 30,
        ),
        (
            f"`vidya sweep --runs {runs}`: two jobs against one",
            f"{one / two:.2f}× ({two:.0f} s against {one:.0f} s)",
            "at least 1.8×",
            one / two >= 1.8,
        ),
    ]
    lines = [(*texts, target + ("" if holds else " (missed)")) for *texts, target, holds in checks]
    measured = table(("Command", "Time", "Target"), lines)
    fill("lab.md", "speed", f"{measured}\n\nMeasured on: {this_machine()}.")
    return int(not all(holds for *_, holds in checks))


if __name__ == "__main__":
    sys.exit(main())
