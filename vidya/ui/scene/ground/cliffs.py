"""Cliffs. They are drawn only over cells that nobody can walk on: the sea, and runs of rock."""

import numpy as np
from scipy import ndimage

from vidya.core.records import Array
from vidya.ui.scene.ground.coast import Coast
from vidya.ui.scene.ground.fields import CLEARANCE, Layer, blurred, enlarged, kept_to

LEAST_CRAG = 8  # rocks that touch; fewer are boulders
HEIGHT = 2  # cells
SLOPE = 9  # cells
REACH = 8  # cells from a rock within which it can change the fields


def crags_among(rocks: Array) -> Array:
    runs, _ = ndimage.label(rocks, np.ones((3, 3)))
    return np.asarray(rocks & (np.bincount(runs.ravel()) >= LEAST_CRAG)[runs])


def tops_of(crags: Array) -> Array:
    """The cells of crags that lie behind their faces."""
    return np.asarray(crags & _from_south(crags, 1) & _from_south(crags, HEIGHT))


def crag_fields(crags: Array, detail: int) -> Array:
    """[y, x, field]: cells into the face and into the whole."""
    if not crags.any():
        return np.full((detail * crags.shape[0], detail * crags.shape[1], 2), -1, np.float16)
    along = ndimage.minimum_filter1d(ndimage.maximum_filter1d(crags, 3, axis=0), 5, axis=1)
    smooth = np.where(
        ndimage.maximum_filter(along, 5), blurred(crags, (0.55, 1.7)), blurred(crags, 0.62)
    )
    whole = enlarged(kept_to(crags, 1.8 * (smooth - 0.41), CLEARANCE), detail)
    face = np.minimum(whole, -_from_south(whole, round((HEIGHT + 0.25) * detail)))
    return np.dstack([face, whole]).astype(np.float16)


def highland_behind(crags: Array) -> Array:
    """A share that fades northward from the faces of crags that run east and west."""
    ledges = ndimage.minimum_filter1d(ndimage.maximum_filter1d(crags, 2, axis=0), 3, axis=1)
    slope = sum(
        _from_south(ledges, rows) * min(1 - rows / SLOPE, rows / 2) for rows in range(SLOPE)
    )
    return blurred(np.asarray(slope) / 1.3, (0.8, 1.2))


def bluff_layer(coast: Coast, detail: int) -> Layer:
    low = np.clip(0.5 - 4 * coast.bluff, 0, None)  # keeps a face off the beaches
    brink = kept_to(coast.brink > 0, coast.brink + 0.25, CLEARANCE)
    above, below = (enlarged(field - low, detail) for field in (brink, -coast.sea))
    face = np.minimum(above, below)
    needed = (coast.bluff > 0.03) & (coast.brink > -1.5) & (coast.sea < 1)
    return Layer.of([face, np.full_like(face, -1)], needed)


def _from_south(field: Array, rows: int) -> Array:
    """Each row takes the values of the one so many below it."""
    return field.take(np.arange(len(field)) + rows, axis=0, mode="clip")
