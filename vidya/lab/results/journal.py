"""Each finished run goes at once to the journal, which a resume reads. The CSV follows it.

The CSV is never read back, since a spreadsheet may have rounded it.
"""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress

from pydantic import ValidationError

from vidya.files.disk import writing
from vidya.lab.results.folder import JOURNAL, RUNS
from vidya.lab.results.rewriter import Rewriter, content_of
from vidya.lab.results.rows import Results
from vidya.lab.results.sheets import csv_lines
from vidya.lab.running.task import Finished

SHEET_SHARE = 0.02  # of a sweep's time, at most, goes on keeping the CSV up to date


class Journal:
    def __init__(self, results: Results, rewriter: Rewriter) -> None:
        """Fills `results` with the runs of earlier sweeps."""
        self._path, self._results, self._rewriter = rewriter.folder / JOURNAL, results, rewriter
        lines = content_of(self._path)
        results.add(run for run in _whole_runs(lines) if run.cell in results.cells)
        if not lines.endswith(b"\n"):  # a torn line must not swallow the next one
            self._append(b"\n" if lines else b"")
        rewriter.keep_if_longer(RUNS, self._sheet())  # it has runs that the journal has lost
        self.rewrite_sheet()

    def append(self, runs: Sequence[Finished]) -> None:
        """With no runs, it only lets the CSV catch up."""
        if runs:
            self._append("".join(f"{run.model_dump_json()}\n" for run in runs).encode())
            self._results.add(runs)
        if len(self._results) > self._runs_in_sheet and time.monotonic() > self._sheet_due:
            self.rewrite_sheet()

    def rewrite_sheet(self) -> None:
        start = time.monotonic()
        self._rewriter.write({RUNS: self._sheet()})
        self._runs_in_sheet = len(self._results)
        self._sheet_due = start + (time.monotonic() - start) / SHEET_SHARE

    def _sheet(self) -> bytes:
        return csv_lines([self._results.header, *(row.values() for row in self._results.rows())])

    def _append(self, content: bytes) -> None:
        with writing(self._path), self._path.open("ab") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())


def _whole_runs(lines: bytes) -> Iterator[Finished]:
    for line in lines.splitlines():
        with suppress(ValidationError):
            yield Finished.model_validate_json(line)
