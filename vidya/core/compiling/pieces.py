"""What compiling passes around.

numba first translates each kernel alone, for one set of argument types. Then each kernel that is
not inline becomes a piece of machine code, together with the inline ones that it reaches.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

KERNELS: set[Callable[..., Any]] = set()
INLINE: set[Callable[..., Any]] = set()  # those of them that are merged into their callers


class Call(NamedTuple):
    """A kernel, with the types of its arguments."""

    symbol: str  # made from those, and from all the code that it reaches
    name: str  # its module and its own name
    arguments: tuple[Any, ...]  # each a form, from `forms.py`, or a pickled numba type


class Result(NamedTuple):
    """How Python reads what a kernel returns."""

    layout: str  # for `struct`
    tuple_class: type[Any] | None


class Translation(NamedTuple):
    bitcode: bytes
    calls: list[Call]
    result: Result | None  # none for a record or an array


class Piece(NamedTuple):
    code: bytes  # an object file
    needs: list[str]  # the symbols of the pieces that it calls
    result: Result | None
