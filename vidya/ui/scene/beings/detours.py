"""The game knows no huts or fires, so beings who cross one are drawn going round it."""

import numpy as np
from scipy.spatial import KDTree

from vidya.core.records import Array
from vidya.ui.scene.ground.camps import HUT_SCALES, Camp
from vidya.ui.scene.sprites.figures import CELL_X, CELL_Y, FEET_IN_CELL, PLACE

# Half the width and the depth, in cells, of the ellipses that feet stay out of.
HUT, FIRE = (1.22, 0.62), (1.0, 0.6)
MIDDLE = np.subtract(FEET_IN_CELL, (0, 0.15))  # of such an ellipse, in its cell
REACH = 3  # cells from it of anyone who is on it, or stepping off it


class Detours:
    def __init__(self, camps: list[Camp], shape: tuple[int, ...]) -> None:
        obstacles = [(camp.fire, FIRE) for camp in camps] + [
            (hut, (scale * HUT[0], scale * HUT[1]))
            for camp in camps
            for hut, scale in zip(camp.huts, HUT_SCALES, strict=False)
        ]
        self._middles = np.reshape([cell for cell, _ in obstacles], (-1, 2)) + MIDDLE
        self._radii = np.reshape([radii for _, radii in obstacles], (-1, 2))
        self._near = np.zeros(shape, bool)
        for (x, y), _ in obstacles:
            self._near[max(0, y - REACH) : y + REACH + 1, max(0, x - REACH) : x + REACH + 1] = True
        self._tree = KDTree(self._middles)

    def steer(self, figures: Array) -> None:
        """Move each figure that is inside an ellipse straight out to its rim."""
        near = self._near[figures[:, CELL_Y].astype(int), figures[:, CELL_X].astype(int)]
        if near.any():
            places = figures[near, PLACE]
            nearest = self._tree.query(places)[1]
            middles = self._middles[nearest]
            offsets = places - middles + (0, 1e-4)  # so that the very middle has a way out
            depths = np.hypot(*(offsets / self._radii[nearest]).T)
            figures[near, PLACE] += offsets * np.maximum(1 / depths - 1, 0)[:, None]
