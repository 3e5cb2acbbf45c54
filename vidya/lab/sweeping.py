"""Running a grid over a list of seeds, and keeping each row as it comes."""

import csv
import itertools
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from vidya.errors import VidyaError
from vidya.lab.grid import GridCell
from vidya.lab.run import Row, measure_run
from vidya.lab.workers import workers

RUNS_FILE = "runs.csv"
DEFAULT_FOLDER = Path("sweeps")
MAX_RUNS = 1_000_000


def run_grid(
    grid: Sequence[GridCell], first_seed: int, runs: int, ticks: int | None, jobs: int
) -> Iterator[Row]:
    """Every cell runs the same seeds. Rows come in grid order, whatever the number of jobs."""
    if (total := len(grid) * runs) > MAX_RUNS:
        raise VidyaError(f"A sweep may have {MAX_RUNS:,} runs at most, not {total:,}.")
    cells, seeds = zip(*itertools.product(grid, range(first_seed, first_seed + runs)), strict=True)
    with workers(min(jobs, total)) as map_:
        yield from map_(measure_run, cells, seeds, [ticks] * total)


def results_path(folder: Path | None) -> Path:
    """Where the rows will go. Earlier results are never overwritten."""
    if folder is None:
        numbered = (DEFAULT_FOLDER / str(number) for number in itertools.count(1))
        folder = next(path for path in numbered if not path.exists())
    if (folder / RUNS_FILE).exists():
        raise VidyaError(f"{folder / RUNS_FILE} already holds results. Choose another folder.")
    return folder / RUNS_FILE


def written(rows: Iterable[Row], path: Path) -> Iterator[Row]:
    """Pass the rows on, each once it is in the CSV file. The first row creates the file."""
    for number, row in enumerate(rows):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a" if number else "x", newline="", encoding="utf-8") as file:
                lines = [list(row.values())] if number else [list(row), list(row.values())]
                csv.writer(file).writerows(map(_as_text, line) for line in lines)
        except OSError as error:
            raise VidyaError(f"Cannot write {path}: {error.strerror}.") from None
        yield row


def _as_text(value: Any) -> Any:
    """Keep a spreadsheet from reading text as a formula."""
    is_formula = isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r"))
    return f"'{value}" if is_formula else value
