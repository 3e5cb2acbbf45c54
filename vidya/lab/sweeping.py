"""Running a grid over a list of seeds, and keeping each row as it comes."""

import csv
import itertools
import multiprocessing
import signal
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from vidya.errors import VidyaError
from vidya.lab.grid import GridCell
from vidya.lab.run import Row, measure_run

RUNS_FILE = "runs.csv"
DEFAULT_FOLDER = Path("sweeps")
MAX_RUNS = 1_000_000


def run_grid(
    grid: Sequence[GridCell], seeds: Sequence[int], ticks: int | None, jobs: int
) -> Iterator[Row]:
    """Every cell runs the same seeds. Rows come in grid order, whatever the number of jobs."""
    if (runs := len(grid) * len(seeds)) > MAX_RUNS:
        raise VidyaError(f"A sweep may have {MAX_RUNS:,} runs at most, not {runs:,}.")
    cells, cell_seeds = zip(*itertools.product(grid, seeds), strict=True)
    executor = _executor(min(jobs, runs))
    try:
        yield from executor.map(measure_run, cells, cell_seeds, itertools.repeat(ticks))
    finally:
        executor.shutdown(cancel_futures=True)


def _executor(jobs: int) -> Executor:
    """Workers ignore Ctrl-C, and leave it to the parent to stop them."""
    if jobs == 1:
        return ThreadPoolExecutor(1)
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(jobs, context, signal.signal, (signal.SIGINT, signal.SIG_IGN))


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
