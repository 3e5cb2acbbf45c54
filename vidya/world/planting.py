"""Scattering plants, springs and rocks over the ground."""

import numpy as np
from scipy import ndimage

from vidya.core.records import Array
from vidya.world.terrain import highest

GROVE_RADIUS = 3
TRIES_EACH = 30
RIDGE_ROOM = (9, 19)  # rows and columns of free ground around a ridge
RIDGE_GAP = 22  # cells between the middles of two


def plant_cover(rng: np.random.Generator, free: Array, share: float) -> Array:
    """A mask of `share` of the free cells, evenly spread: a wood has few thickets or gaps."""
    chance = rng.random(free.shape)
    return highest(chance - ndimage.gaussian_filter(chance, 0.55), free, share * free.sum())


def plant_ridges(rng: np.random.Generator, free: Array, count: int) -> Array:
    """A mask of up to `count` bowed walls that run east and west, with a way round both ends."""
    planted = np.zeros(free.shape, bool)
    room = ndimage.minimum_filter(free, RIDGE_ROOM, mode="constant")
    for y, x in rng.permutation(np.argwhere(room))[: TRIES_EACH * count]:
        if count and room[y, x]:
            down, across = _ridge(rng)
            planted[y + down, x + across] = True
            rows, columns = (slice(max(0, at - RIDGE_GAP), at + RIDGE_GAP) for at in (y, x))
            room[rows, columns], count = False, count - 1
    return planted


def _ridge(rng: np.random.Generator) -> tuple[Array, Array]:
    """Rows and columns about its middle. It is two cells thick, and tapers to one at its ends."""
    across = np.arange(-rng.integers(6, 9), rng.integers(7, 10))
    bow = 2 + rng.uniform(-0.2, 0.2) * across - rng.uniform(0.02, 0.055) * across**2
    down = np.rint(bow).astype(int)
    thick = down > ndimage.minimum_filter1d(down, 3)  # a step needs two cells to stay joined
    thick[3:-3] = True
    return np.append(down, down[thick] - 1), np.append(across, across[thick])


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
