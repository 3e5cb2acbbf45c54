"""Dots that glide from one generation's places to the next."""

import numpy as np
from scipy.spatial import KDTree

from vidya.core.records import Array


class Slide:
    """Places are [dot, xy], in cells."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._slid = seconds, 1.0
        self._starts = self._ends = np.zeros((0, 2))

    @property
    def share(self) -> float:
        """Of the way, from 0 to 1, eased."""
        return 1 - (1 - self._slid) ** 3

    @property
    def places(self) -> Array:
        return np.asarray(self._ends + (1 - self.share) * (self._starts - self._ends))

    def advance(self, seconds: float) -> None:
        self._slid = min(1, self._slid + seconds / self._seconds)

    def begin(self, ends: Array, starts: Array | None = None) -> None:
        """Without `starts`, each dot comes from the nearest of those now shown."""
        if starts is None:
            shown = self.places
            starts = shown[KDTree(shown).query(ends)[1]] if len(shown) else ends
        self._starts, self._ends, self._slid = starts, ends, 0.0
