"""What goes into an entry point's machine code: every function and constant that it reaches."""

import sys
from collections.abc import Callable, Iterator
from enum import EnumType
from functools import cache
from types import CodeType, FunctionType, ModuleType
from typing import Any, NamedTuple

import numpy as np
from numba import types

_KNOWN_BY_VERSION = {"numba", "numpy", "llvmlite", *sys.stdlib_module_names}


class Ingredient(NamedTuple):
    """One function, without its comments, its file's name and its line numbers."""

    text: str  # its code, and the values of the names that it uses
    callees: list[FunctionType]


def ingredients_of(entry: Callable[..., Any]) -> dict[Any, Ingredient]:
    found: dict[Any, Ingredient] = {}
    waiting: list[Any] = [entry]
    while waiting:
        if (function := waiting.pop()) not in found:
            found[function] = _ingredient_of(function)
            waiting += found[function].callees
    return found


def describe_type(numba_type: Any) -> str:
    """numba's name for a record holds its layout, but that of a named tuple lacks its fields."""
    if isinstance(numba_type, types.BaseNamedTuple):
        members = [*map(describe_type, numba_type.types)]
        return f"{_full_name(numba_type.instance_class)}{numba_type.fields}{members}"
    return str(numba_type)


def names_in(code: CodeType) -> Iterator[str]:
    """The globals and attributes that code, and the code nested in it, may look up."""
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from names_in(inner)


def _ingredient_of(function: FunctionType) -> Ingredient:
    code, callees = function.__code__, list[FunctionType]()
    names = list(dict.fromkeys(names_in(code)))

    def describe(value: Any) -> str:
        value = getattr(value, "py_func", None) or getattr(
            value, "_defn", value
        )  # numba's wrappers
        if isinstance(value, FunctionType):
            if value.__globals__["__name__"].partition(".")[0] not in _KNOWN_BY_VERSION:
                callees.append(value)
            return _full_name(value)
        if isinstance(value, ModuleType) and value.__name__.partition(".")[0] in _KNOWN_BY_VERSION:
            return value.__name__
        if isinstance(value, ModuleType):
            return describe_used(vars(value))
        if isinstance(value, tuple):
            return f"{type(value).__name__}{[*map(describe, value)]}"
        return _describe_constant(value)

    def describe_used(space: dict[str, Any]) -> str:
        return str({name: describe(space[name]) for name in names if name in space})

    enclosed = tuple(cell.cell_contents for cell in function.__closure__ or ())
    values = describe((function.__defaults__, enclosed)), describe_used(function.__globals__)
    return Ingredient(f"{_describe_code(code)}{values}", callees)


def _describe_constant(value: Any) -> str:
    if isinstance(value, np.ndarray):
        return f"{value.dtype}{value.shape}{value.tobytes().hex()}"
    if isinstance(value, EnumType):
        return f"{_full_name(value)}{[*value.__members__.items()]}"
    if isinstance(value, type):
        return f"{_full_name(value)}{getattr(value, '_fields', '')}"
    return repr(value)


@cache
def _describe_code(code: CodeType) -> str:
    constants = [
        _describe_code(each) if isinstance(each, CodeType) else each for each in code.co_consts
    ]
    return f"{code.co_code.hex()}{constants}{code.co_names}{code.co_varnames}"


def _full_name(definition: Any) -> str:
    return f"{definition.__module__}.{definition.__qualname__}"
