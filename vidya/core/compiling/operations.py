"""The instructions for each function in `vidya/core/intrinsics.py`."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import infer_global, make_intrinsic_template

from vidya.core import intrinsics

_FOREIGN = ir.FunctionType(cgutils.int32_t, [cgutils.voidptr_t])  # it returns 1 if it has failed


def _stands_for(stub: Callable[..., Any]) -> Callable[[Any], Any]:
    def register(definition: Any) -> Any:
        template = make_intrinsic_template(stub, definition, stub.__name__, kwargs={})
        infer_global(stub, types.Function(template))
        return definition

    return register


@_stands_for(intrinsics.lowest_bit)
def _lowest_bit(_context: Any, _bits: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), emit


@_stands_for(intrinsics.pick)
def _pick(typing: Any, _condition: Any, if_true: Any, if_false: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        chosen = builder.select(*arguments)
        chosen.set_metadata("unpredictable", builder.module.add_metadata([]))
        return chosen

    number = typing.unify_types(types.unliteral(if_true), types.unliteral(if_false))
    return number(types.boolean, number, number), emit


@_stands_for(intrinsics.fill_where)
def _fill_where(_typing: Any, array: Any, _start: Any, _bits: Any, _value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        values, start, bits, value = arguments
        data = context.make_array(signature.args[0])(context, builder, values).data
        row = ir.VectorType(value.type, intrinsics.WORD)
        address = builder.bitcast(builder.gep(data, [start]), row.as_pointer())
        first = ir.IntType(32)(0)
        one = builder.insert_element(row(None), value, first)
        copies = builder.shuffle_vector(one, one, ir.VectorType(first.type, intrinsics.WORD)(None))
        chosen = builder.bitcast(bits, ir.VectorType(ir.IntType(1), intrinsics.WORD))
        before = builder.load(address, typ=row, align=1)
        builder.store(builder.select(chosen, copies, before), address, align=1)
        return context.get_dummy_value()

    return types.none(array, types.int64, types.int64, array.dtype), emit


@_stands_for(intrinsics.prefetch)
def _prefetch(_typing: Any, array: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        address, word = builder.bitcast(data, cgutils.voidptr_t), cgutils.int32_t
        kind = ir.FunctionType(ir.VoidType(), [address.type, word, word, word])
        hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(hint, [address, word(0), word(3), word(1)])  # to read, to keep, as data
        return context.get_dummy_value()

    return types.none(array), emit


@_stands_for(intrinsics.call_foreign)
def _call_foreign(_typing: Any, _address: Any, record: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        function = builder.inttoptr(arguments[0], _FOREIGN.as_pointer())
        failed = builder.call(function, [builder.bitcast(arguments[1], cgutils.voidptr_t)])
        with cgutils.if_unlikely(builder, cgutils.is_not_null(builder, failed)):
            context.call_conv.return_exc(builder)
        return context.get_dummy_value()

    return types.none(types.int64, record), emit
