"""Walking distances over the whole map."""

import numpy as np

from vidya.core.intrinsics import wide
from vidya.core.jit import entry, kernel
from vidya.core.records import Array
from vidya.world.cells import STEP_X, STEP_Y, can_step
from vidya.world.state import FAR, World


@kernel
def spread(world: World, distances: Array, queue: Array) -> None:
    """Fill `distances[y, x]` outward from its zeros; the rest must be FAR. `queue` is as large."""
    height, width = world.cells.shape
    done = queued = 0
    for y in range(height):
        for x in range(width):
            if distances[y, x] == 0:
                queue[queued] = y * width + x
                queued += 1
    while done < queued:
        y, x = divmod(wide(queue[done]), width)
        done += 1
        for way in range(8):
            to_x, to_y = x + STEP_X[way], y + STEP_Y[way]
            if can_step(world, x, y, way) and distances[to_y, to_x] == FAR:
                distances[to_y, to_x] = min(distances[y, x] + 1, FAR - 1)
                queue[queued] = to_y * width + to_x
                queued += 1


_spread = entry(spread)


def distances_from(world: World, sources: Array) -> Array:
    """Steps from each cell to the nearest true cell of `sources`, or FAR."""
    distances = np.where(sources, 0, FAR).astype(np.int16)
    _spread(world, distances, np.empty(distances.size, np.int32))
    return distances
