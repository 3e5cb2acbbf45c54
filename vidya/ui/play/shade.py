"""The shadows in a Jiva's square, which melt from step to step."""

import numpy as np
from scipy import ndimage

from vidya.core.records import Array
from vidya.game.views.jivas import XY
from vidya.game.views.sight import Clarity, SightView
from vidya.mind.square import MIDDLE

SPAN = 2 * MIDDLE + 1  # cells, with the Jiva in the middle
DETAIL = 2  # texels to a cell's side
TEXELS = DETAIL * SPAN, DETAIL * SPAN, 2
ROUNDING = 0.8  # texels of blur, which take the corners off the cells
MELT_SECONDS = 0.25


class Shade:
    def __init__(self) -> None:
        self.corner: XY = 0, 0
        self._before = self._after = np.zeros(TEXELS, np.float32)
        self._sight: SightView | None = None
        self._since = 0.0

    def cover(self, sight: SightView, seconds: float) -> Array:
        """[y, x, layer] from `corner`, in bytes: how far out of sight, and how far unknown."""
        shown = self._sight
        if not (
            shown and shown.corner == sight.corner and np.array_equal(shown.clarity, sight.clarity)
        ):
            self._turn_to(sight, seconds)
        return (255 * self._blend(seconds)).astype(np.uint8)

    def _blend(self, seconds: float) -> Array:
        melted = min(1.0, (seconds - self._since) / MELT_SECONDS)
        return self._before + melted * (self._after - self._before)

    def _turn_to(self, sight: SightView, seconds: float) -> None:
        margin = (SPAN - len(sight.clarity)) // 2
        clarity = np.pad(sight.clarity, margin, "edge").repeat(DETAIL, 0).repeat(DETAIL, 1)
        after = np.dstack([clarity != Clarity.SEEN, clarity == Clarity.UNKNOWN]).astype(np.float32)
        after = ndimage.gaussian_filter(after, ROUNDING, axes=(0, 1))
        left, top = sight.corner[0] - margin, sight.corner[1] - margin
        shift = DETAIL * (self.corner[1] - top), DETAIL * (self.corner[0] - left), 0
        before = ndimage.shift(self._blend(seconds), shift, order=0, mode="nearest")
        self._before, self._after = before if self._sight else after, after
        self.corner, self._sight, self._since = (left, top), sight, seconds
