"""A researcher's own Deva, packed so that every run gets a fresh copy, on any worker."""

import inspect
import pickle
from typing import NamedTuple, Self, cast

import cloudpickle

from vidya.analysis.python_deva import Deva
from vidya.core.fingerprint import fingerprint
from vidya.core.own_function import label_of
from vidya.errors import VidyaError


class PackedDeva(NamedTuple):
    label: str  # ends in brackets, unlike any bot's name
    fingerprint: str
    pickled: bytes

    @classmethod
    def of(cls, deva: Deva) -> Self:
        label = label_of(deva)
        try:
            inspect.signature(deva).bind("view")
        except TypeError:
            raise VidyaError(f"The Deva {label} must take one argument, the view.") from None
        try:
            pickled = cloudpickle.dumps(deva)
        except (pickle.PicklingError, TypeError, ValueError) as error:
            raise VidyaError(f"The Deva {label} cannot be sent to a worker: {error}.") from None
        return cls(label, fingerprint(deva), pickled)

    def labelled(self, label: str) -> Self:
        return self._replace(label=label)

    def fresh(self) -> Deva:
        return cast(Deva, pickle.loads(self.pickled))
