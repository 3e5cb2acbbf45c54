"""The ways to compile a function."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar, cast

import numba
from numba import types
from numba.core import event
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin, register_jitable

from vidya.core.cache import DiskCache
from vidya.core.compiler import OPTIONS, compile_part

Function = TypeVar("Function", bound=Callable[..., Any])

TRANSLATING = 0.8  # of the time to compile; the rest goes on making machine code
_COMPILING = "vidya:compile"
_functions: set[Callable[..., Any]] = set()


def _widened(argument: Any) -> Any:
    if isinstance(argument, types.Integer) and argument.signed:
        return types.int64
    return types.float64 if isinstance(argument, types.Float) else types.unliteral(argument)


def _register(function: Function, forceinline: bool) -> Function:
    """Let compiled code call `function`, with every number passed as 64 bits.

    Left to itself, numba compiles a function again for each constant and each width of integer
    that it is called with, which doubles the first start.
    """
    _functions.add(function)

    @cache
    def compiled(arguments: Any) -> Any:
        with event.trigger_event(_COMPILING, function):
            return compile_part(function, arguments, forceinline)

    def signature_for(_template: Any, arguments: Any, _keywords: Any) -> Any:
        return compiled(tuple(map(_widened, arguments))).signature

    def emit_call(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        result = compiled(signature.args)
        context.add_linking_libs([result.library])
        return context.call_internal(builder, result.fndesc, signature, arguments)

    members = {"key": staticmethod(function), "generic": signature_for}
    infer_global(function, types.Function(type(function.__name__, (AbstractTemplate,), members)))
    lower_builtin(function, types.VarArg(types.Any))(emit_call)
    return function


def kernel(function: Function) -> Function:
    """Compile a function for other compiled code to call."""
    return _register(function, forceinline=False)


def inline(function: Function) -> Function:
    """A kernel that is merged into its callers, for hot loops."""
    return _register(function, forceinline=True)


def accessor(function: Function) -> Function:
    """A kernel that returns a record by reference, which numba can do only by pasting it in."""
    return cast(Function, register_jitable(inline="always", **OPTIONS)(function))


def entry(function: Function) -> Function:
    """Compile a function for Python to call. It is cached on disk and releases the GIL."""
    dispatcher = numba.njit(nogil=True, **OPTIONS)(function)
    dispatcher._cache = DiskCache(function)
    return cast(Function, dispatcher)


class _Progress(event.Listener):  # type: ignore[misc]
    def __init__(self, report: Callable[[float], None]) -> None:
        self.report = report
        self.compiled: set[Callable[..., Any]] = set()

    def on_start(self, event: Any) -> None:
        self.report(TRANSLATING * len(self.compiled) / len(_functions))

    def on_end(self, event: Any) -> None:
        self.compiled.add(event.data)


@contextmanager
def watch_compiling(report: Callable[[float], None]) -> Iterator[None]:
    """Call `report` with the share done while kernels compile. A cache hit is silent."""
    with event.install_listener(_COMPILING, _Progress(report)):
        yield
