"""Calling an entry point again and again with one bundle of arrays, at a tenth of the cost."""

from collections.abc import Callable
from functools import partial
from typing import Any, Self

import numpy as np


class FastCall:
    """For one entry point, whose arguments after the first must keep their types.

    The first call with each bundle goes through numba, which checks its types. Later ones go
    straight to the machine code. A pickle or a deep copy starts afresh.
    """

    _known: tuple[object, Callable[..., Any]] | None = None  # a bundle, and the call bound to it

    def call(self, entry: Any, bundle: Any, *others: Any) -> Any:
        known = self._known
        if known and known[0] is bundle:
            return known[1](*others)
        result = entry(bundle, *others)
        compiled, *other_versions = entry.overloads.values()
        if not other_versions:  # else there is no telling which one numba chose
            self._known = bundle, partial(compiled.entry_point, _as_bytes(bundle))
        return result

    def __reduce__(self) -> tuple[type[Self], tuple[()]]:
        return type(self), ()


def _as_bytes(part: Any) -> Any:
    """The same memory. To hand numba a record, numpy would first describe its every field."""
    if isinstance(part, tuple):
        return tuple(map(_as_bytes, part))
    return np.frombuffer(part, np.uint8) if isinstance(part, np.void) else part
