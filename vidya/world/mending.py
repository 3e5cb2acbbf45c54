"""Bringing walking distances up to date after a few cells change, at the cost of what changes.

The result is what `spread` would give. First every distance that may have rested on the changed
cells is forgotten, and then distances spread into the gap and on through any short cut.
"""

from typing import Any, NamedTuple

import numpy as np

from vidya.core.intrinsics import wide
from vidya.core.jit import entry, inline, kernel
from vidya.core.records import Array
from vidya.world.cells import STEP_X, STEP_Y, can_step, mark_exits
from vidya.world.state import FAR, World


class Area(NamedTuple):
    """A rectangle of cells. `right` and `bottom` lie just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def grown(self, cells: int, shape: tuple[int, ...]) -> "Area":
        """On every side, as far as a grid of this shape allows."""
        left, top = max(0, self.left - cells), max(0, self.top - cells)
        return Area(
            left, top, min(shape[1], self.right + cells), min(shape[0], self.bottom + cells)
        )

    def moved(self, dx: int, dy: int) -> "Area":
        return Area(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def within(self, outer: "Area") -> "Area":
        """Counted from the corner of `outer`."""
        return self.moved(-outer.left, -outer.top)

    def scaled(self, factor: int) -> "Area":
        return Area(*(factor * edge for edge in self))


def area_of(ys: Array, xs: Array) -> Area:
    """The least that holds these cells."""
    return Area(int(xs.min()), int(ys.min()), int(xs.max()) + 1, int(ys.max()) + 1)


def mend_ways(
    world: World, changed: Area, waters: int, trails: Array, goals: Array, queue: Array
) -> None:
    """Call when lasting kinds have changed within an area.

    `waters` has a bit for each kind at which animals drink. `trails[n, y, x]` has the steps to the
    kind `goals[n]`. `queue` is as large as the map.
    """
    area, context = (changed.grown(reach, world.cells.shape) for reach in (1, 2))
    cells: Any = np.asarray(world.cells)[context.slices].copy()
    around = World(cells, world.kinds)
    mark_exits(around)
    world.cells["exits"][area.slices] = around.cells["exits"][area.within(context).slices]
    _mend_all(world, area, world.cells["to_water"], waters, trails, goals, queue)


@entry
def _mend_all(
    world: World,
    area: Area,
    to_water: Array,
    waters: int,
    trails: Array,
    goals: Array,
    queue: Array,
) -> None:
    _mend(world, to_water, waters, area, queue)
    for number in range(len(trails)):
        _mend(world, trails[number], 1 << goals[number], area, queue)


@kernel
def _mend(world: World, distances: Array, sources: int, area: Area, queue: Array) -> None:
    width, count = world.cells.shape[1], 0
    for y in range(area.top, area.bottom):
        for x in range(area.left, area.right):
            distances[y, x] = 0 if sources >> world.cells[y, x].lasting & 1 else FAR
            queue[count] = y * width + x
            count += 1
    count = _forget_onward(world, distances, queue, count)
    for place in range(count):
        y, x = divmod(wide(queue[place]), width)
        distances[y, x] = min(distances[y, x], _by_neighbours(world, distances, x, y))
    _shorten_onward(world, distances, queue, count)


@inline
def _by_neighbours(world: World, distances: Array, x: int, y: int) -> int:
    """One more than the least distance from which a step leads to this cell, or FAR."""
    height, width = world.cells.shape
    least = FAR
    for way in range(8):
        from_x, from_y = x - STEP_X[way], y - STEP_Y[way]
        if 0 <= from_x < width and 0 <= from_y < height and can_step(world, from_x, from_y, way):
            least = min(least, distances[from_y, from_x])
    return FAR if least == FAR else min(max(least, 0) + 1, FAR - 1)


@inline
def _forget_onward(world: World, distances: Array, queue: Array, count: int) -> int:
    """Add to the queue each cell that no neighbour bears out any longer. Returns its length."""
    height, width = world.cells.shape
    done = 0
    while done < count:
        from_y, from_x = divmod(wide(queue[done]), width)
        done += 1
        for way in range(8):
            x, y = from_x + STEP_X[way], from_y + STEP_Y[way]
            known = 0 <= x < width and 0 <= y < height and 0 < distances[y, x] < FAR
            if known and min(distances[y, x], FAR - 2) < _by_neighbours(world, distances, x, y):
                distances[y, x] = FAR
                queue[count] = y * width + x
                count += 1
    return count


@inline
def _shorten_onward(world: World, distances: Array, queue: Array, count: int) -> None:
    """The queue is a ring. A cell that waits in it holds `~distance`, and so is in it only once."""
    width, done = world.cells.shape[1], 0
    for place in range(count):
        y, x = divmod(wide(queue[place]), width)
        distances[y, x] = ~distances[y, x]
    while done < count:
        y, x = divmod(wide(queue[done % len(queue)]), width)
        done += 1
        distances[y, x] = ~distances[y, x]
        steps = min(max(distances[y, x], 0) + 1, FAR - 1)
        for way in range(8 if distances[y, x] < FAR else 0):
            to_x, to_y = x + STEP_X[way], y + STEP_Y[way]
            held = wide(distances[to_y, to_x]) if can_step(world, x, y, way) else 0
            if steps < max(held, ~held):
                distances[to_y, to_x] = ~steps
                if held >= 0:
                    queue[count % len(queue)] = to_y * width + to_x
                    count += 1
