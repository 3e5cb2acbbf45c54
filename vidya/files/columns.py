"""Arrays as named columns, so that a column added later takes its default in an older file."""

import math
from collections.abc import Iterator
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from vidya.core.records import HUGE, MOST_COUNTED, RANGES, Array, Within
from vidya.files.envelope import Impossible


class Part(BaseModel):
    """A map in a file, with exactly these keys."""

    model_config = ConfigDict(extra="forbid", strict=True)


class Column(Part):
    dtype: Literal["|b1", "|i1", "<i2", "<i4", "<i8", "<u8", "<f4", "<f8"]
    shape: list[Annotated[int, Field(ge=0, lt=2**31)]] = Field(max_length=3)
    data: bytes

    def values(self, name: str) -> Array:
        size = math.prod(self.shape) * np.dtype(self.dtype).itemsize
        if size != len(self.data) or math.prod(filter(None, self.shape)) >= 2**31:
            raise Impossible(f"{name} does not fill its shape")
        if self.dtype == "|b1":  # any byte but 0 is true
            return np.frombuffer(self.data, np.uint8).reshape(self.shape).astype(bool)
        return np.frombuffer(self.data, self.dtype).reshape(self.shape)

    def integers(self, name: str, dimensions: int) -> Array:
        if "i" not in self.dtype or len(self.shape) != dimensions:
            raise Impossible(f"{name} has the wrong type or shape")
        return self.values(name)


Columns = dict[str, Column]


def pack_column(values: Array) -> dict[str, Any]:
    return {"dtype": values.dtype.str, "shape": list(values.shape), "data": values.tobytes()}


def leaves(table: Array, prefix: str = "") -> Iterator[tuple[str, Array]]:
    """A view of each plain field of a record array, under its dotted name."""
    for name in table.dtype.names or ():
        if table[name].dtype.names:
            yield from leaves(table[name], f"{prefix}{name}.")
        else:
            yield prefix + name, table[name]


def pack_columns(table: Array) -> dict[str, Any]:
    return {name: pack_column(values) for name, values in leaves(table)}


def unpack_columns(columns: Columns, table: Array, title: str) -> None:
    """Fill `table`. A field that the file lacks, or the end of one that grew, keeps its value."""
    fields = dict(leaves(table))
    for name, column in columns.items():
        if name not in fields:
            raise Impossible(f"{title}.{name} is unknown, and may be from a newer Vidya")
        field, values = fields[name], column.values(f"{title}.{name}")
        same_rows = values.ndim == field.ndim and values.shape[: table.ndim] == table.shape
        fits = same_rows and all(np.less_equal(values.shape, field.shape))
        if not fits or not np.can_cast(values.dtype, field.dtype):
            raise Impossible(f"{title}.{name} has the wrong type or shape")
        corner: Any = (..., *map(slice, values.shape))
        field[corner] = values


def expect(holds: Any, complaint: str) -> None:
    if not np.all(holds):
        raise Impossible(complaint)


def expect_within(name: str, values: Any, least: Any, most: Any) -> None:
    """NaN is within no range."""
    expect((least <= values) & (values <= most), f"{name} is out of range")


def ranges_of(dtype: np.dtype[Any], prefix: str = "") -> Iterator[tuple[str, Within]]:
    """Those that a record's fields declare, under their dotted names."""
    yield from ((prefix + name, within) for name, within in RANGES.get(dtype, {}).items())
    for name in dtype.names or ():
        yield from ranges_of(dtype[name].base, f"{prefix}{name}.")


def check_table(title: str, table: Any, **limits: Any) -> None:
    """Check each field against the range that it declares, or else for being a sane number."""
    ranges = dict(ranges_of(table.dtype))
    for name, values in leaves(np.asarray(table)):
        if name in ranges:
            ends = (limits[end] if isinstance(end, str) else end for end in ranges[name])
            expect_within(f"{title}.{name}", values, *ends)
        elif values.dtype.kind == "f":
            expect(np.isfinite(values), f"{title}.{name} is not a number")
            expect_within(f"{title}.{name}", values, -HUGE, HUGE)
        elif values.dtype == np.int64:
            expect_within(f"{title}.{name}", values, -1, MOST_COUNTED)  # -1 is nobody
