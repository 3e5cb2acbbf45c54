"""What goes into a kernel's machine code: every function and constant that it reaches."""

import hashlib
import sys
from collections.abc import Callable, Iterable, Iterator
from enum import EnumType
from functools import cache
from types import CodeType, FunctionType, ModuleType
from typing import Any, NamedTuple, get_args

import numpy as np

from vidya.core.compiling.pieces import INLINE
from vidya.core.fingerprint import enclosed_by

_KNOWN_BY_VERSION = {"numba", "numpy", "llvmlite", *sys.stdlib_module_names}


class Ingredient(NamedTuple):
    """One function, without its comments, its file's name and its line numbers."""

    text: str  # a key made from its code, and the values of the names that it uses
    callees: list[FunctionType]


class Ingredients:
    """Functions and constants, as they stand when each is first looked at."""

    def __init__(self) -> None:
        self.of = cache(_ingredient_of)
        self.digest = cache(self._digest)

    def reached_from(self, root: Callable[..., Any]) -> list[Any]:
        found: dict[Any, None] = {}
        waiting: list[Any] = [root]
        while waiting:
            if (function := waiting.pop()) not in found:
                found[function] = None
                waiting += self.of(function).callees
        return list(found)

    def _digest(self, root: Callable[..., Any]) -> str:
        return key_of(self.of(each).text for each in self.reached_from(root))

    def symbol(self, function: Callable[..., Any], types: Iterable[str]) -> str:
        """The name of its machine code, for arguments of these types."""
        return f"{function.__name__.strip('<>')}-{key_of([self.digest(function), *types])}"


def key_of(texts: Iterable[str]) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:24]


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
        value = getattr(value, "py_func", value)
        if isinstance(value, FunctionType):
            if value.__globals__["__name__"].partition(".")[0] not in _KNOWN_BY_VERSION:
                callees.append(value)
            return full_name(value)
        if isinstance(value, ModuleType) and value.__name__.partition(".")[0] in _KNOWN_BY_VERSION:
            return value.__name__
        if isinstance(value, ModuleType):
            return describe_used(vars(value))
        if isinstance(value, tuple):
            return f"{type(value).__name__}{[*map(describe, value)]}"
        return _describe_constant(value)

    def describe_used(space: dict[str, Any]) -> str:
        return str({name: describe(space[name]) for name in names if name in space})

    enclosed = tuple(enclosed_by(function).values())
    values = describe((function.__defaults__, enclosed)), describe_used(function.__globals__)
    marks = function in INLINE, _describe_hint(return_hint(function))
    return Ingredient(key_of([_describe_code(code), *values, str(marks)]), callees)


def return_hint(function: Callable[..., Any]) -> Any:
    return function.__annotations__.get("return", Any)


def _describe_hint(hint: Any) -> str:
    """A kernel returns the type that it declares."""
    members = get_args(hint) or (hint.__annotations__.values() if hasattr(hint, "_fields") else ())
    return f"{_describe_constant(hint)}{[*map(_describe_hint, members)]}"


def _describe_constant(value: Any) -> str:
    if isinstance(value, np.ndarray):
        return f"{value.dtype}{value.shape}{value.tobytes().hex()}"
    if isinstance(value, EnumType):
        return f"{full_name(value)}{[*value.__members__.items()]}"
    if isinstance(value, type):
        return f"{full_name(value)}{getattr(value, '_fields', '')}"
    return repr(value)


@cache
def _describe_code(code: CodeType) -> str:
    constants = [
        _describe_code(each) if isinstance(each, CodeType) else each for each in code.co_consts
    ]
    return f"{code.co_code.hex()}{constants}{code.co_names}{code.co_varnames}"


def full_name(definition: Any) -> str:
    return f"{definition.__module__}.{definition.__qualname__}"
