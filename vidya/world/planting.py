"""Scattering plants, springs and rocks over the ground."""

from collections.abc import Iterator

import numpy as np

from vidya.core.records import Array
from vidya.world.grids import blurred, dilated, regions_of, with_room
from vidya.world.terrain import highest

GROVE_RADIUS = 3
TRIES_EACH = 30
RIDGE_ROOM = (9, 19)  # rows and columns of free ground around a ridge
RIDGE_GAP = 22  # cells between the middles of two


def plant_cover(rng: np.random.Generator, free: Array, share: float) -> Array:
    """A mask of `share` of the free cells, evenly spread: a wood has few thickets or gaps."""
    chance = rng.random(free.shape)
    return highest(chance - blurred(chance, 0.55, "symmetric"), free, share * free.sum())


def plant_ridges(rng: np.random.Generator, free: Array, count: int) -> Array:
    """A mask of up to `count` bowed walls that run east and west, with a way round both ends."""
    planted = np.zeros(free.shape, bool)
    room = with_room(free, *RIDGE_ROOM)
    for y, x in _some_cells(rng, room, TRIES_EACH * count):
        if count and room[y, x]:
            down, across = _ridge(rng)
            planted[y + down, x + across] = True
            rows, columns = (slice(max(0, at - RIDGE_GAP), at + RIDGE_GAP) for at in (y, x))
            room[rows, columns], count = False, count - 1
    return planted


def _some_cells(rng: np.random.Generator, mask: Array, most: int) -> Iterator[tuple[int, int]]:
    """Rows and columns, in random order."""
    cells = rng.permutation(np.flatnonzero(mask))[:most]
    return (divmod(cell, mask.shape[1]) for cell in cells.tolist())


def _ridge(rng: np.random.Generator) -> tuple[Array, Array]:
    """Rows and columns about its middle. It is two cells thick, and tapers to one at its ends."""
    across = np.arange(-rng.integers(6, 9), rng.integers(7, 10))
    bow = 2 + rng.uniform(-0.2, 0.2) * across - rng.uniform(0.02, 0.055) * across**2
    down = np.rint(bow).astype(int)
    ends = np.pad(down, 1, "edge")
    thick = down > np.minimum(ends[:-2], ends[2:])  # a step needs two cells to stay joined
    thick[3:-3] = True
    return np.append(down, down[thick] - 1), np.append(across, across[thick])


def plant_groves(
    rng: np.random.Generator, free: Array, blocked: Array, count: int, grove: int
) -> Array:
    """A mask of `count` free cells in groves, each with open ground all round it.

    Fewer are planted where there is no such room.
    """
    room = free & ~dilated(blocked)
    planted, (height, width) = np.zeros(free.shape, bool), free.shape
    for row, column in _some_cells(rng, room, TRIES_EACH * count):
        offsets = rng.integers(-GROVE_RADIUS, GROVE_RADIUS + 1, (TRIES_EACH, 2))
        wanted = min(grove, count) if room[row, column] else 0
        for down, across in [(0, 0), *offsets.tolist()]:
            if wanted == 0:
                break
            y, x = min(max(row + down, 0), height - 1), min(max(column + across, 0), width - 1)
            if room[y, x]:
                planted[y, x] = True
                room[max(0, y - 1) : y + 2, max(0, x - 1) : x + 2] = False
                wanted, count = wanted - 1, count - 1
        if count == 0:
            break
    return planted


def largest_region(walkable: Array) -> Array:
    """A mask of the largest area in which every cell can be walked to from every other."""
    regions = regions_of(walkable)
    return np.asarray(regions == 1 + np.bincount(regions[walkable] - 1, minlength=1).argmax())
