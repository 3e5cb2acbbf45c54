"""The ways to compile a function."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from vidya.core.compiling.calling import Entry
from vidya.core.compiling.pieces import INLINE, KERNELS

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile a function for other compiled code to call."""
    KERNELS.add(function)
    return function


def inline(function: Function) -> Function:
    """A kernel that is merged into its callers, for hot loops."""
    INLINE.add(function)
    return kernel(function)


def entry(function: Function) -> Function:
    """Compile a function for Python to call. It releases the GIL."""
    return cast(Function, Entry(kernel(function)))
