"""CSV files that a spreadsheet reads as data, never as formulas."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")

Row = dict[str, Any]


def csv_lines(lines: Iterable[Iterable[Any]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_inert, line) for line in lines)
    return text.getvalue().encode(errors="replace")


def csv_table(rows: Sequence[Mapping[str, Any]]) -> bytes:
    """The rows, which share their keys, under a header."""
    return csv_lines([*(row.keys() for row in rows[:1]), *(row.values() for row in rows)])


def _inert(value: Any) -> Any:
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value
