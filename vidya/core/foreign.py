"""Compiling a user's function apart from the engine, which then calls it by its address.

Such a function takes one record. It is compiled as ordinary numba code, with its indices checked,
and is never kept on disk.
"""

from collections.abc import Callable
from typing import Any, NoReturn, cast

import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

_NOT_FOR_PYTHON = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
checked = cast(Callable[[Any], Any], numba.njit(boundscheck=True, **_NOT_FOR_PYTHON))

_SHAPE = ir.FunctionType(cgutils.int32_t, [cgutils.voidptr_t])  # 1 if it has set a Python error
_kept: list[object] = []  # an address must stay valid for as long as the process lives


def _call_foreign(_typing: Any, _address: Any, record: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        function = builder.inttoptr(arguments[0], _SHAPE.as_pointer())
        failed = builder.call(function, [builder.bitcast(arguments[1], cgutils.voidptr_t)])
        with cgutils.if_unlikely(builder, cgutils.is_not_null(builder, failed)):
            context.call_conv.return_exc(builder)
        return context.get_dummy_value()

    return types.none(types.int64, record), emit


call_foreign = cast(Callable[[int, Any], None], intrinsic(_call_foreign))
"""`call_foreign(address, record)`, for kernels. An error goes on up to Python."""


def address_of(compiled: Any, complain: Callable[[BaseException], NoReturn]) -> int:
    """For numba's result of compiling a function of one record. `complain` gets what it raises."""

    def guard(_typing: Any, _pointer: Any) -> Any:
        def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            record = builder.bitcast(arguments[0], context.get_value_type(*compiled.signature.args))
            context.add_linking_libs([compiled.library])
            status, _ = context.call_internal_no_propagate(
                builder, compiled.fndesc, compiled.signature, [record]
            )
            with cgutils.if_unlikely(builder, status.is_error):
                _emit_complaint(context, builder, status, complain)
            return builder.zext(status.is_error, cgutils.int32_t)

        return types.int32(types.voidptr), emit

    guarded = intrinsic(guard)
    function = numba.cfunc(types.int32(types.voidptr))(lambda pointer: guarded(pointer))
    _kept.append((function, complain))
    return int(function.address)


def _emit_complaint(context: Any, builder: Any, status: Any, complain: object) -> None:
    """Hand the error to `complain`, and leave what that raises as Python's pending error."""
    python = context.get_python_api(builder)
    held = python.gil_ensure()
    context.call_conv.raise_error(builder, python, status)
    parts = [cgutils.alloca_once(builder, python.pyobj) for _ in ("type", "error", "traceback")]
    for name in ("PyErr_Fetch", "PyErr_NormalizeException"):
        shape = ir.FunctionType(ir.VoidType(), [part.type for part in parts])
        builder.call(cgutils.get_or_insert_function(builder.module, shape, name), parts)
    handler = context.add_dynamic_addr(builder, id(complain), info="complain")
    python.call_function_objargs(builder.bitcast(handler, python.pyobj), [builder.load(parts[1])])
    for part in parts:
        python.decref(builder.load(part))
    python.gil_release(held)
