"""Machine operations that numba lacks. All but `wide` are for compiled code only."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

WORD = 64  # bits
Number = TypeVar("Number", int, float)

wide = cast(Callable[[Any], int], np.int64)
"""A number as a 64-bit integer. In numba, `int` leaves a small integer small."""


def _lowest_bit(_context: Any, _bits: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), emit


lowest_bit: Any = intrinsic(_lowest_bit)
"""The position of the lowest set bit of an integer."""


def _pick(typing: Any, _condition: Any, if_true: Any, if_false: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        chosen = builder.select(*arguments)
        chosen.set_metadata("unpredictable", builder.module.add_metadata([]))
        return chosen

    number = typing.unify_types(types.unliteral(if_true), types.unliteral(if_false))
    return number(types.boolean, number, number), emit


pick = cast(Callable[[Any, Number, Number], Number], intrinsic(_pick))
"""`pick(condition, if_true, if_false)` with no jump, for choices too random to predict."""


def _fill_where(_typing: Any, array: Any, _start: Any, _bits: Any, _value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        values, start, bits, value = arguments
        data = context.make_array(signature.args[0])(context, builder, values).data
        row = ir.VectorType(value.type, WORD)
        address = builder.bitcast(builder.gep(data, [start]), row.as_pointer())
        first = ir.IntType(32)(0)
        one = builder.insert_element(row(None), value, first)
        copies = builder.shuffle_vector(one, one, ir.VectorType(first.type, WORD)(None))
        chosen = builder.bitcast(bits, ir.VectorType(ir.IntType(1), WORD))
        before = builder.load(address, typ=row, align=1)
        builder.store(builder.select(chosen, copies, before), address, align=1)
        return context.get_dummy_value()

    return types.none(array, types.int64, types.int64, array.dtype), emit


fill_where: Any = intrinsic(_fill_where)
"""`fill_where(array, start, bits, value)` sets `array[start + i]` for each of 64 bits that is 1."""


def _prefetch(_typing: Any, array: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        address, word = builder.bitcast(data, cgutils.voidptr_t), cgutils.int32_t
        kind = ir.FunctionType(ir.VoidType(), [address.type, word, word, word])
        hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(hint, [address, word(0), word(3), word(1)])  # to read, to keep, as data
        return context.get_dummy_value()

    return types.none(array), emit


prefetch: Any = intrinsic(_prefetch)
"""Start bringing the start of an array into the processor's cache."""
