"""Machine operations that numba lacks."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numba import types
from numba.extending import intrinsic

Number = TypeVar("Number", int, float)

wide = cast(Callable[[Any], int], np.int64)
"""A number as a 64-bit integer. In numba, `int` leaves a small integer small."""


def _lowest_bit(_context: Any, _bits: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), emit


lowest_bit: Any = intrinsic(_lowest_bit)
"""The position of the lowest set bit of an integer. For compiled code only."""


def _pick(typing: Any, _condition: Any, if_true: Any, if_false: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        chosen = builder.select(*arguments)
        chosen.set_metadata("unpredictable", builder.module.add_metadata([]))
        return chosen

    number = typing.unify_types(types.unliteral(if_true), types.unliteral(if_false))
    return number(types.boolean, number, number), emit


pick = cast(Callable[[Any, Number, Number], Number], intrinsic(_pick))
"""`pick(condition, if_true, if_false)` with no jump, for choices too random to predict."""
