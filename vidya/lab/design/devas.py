"""A researcher's own Deva, packed for a sweep."""

import pickle
from functools import partial
from typing import Any, NamedTuple, Self, cast

from vidya.analysis.python_deva import Deva
from vidya.lab.design.fingerprint import fingerprint
from vidya.lab.design.packing import packed


class PackedDeva(NamedTuple):
    label: str  # ends in brackets, unlike any bot's name
    fingerprint: str
    pickled: bytes

    @classmethod
    def of(cls, deva: Deva) -> Self:
        label = _label(deva)
        pickled = packed(deva, f"The Deva {label}", "view")
        return cls(label, fingerprint(deva), pickled)

    def fresh(self) -> Deva:
        return cast(Deva, pickle.loads(self.pickled))


def _label(deva: Any) -> str:
    arguments = []
    if isinstance(deva, partial):
        arguments = [f"{name}={_brief(value)}" for name, value in deva.keywords.items()]
        deva = deva.func
    return f"{getattr(deva, '__name__', type(deva).__name__)}({', '.join(arguments)})"


def _brief(value: Any) -> str:
    return repr(value) if isinstance(value, int | float | str | None) else "..."
