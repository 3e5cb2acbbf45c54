"""Many rows as columns, and those as CSV lines, written by compiled code.

Python's `csv` would take longer over a decision's row than the mind took over the decision.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from vidya.core.jit import entry, inline
from vidya.core.records import Array
from vidya.lab.results.sheets import csv_lines
from vidya.lab.running.outcome import DIGITS

GAP = np.iinfo(np.int64).min
SCALE = 10**DIGITS
LARGEST = 1e18  # of a scaled fraction, so that it fits 64 bits
WIDEST_NUMBER = 22  # letters, with its sign and its point
COMMA, MINUS, POINT, ZERO, RETURN, NEWLINE = b",-.0\r\n"
WHOLE, FRACTION = -1, -2  # in place of where a column's names begin


class Column(NamedTuple):
    values: Array  # whole numbers, fractions times SCALE, or places in `names`; or GAP
    names: Sequence[str | None] | None = None
    is_fraction: bool = False
    has_gaps: bool = False

    def plain(self) -> Array:
        """As pandas would read it from the file: a gap is NaN among numbers, and else None."""
        if self.names is not None:
            return np.asarray(np.array(self.names, object)[self.values])
        if not (self.is_fraction or self.has_gaps):
            return self.values
        return np.where(
            self.values == GAP, np.nan, self.values / (SCALE if self.is_fraction else 1)
        )


Batch = dict[str, Column]


def wholes(values: Array, gaps: Array | None = None) -> Column:
    values = values.astype(np.int64)
    return Column(values) if gaps is None else Column(np.where(gaps, GAP, values), has_gaps=True)


def fractions(values: Array) -> Column:
    scaled = np.rint(np.multiply(values, SCALE, dtype=np.float64))
    whole = np.where(np.abs(scaled) < LARGEST, scaled, GAP).astype(np.int64)
    return Column(whole, is_fraction=True)


def named(codes: Array, names: Sequence[str | None]) -> Column:
    return Column(codes.astype(np.int64), names)


def lines_of(batch: Batch) -> memoryview:
    """Without a header."""
    texts: list[bytes] = []
    forms, width = [], len(batch) + 1  # with the commas and the line's end
    for column in batch.values():
        fields = list(map(_field, column.names or ()))
        number = FRACTION if column.is_fraction else WHOLE
        forms.append(number if column.names is None else len(texts))
        width += max(map(len, fields), default=WIDEST_NUMBER)
        texts += fields
    table = np.array([column.values for column in batch.values()])
    letters = np.frombuffer(b"".join(texts), np.uint8)
    starts = np.array([0, *accumulate(map(len, texts))])
    lines = np.empty(table.shape[1] * width, np.uint8)
    return lines[: _write_lines(table, np.array(forms), letters, starts, lines)].data


@lru_cache(maxsize=4096)
def _field(name: str | None) -> bytes:
    return csv_lines([[name]]).removesuffix(b"\r\n") if name else b""


@entry
def _write_lines(table: Array, forms: Array, letters: Array, starts: Array, lines: Array) -> int:
    """`table` is [column, row]. Returns how much of `lines` is filled."""
    end = 0
    for row in range(table.shape[1]):
        for column in range(len(forms)):
            value, form = table[column, row], forms[column]
            if form >= 0:
                for at in range(starts[form + value], starts[form + value + 1]):
                    lines[end] = letters[at]
                    end += 1
            elif value != GAP:
                end = _write_number(lines, end, value, form == FRACTION)
            lines[end] = COMMA
            end += 1
        lines[end - 1], lines[end] = RETURN, NEWLINE
        end += 1
    return end


@inline
def _write_number(lines: Array, start: int, value: int, is_fraction: bool) -> int:
    lines[start] = MINUS
    start, size = start + (value < 0), abs(value)
    whole = size // SCALE if is_fraction else size
    end = _write_digits(lines, start, whole, _length_of(whole))
    if is_fraction:
        lines[end] = POINT
        end = _write_digits(lines, end + 1, size % SCALE, DIGITS)
    return end


@inline
def _length_of(size: int) -> int:
    length = 1
    while size >= 10:
        length, size = length + 1, size // 10
    return length


@inline
def _write_digits(lines: Array, start: int, size: int, length: int) -> int:
    for at in range(start + length - 1, start - 1, -1):
        lines[at], size = ZERO + size % 10, size // 10
    return start + length
