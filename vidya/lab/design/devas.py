"""A researcher's own Deva, packed so that every run gets a fresh copy, on any worker."""

import inspect
import pickle
from functools import partial
from typing import Any, NamedTuple, Self, cast

import cloudpickle

from vidya.analysis.python_deva import Deva
from vidya.errors import VidyaError
from vidya.lab.design.fingerprint import fingerprint


class PackedDeva(NamedTuple):
    label: str  # ends in brackets, unlike any bot's name
    fingerprint: str
    pickled: bytes

    @classmethod
    def of(cls, deva: Deva) -> Self:
        label = _label(deva)
        try:
            inspect.signature(deva).bind("view")
        except TypeError:
            raise VidyaError(f"The Deva {label} must take one argument, the view.") from None
        try:
            pickled = cloudpickle.dumps(deva)
        except (pickle.PicklingError, TypeError, ValueError) as error:
            raise VidyaError(f"The Deva {label} cannot be sent to a worker: {error}.") from None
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
