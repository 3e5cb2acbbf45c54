"""The shadows in a Jiva's square, which melt from step to step."""

import numpy as np
from scipy import ndimage

from vidya.core.records import Array
from vidya.game.sight import Clarity, SightView
from vidya.game.views import XY
from vidya.mind.square import MIDDLE

SIDE = 2 * MIDDLE + 1  # cells, with the Jiva in the middle
MELT_SECONDS = 0.25


class Shade:
    def __init__(self) -> None:
        self.corner: XY = 0, 0
        self._before = self._after = np.zeros((SIDE, SIDE, 2), np.float32)
        self._sight: SightView | None = None
        self._since = 0.0

    def cover(self, sight: SightView, seconds: float) -> Array:
        """[y, x, layer] from `corner`: how far each cell is out of sight, and how far unknown."""
        if sight is not self._sight:
            self._turn_to(sight, seconds)
        return self._blend(seconds)

    def _blend(self, seconds: float) -> Array:
        melted = min(1.0, (seconds - self._since) / MELT_SECONDS)
        return self._before + melted * (self._after - self._before)

    def _turn_to(self, sight: SightView, seconds: float) -> None:
        margin = (SIDE - len(sight.clarity)) // 2
        clarity = np.pad(sight.clarity, margin, "edge")
        after = np.dstack([clarity != Clarity.SEEN, clarity == Clarity.UNKNOWN]).astype(np.float32)
        left, top = sight.corner[0] - margin, sight.corner[1] - margin
        shift = self.corner[1] - top, self.corner[0] - left, 0
        before = ndimage.shift(self._blend(seconds), shift, order=0, mode="nearest")
        self._before, self._after = before if self._sight else after, after
        self.corner, self._sight, self._since = (left, top), sight, seconds
