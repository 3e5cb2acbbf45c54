"""Where a log's rows go. A batch is added whole or not at all, so Ctrl-C cannot tear a table."""

from functools import cache
from pathlib import Path

import numpy as np

from vidya.core.records import Array
from vidya.lab.logs.batch import Batch, arrays_of, lines_of, wholes
from vidya.lab.results.sheets import csv_lines
from vidya.lab.results.spool import Spool

Columns = dict[str, Array]


class FileTable:
    def __init__(self, path: Path) -> None:
        self.spool = Spool(path)
        _compile_lines()

    def __len__(self) -> int:
        return len(self.spool)

    def add(self, batch: Batch) -> None:
        lines = lines_of(batch)
        first = _header(*batch) + lines if self.spool.is_empty else lines
        self.spool.add(first, len(batch["jiva"].values))


class MemoryTable:
    def __init__(self) -> None:
        self._parts: list[Columns] = []

    def __len__(self) -> int:
        return sum(len(part["jiva"]) for part in self._parts)

    def add(self, batch: Batch) -> None:
        self._parts.append(arrays_of(batch))

    def joined(self, *more: Batch) -> Columns:
        parts = [*self._parts, *map(arrays_of, more)]
        return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


@cache
def _header(*names: str) -> bytes:
    return csv_lines([names])


@cache
def _compile_lines() -> None:
    """Now, and not in the middle of a run."""
    lines_of({"": wholes(np.zeros(0))})
