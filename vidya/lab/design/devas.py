"""A researcher's own Deva, packed for a sweep."""

import pickle
from typing import NamedTuple, Self, cast

from vidya.analysis.python_deva import Deva
from vidya.core.fingerprint import fingerprint
from vidya.core.own_function import label_of
from vidya.lab.design.packing import packed


class PackedDeva(NamedTuple):
    label: str  # ends in brackets, unlike any bot's name
    fingerprint: str
    pickled: bytes

    @classmethod
    def of(cls, deva: Deva) -> Self:
        label = label_of(deva)
        pickled = packed(deva, f"The Deva {label}", "view")
        return cls(label, fingerprint(deva), pickled)

    def labelled(self, label: str) -> Self:
        return self._replace(label=label)

    def fresh(self) -> Deva:
        return cast(Deva, pickle.loads(self.pickled))
