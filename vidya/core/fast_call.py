"""Calling an entry point again and again with the same bundles, which are then packed once."""

from collections.abc import Callable
from operator import is_
from typing import Any, Self


class FastCall:
    """For one entry point, which takes bundles and then numbers that keep their types.

    A pickle or a deep copy starts afresh.
    """

    _known: tuple[list[Any], Callable[..., Any]] | None = None  # bundles, and a call bound to them

    def call(self, entry: Any, *arguments: Any) -> Any:
        known = self._known
        if not known or not all(map(is_, known[0], arguments)):
            bundles = [each for each in arguments if isinstance(each, tuple)]
            known = self._known = bundles, entry.bound_to(len(bundles), *arguments)
        return known[1](*arguments[len(known[0]) :])

    def __reduce__(self) -> tuple[type[Self], tuple[()]]:
        return type(self), ()
