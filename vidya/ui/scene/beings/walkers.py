"""Beings between two ticks."""

from typing import NamedTuple, Self

import numpy as np

from vidya.core.records import Array
from vidya.ui.scene.sprites.figures import DY, GAIT, PHASE, PLACE, SCALE, figures_on

ELBOW_ROOM = 0.6  # cells, so that those who share a cell do not hide each other
BOB = 0.07  # cells


class Walkers(NamedTuple):
    arrived: Array  # figures, where their steps end
    step: Array  # [walker, 2] cells
    moved: Array  # the tick when the step began
    ticks: Array  # that it takes

    @classmethod
    def of(cls, place: Array, chance: Array, eastward: Array) -> Self:
        """Each faces the way of its last step, or `eastward` if that was due north or south."""
        x, y, moved = place["x"], place["y"], place["moved"]
        step = np.stack([x - place["from_x"], y - place["from_y"]], axis=1).astype(np.float32)
        figures = figures_on(x, y, 0)
        figures[:, PLACE] += ELBOW_ROOM * (chance[:, :2] - 0.5)
        figures[:, PHASE] = chance[:, 3]
        figures[np.where(step[:, 0] == 0, eastward, step[:, 0]) < 0, SCALE] = -1
        return cls(figures, step, moved.copy(), np.maximum(place["arrives"] - moved, 1))

    def at(self, now: float) -> Array:
        """Their figures at a tick and a fraction."""
        left = np.minimum((now - self.moved) / self.ticks - 1, 0)
        figures = self.arrived.copy()
        figures[:, PLACE] += self.step * left[:, None]
        figures[:, GAIT] = np.sin(2 * np.pi * left)
        figures[:, DY] = BOB * np.sin(np.pi * left)
        return figures
