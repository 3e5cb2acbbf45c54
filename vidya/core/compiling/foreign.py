"""Compiling a user's function apart from the engine, which then calls it by its address.

Such a function takes one record. It is compiled as ordinary numba code, with its indices checked,
and is never kept on disk.
"""

from collections.abc import Callable
from typing import Any, NoReturn

import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from vidya.core.compiling import calling
from vidya.core.compiling.translating import NO_WRAPPERS, register_kernels

_kept: list[object] = []  # an address must stay valid for as long as the process lives


def checked(function: Any) -> Any:
    register_kernels()
    return numba.njit(boundscheck=True, **NO_WRAPPERS)(function)


def address_of(compiled: Any, complain: Callable[[BaseException], NoReturn]) -> int:
    """For numba's result of compiling a function of one record. `complain` gets what it raises."""

    def leave_error(error: BaseException) -> None:
        try:
            complain(error)
        except BaseException as complaint:
            calling.foreign.error = complaint

    def guard(_typing: Any, _pointer: Any) -> Any:
        def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            record = builder.bitcast(arguments[0], context.get_value_type(*compiled.signature.args))
            context.add_linking_libs([compiled.library])
            status, _ = context.call_internal_no_propagate(
                builder, compiled.fndesc, compiled.signature, [record]
            )
            with cgutils.if_unlikely(builder, status.is_error):
                _emit_complaint(context, builder, status, leave_error)
            return builder.zext(status.is_error, cgutils.int32_t)

        return types.int32(types.voidptr), emit

    guarded = intrinsic(guard)
    function = numba.cfunc(types.int32(types.voidptr))(lambda pointer: guarded(pointer))
    _kept.append((function, leave_error))
    return int(function.address)


def _emit_complaint(context: Any, builder: Any, status: Any, complain: object) -> None:
    """Take Python's pending error, and hand it to `complain`."""
    python = context.get_python_api(builder)
    held = python.gil_ensure()
    context.call_conv.raise_error(builder, python, status)
    parts = [cgutils.alloca_once(builder, python.pyobj) for _ in ("type", "error", "traceback")]
    for name in ("PyErr_Fetch", "PyErr_NormalizeException"):
        shape = ir.FunctionType(ir.VoidType(), [part.type for part in parts])
        builder.call(cgutils.get_or_insert_function(builder.module, shape, name), parts)
    handler = context.add_dynamic_addr(builder, id(complain), info="complain")
    error = builder.load(parts[1])
    python.decref(python.call_function_objargs(builder.bitcast(handler, python.pyobj), [error]))
    for part in parts:
        python.decref(builder.load(part))
    python.gil_release(held)
