"""Walking distances over the whole map."""

import numpy as np

from vidya.core.intrinsics import wide
from vidya.core.jit import entry, inline, kernel
from vidya.core.records import Array
from vidya.world.cells import STEP_X, STEP_Y, can_step, square_around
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


@inline
def downhill(world: World, distances: Array, x: int, y: int, steps: int) -> tuple[int, int]:
    """The cell so many steps along a shortest walk to the zeros, or the last open one before."""
    x, y = wide(x), wide(y)
    for _ in range(steps):
        for way in (0, 2, 4, 6, 1, 3, 5, 7):
            to_x, to_y = x + STEP_X[way], y + STEP_Y[way]
            if can_step(world, x, y, way) and distances[to_y, to_x] < distances[y, x]:
                x, y = to_x, to_y
                break
    return x, y


@kernel
def source_of(world: World, distances: Array, x: int, y: int) -> tuple[int, int]:
    """The zero that the shortest walk from a cell leads to. The cell must not be FAR."""
    x, y = downhill(world, distances, x, y, distances[y, x])
    rows, columns = square_around(world, x, y, 1)
    for row in rows:
        for column in columns:
            if distances[row, column] == 0:
                return column, row
    return x, y


_spread = entry(spread)


def distances_from(world: World, sources: Array) -> Array:
    """Steps from each cell to the nearest true cell of `sources`, or FAR."""
    distances = np.where(sources, 0, FAR).astype(np.int16)
    _spread(world, distances, np.empty(distances.size, np.int32))
    return distances
