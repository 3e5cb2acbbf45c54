"""Making threads take turns with an object. Kernels release the GIL, and check nothing."""

import threading
from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Protocol, Self, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Turns:
    """A lock that its holder may take again. A pickle or a deep copy of it is a new one."""

    def __init__(self) -> None:
        self.lock = threading.RLock()

    def __reduce__(self) -> tuple[type[Self], tuple[()]]:
        return type(self), ()


class Shared(Protocol):
    @property
    def turns(self) -> Turns: ...


def in_turn(
    call: Callable[Concatenate[Any, Arguments], Result],
) -> Callable[Concatenate[Any, Arguments], Result]:
    """For a method or a function whose first argument has `turns`."""

    @wraps(call)
    def waiting(self: Shared, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        with self.turns.lock:
            return call(self, *args, **kwargs)

    return waiting
