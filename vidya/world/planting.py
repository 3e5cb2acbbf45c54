"""Scattering plants, springs and rocks over the ground."""

import numpy as np
from scipy import ndimage

from vidya.core.records import Array

GROVE_RADIUS = 3
TRIES_EACH = 30


def plant_cover(rng: np.random.Generator, free: Array, share: float) -> Array:
    """A mask of about `share` of the free cells."""
    return np.asarray(free & (rng.random(free.shape) < share))


def plant_groves(
    rng: np.random.Generator, free: Array, blocked: Array, count: int, grove: int
) -> Array:
    """A mask of `count` free cells in groves, each with open ground all round it.

    Fewer are planted where there is no such room.
    """
    room = free & ~ndimage.binary_dilation(blocked, np.ones((3, 3)))
    planted = np.zeros(free.shape, bool)
    centres = rng.permutation(np.argwhere(room))[: TRIES_EACH * count]
    for centre in centres:
        near = centre + rng.integers(-GROVE_RADIUS, GROVE_RADIUS + 1, (TRIES_EACH, 2))
        wanted = min(grove, count)
        for y, x in [centre, *np.clip(near, 0, np.array(free.shape) - 1)] if room[*centre] else []:
            if wanted and room[y, x]:
                planted[y, x] = True
                room[max(0, y - 1) : y + 2, max(0, x - 1) : x + 2] = False
                wanted, count = wanted - 1, count - 1
        if count == 0:
            break
    return planted


def largest_region(walkable: Array) -> Array:
    """A mask of the largest area in which every cell can be walked to from every other."""
    regions, _ = ndimage.label(walkable)
    return np.asarray(regions == 1 + np.bincount(regions[walkable] - 1, minlength=1).argmax())
