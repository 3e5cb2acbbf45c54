"""Reading, using and walking over cells."""

import numpy as np

from vidya.core.intrinsics import pick, wide
from vidya.core.jit import inline
from vidya.core.records import Array
from vidya.core.rng import scramble
from vidya.world.state import Cell, World

# The eight neighbours, clockwise from the east. Arrays, since numba indexes a tuple with a jump.
STEP_X = np.array([1, 1, 0, -1, -1, -1, 0, 1])
STEP_Y = np.array([0, 1, 1, 1, 0, -1, -1, -1])


@inline
def kind_of(cell: Cell, tick: int) -> int:
    return wide(pick(tick < cell.until, cell.passing, cell.lasting))


@inline
def cover(cell: Cell, kind: int, until: int) -> None:
    """Show `kind` on a cell for a time."""
    cell.passing, cell.until, cell.served = kind, until, 0


@inline
def take_serving(world: World, cell: Cell, tick: int) -> None:
    """Use what is on a cell once. Its last serving clears a carcass, or leaves a plant spent."""
    kind = world.kinds[kind_of(cell, tick)]
    if kind.servings == 0:
        return
    cell.served += 1
    if cell.served < kind.servings:
        return
    regrown = tick + kind.lasts
    if kind.delay > 0:
        regrown += wide(scramble(np.uint64(tick)) >> np.uint64(1)) % (kind.delay + 1)
    cover(cell, kind.spent, tick if tick < cell.until else regrown)


@inline
def is_open(world: World, x: int, y: int) -> bool:
    height, width = world.cells.shape
    inside = 0 <= x < width and 0 <= y < height
    return inside and not world.kinds[world.cells[y, x].lasting].blocks


@inline
def can_step(world: World, x: int, y: int, way: int) -> bool:
    return bool(world.cells[y, x].exits >> way & 1)


def mark_exits(world: World) -> None:
    """Call whenever lasting kinds change. Nobody squeezes between two blocked cells."""
    height, width = world.cells.shape
    clear = np.pad(~world.kinds["blocks"][world.cells["lasting"]], 1)

    def beside(dx: int, dy: int) -> Array:
        return clear[1 + dy :, 1 + dx :][:height, :width]

    exits = np.zeros((height, width), np.uint8)
    for way, (dx, dy) in enumerate(zip(STEP_X.tolist(), STEP_Y.tolist(), strict=True)):
        exits |= (beside(dx, dy) & (beside(dx, 0) | beside(0, dy))).view(np.uint8) << way
    world.cells["exits"][:] = exits.view(np.int8)


@inline
def way_toward(dx: int, dy: int) -> int:
    """The one of the eight ways that is nearest the direction (dx, dy)."""
    if 2 * abs(dy) < abs(dx):
        return 0 if dx > 0 else 4
    if 2 * abs(dx) < abs(dy):
        return 2 if dy > 0 else 6
    if dy > 0:
        return 1 if dx > 0 else 3
    return 7 if dx > 0 else 5


@inline
def open_way_near(world: World, x: int, y: int, way: int, side: int) -> int:
    """`way`, or the nearest open way within a right angle, trying `side` (±1) first. Else -1."""
    for swerve in (0, 1, -1, 2, -2):
        tried = (way + side * swerve) & 7
        if can_step(world, x, y, tried):
            return tried
    return -1


@inline
def square_around(world: World, x: int, y: int, radius: int) -> tuple[range, range]:
    """The rows and the columns within `radius` of (x, y) that are on the map."""
    height, width = world.cells.shape
    rows = range(max(0, y - radius), min(height, y + radius + 1))
    return rows, range(max(0, x - radius), min(width, x + radius + 1))
