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
    values: Array  # numbers, or places in `names`
    names: Sequence[str | None] | None = None
    is_fraction: bool = False
    gaps: Array | None = None


Batch = dict[str, Column]


def wholes(values: Array, gaps: Array | None = None) -> Column:
    return Column(values, gaps=gaps)


def fractions(values: Array) -> Column:
    return Column(values, is_fraction=True)


def named(codes: Array, names: Sequence[str | None]) -> Column:
    return Column(codes, names)


def arrays_of(batch: Batch) -> dict[str, Array]:
    """As pandas would read them from the file: a gap is NaN among numbers, and else None."""
    return dict(zip(batch, map(_plain, batch.values(), _table_of(batch)), strict=True))


def _plain(column: Column, values: Array) -> Array:
    if column.names is not None:
        return np.asarray(np.array(column.names, object)[values])
    if not column.is_fraction and column.gaps is None:
        return values.copy()  # a view would keep the whole table alive
    return np.where(values == GAP, np.nan, values / (SCALE if column.is_fraction else 1))


def _table_of(batch: Batch) -> Array:
    """[column, row]: whole numbers, fractions times SCALE, or places in names; or GAP."""
    columns = list(batch.values())
    table = np.empty((len(columns), len(columns[0].values)), np.int64)
    places = []  # of the fractions, which are rounded all at once
    for place, column in enumerate(columns):
        if column.is_fraction:
            places.append(place)
        else:
            table[place] = column.values
            if column.gaps is not None:
                table[place][column.gaps] = GAP
    if places:
        scaled = np.rint(np.array([columns[place].values for place in places], np.float64) * SCALE)
        table[places] = np.where(np.abs(scaled) < LARGEST, scaled, GAP)
    return table


def lines_of(batch: Batch) -> memoryview:
    """Without a header."""
    texts: list[bytes] = []
    forms, width = [], len(batch) + 1  # with the commas and the line's end
    for column in batch.values():
        if column.names is None:
            forms.append(FRACTION if column.is_fraction else WHOLE)
            width += WIDEST_NUMBER
        else:
            forms.append(len(texts))
            texts += (fields := list(map(_field, column.names)))
            width += max(map(len, fields), default=0)
    table, letters = _table_of(batch), np.frombuffer(b"".join(texts), np.uint8)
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
