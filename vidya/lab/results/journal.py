"""Each finished run goes to disk at once: to the journal, which a resume reads, and to the CSV.

The CSV is never read back, since a spreadsheet may have rounded it.
"""

import itertools
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from vidya.files.disk import write_atomically, writing
from vidya.lab.results.folder import JOURNAL, RUNS
from vidya.lab.results.rows import Results
from vidya.lab.results.sheets import csv_lines
from vidya.lab.running.task import Finished


class Journal:
    def __init__(self, folder: Path, results: Results, tell: Callable[[str], None]) -> None:
        """Fills `results` with the runs of earlier sweeps."""
        self._journal, self._sheet = folder / JOURNAL, folder / RUNS
        self._results, self._tell = results, tell
        lines = _content(self._journal)
        results.add(run for run in _whole_runs(lines) if run.cell in results.cells)
        if not lines.endswith(b"\n"):  # a torn line must not swallow the next one
            _append(self._journal, b"\n" if lines else b"")
        self.rewrite_sheet()

    def append(self, runs: Sequence[Finished]) -> None:
        _append(self._journal, "".join(f"{run.model_dump_json()}\n" for run in runs).encode())
        self._results.add(runs)
        _append(self._sheet, csv_lines(self._results.row_of(run).values() for run in runs))

    def rewrite_sheet(self) -> None:
        """Put the CSV in order. One that somebody has edited is kept under another name."""
        lines = [self._results.header, *(row.values() for row in self._results.rows())]
        content, present = csv_lines(lines), _content(self._sheet)
        *whole, last = present.split(b"\r\n")
        ours = content.split(b"\r\n")
        if not (set(whole[1:]) <= set(ours) and any(line.startswith(last) for line in ours)):
            names = (self._sheet.with_stem(f"runs-edited-{n}") for n in itertools.count(1))
            kept = next(path for path in names if not path.exists())
            write_atomically(kept, present)
            self._tell(f"{self._sheet} was changed by another program. That copy is {kept.name}.")
        write_atomically(self._sheet, content)


def _whole_runs(lines: bytes) -> Iterator[Finished]:
    for line in lines.splitlines():
        with suppress(ValidationError):
            yield Finished.model_validate_json(line)


def _content(path: Path) -> bytes:
    with writing(path):
        return path.read_bytes() if path.exists() else b""


def _append(path: Path, content: bytes) -> None:
    with writing(path), path.open("ab") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
