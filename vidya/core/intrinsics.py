"""Machine operations that numba lacks. All but `wide` are for compiled code only.

Their instructions are in `compiling/operations.py`.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np

WORD = 64  # bits
Number = TypeVar("Number", int, float)

wide = cast(Callable[[Any], int], np.int64)
"""A number as a 64-bit integer. In numba, `int` leaves a small integer small."""


def lowest_bit(bits: Any) -> int:
    """The position of the lowest set bit of an integer."""
    raise NotImplementedError


def pick(condition: Any, if_true: Number, if_false: Number) -> Number:
    """A choice with no jump, for those that are too random to predict."""
    raise NotImplementedError


def fill_where(array: Any, start: int, bits: Any, value: Any) -> None:
    """Set `array[start + i]` to `value`, for each of the 64 bits that is 1."""
    raise NotImplementedError


def prefetch(array: Any) -> None:
    """Start bringing the start of an array into the processor's cache."""
    raise NotImplementedError


def call_foreign(address: int, record: Any) -> None:
    """Call a user's function, from `compiling/foreign.py`. An error goes on up to Python."""
    raise NotImplementedError
