"""Record types: one class declares a numpy dtype for numba and field types for mypy."""

from collections.abc import Iterator
from operator import itemgetter, setitem
from typing import (
    Annotated,
    Any,
    ClassVar,
    NamedTuple,
    Protocol,
    Self,
    TypeVar,
    cast,
    get_args,
    overload,
)

import numpy as np
from numpy.typing import NDArray

# Small integers are all signed: numba turns arithmetic that mixes signs into floating point.
Bool = Annotated[bool, np.bool_]
I8 = Annotated[int, np.int8]
I16 = Annotated[int, np.int16]
I32 = Annotated[int, np.int32]
I64 = Annotated[int, np.int64]
U64 = Annotated[np.uint64, np.uint64]
F32 = Annotated[float, np.float32]
F64 = Annotated[float, np.float64]

Array = NDArray[Any]
Row = TypeVar("Row", covariant=True)


class Within(NamedTuple):
    """A field's range, which loading checks. A text names a limit that depends on the game."""

    least: Any
    most: Any


HUGE = 1e30  # no real amount comes near, and sums of such stay finite
MOST_COUNTED = 2**60
ANY = Within(-np.inf, np.inf)  # for a field that is no index, or that has a check of its own
KindNumber = Annotated[I8, Within(0, "last_kind")]
X = Annotated[I16, Within(0, "last_x")]
Y = Annotated[I16, Within(0, "last_y")]
Counter = Annotated[I64, Within(0, MOST_COUNTED)]
Tick = Annotated[I32, ANY]
RANGES: dict[np.dtype[Any], dict[str, Within]] = {}  # of each record type's fields


class Rows(Protocol[Row]):
    """A one-dimensional record array. A field's name selects its column."""

    @overload
    def __getitem__(self, index: int, /) -> Row: ...
    @overload
    def __getitem__(self, index: slice, /) -> Self: ...
    @overload
    def __getitem__(self, index: str, /) -> Array: ...
    def __iter__(self) -> Iterator[Row]: ...
    def __len__(self) -> int: ...


class Grid(Protocol[Row]):
    """A two-dimensional record array."""

    @property
    def shape(self) -> tuple[int, int]: ...
    @property
    def size(self) -> int: ...
    @overload
    def __getitem__(self, index: tuple[int, slice], /) -> Rows[Row]: ...
    @overload
    def __getitem__(self, index: tuple[int, int], /) -> Row: ...
    @overload
    def __getitem__(self, index: int, /) -> Rows[Row]: ...
    @overload
    def __getitem__(self, index: str, /) -> Array: ...


class Fields(np.void):  # type: ignore[misc]
    """A record as Python sees it. Properties read its fields five times faster than `np.record`."""


def _field_property(name: str) -> property:
    return property(itemgetter(name), lambda record, value: setitem(record, name, value))


class Record:
    """Annotate fields as `I32`, as another record, or as `Annotated[Array, dtype, length]`.

    A small saved integer also declares its range, as in `Annotated[I8, Within(0, 7)]`.
    """

    dtype: ClassVar[np.dtype[Any]]

    def __init_subclass__(cls) -> None:
        fields, ranges = [], {}
        for name, hint in cls.__annotations__.items():
            if hasattr(np.void, name):
                raise TypeError(f"{cls.__name__}.{name} would be hidden by numpy's own attribute")
            setattr(Fields, name, _field_property(name))
            notes = list(get_args(hint)[1:] or [hint.dtype])
            if isinstance(notes[-1], Within):
                ranges[name] = notes.pop()
            fields.append((name, *notes))
        cls.dtype = np.dtype((Fields, fields))
        RANGES[cls.dtype] = ranges

    @classmethod
    def one(cls, **values: Any) -> Self:
        """A single record, zero but for `values`."""
        return cast(Self, fill(cls.rows(1)[0], **values))

    @classmethod
    def rows(cls, count: int) -> Rows[Self]:
        return cast(Rows[Self], np.zeros(count, cls.dtype))

    @classmethod
    def grid(cls, height: int, width: int) -> Grid[Self]:
        return cast(Grid[Self], np.zeros((height, width), cls.dtype))


def fill(record: Any, **values: Any) -> Any:
    """Set fields of a record by name, and return it."""
    for name, value in values.items():
        record[name] = value
    return record
