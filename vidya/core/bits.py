"""Integer operations that numba lacks."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numba import types
from numba.extending import intrinsic

wide = cast(Callable[[Any], int], np.int64)
"""A number as a 64-bit integer. In numba, `int` leaves a small integer small."""


def _lowest_bit(_context: Any, _bits: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), emit


lowest_bit: Any = intrinsic(_lowest_bit)
"""The position of the lowest set bit of an integer. For compiled code only."""
