"""Who is where. Each cell chains its beings of each layer: one for each species, one for Jivas."""

from typing import NamedTuple

from vidya.beings.state import NOBODY, Animal, Jiva, Life
from vidya.core.intrinsics import lowest_bit, pick, prefetch, wide
from vidya.core.jit import inline
from vidya.core.records import Rows
from vidya.world.cells import square_around
from vidya.world.state import Cell, World

Beings = Rows[Animal] | Rows[Jiva]
CACHED_CELLS = 250_000
CELLS_A_LINE = 64 // Cell.dtype.itemsize  # of the processor's cache


class Sighting(NamedTuple):
    layer: int  # NOBODY if nothing was seen
    dx: int
    dy: int


@inline
def first_at(life: Life, layer: int, x: int, y: int) -> int:
    """The slot of the layer's first being in a cell, or NOBODY."""
    return wide(life.first[min(layer, len(life.species)), y, x])


@inline
def _set_first(life: Life, layer: int, x: int, y: int, slot: int) -> None:
    life.first[min(layer, len(life.species)), y, x] = slot


@inline
def _enter(life: Life, layer: int, beings: Beings, slot: int, x: int, y: int) -> None:
    """Head the cell's chain. Where a link has no neighbour to go to, it is written to oneself."""
    place, after = beings[slot].place, first_at(life, layer, x, y)
    beings[pick(after == NOBODY, slot, after)].place.previous = slot
    place.x, place.y, place.previous, place.next = x, y, NOBODY, after
    _set_first(life, layer, x, y, slot)
    life.world.cells[y, x].occupants |= 1 << layer


@inline
def leave(life: Life, layer: int, beings: Beings, slot: int) -> None:
    place = beings[slot].place
    x, y, before, after = place.x, place.y, place.previous, place.next
    beings[pick(before == NOBODY, slot, before)].place.next = after
    beings[pick(after == NOBODY, slot, after)].place.previous = before
    first = pick(before == NOBODY, after, first_at(life, layer, x, y))
    _set_first(life, layer, x, y, first)
    life.world.cells[y, x].occupants &= ~(wide(first == NOBODY) << layer)


@inline
def appear(life: Life, layer: int, beings: Beings, slot: int, x: int, y: int) -> None:
    place = beings[slot].place
    place.from_x, place.from_y = x, y
    place.moved = place.arrives = life.clock.tick
    _enter(life, layer, beings, slot, x, y)


@inline
def move(life: Life, layer: int, beings: Beings, slot: int, dx: int, dy: int, ticks: int) -> None:
    place, tick = beings[slot].place, life.clock.tick
    x, y = place.x, place.y
    leave(life, layer, beings, slot)
    place.from_x, place.from_y, place.moved, place.arrives = x, y, tick, tick + ticks
    _enter(life, layer, beings, slot, x + dx, y + dy)


@inline
def is_vast(life: Life) -> bool:
    """Whether the map outgrows the cache, so that beings would mostly wait for memory."""
    return life.world.cells.size > CACHED_CELLS


@inline
def prefetch_around(life: Life, layer: int, x: int, y: int, radius: int) -> None:
    """Ask early for the memory that a being here will read to look around and take a step."""
    rows, columns = square_around(life.world, x, y, radius)
    for row in rows:
        for column in range(columns.start, columns.stop + CELLS_A_LINE - 1, CELLS_A_LINE):
            prefetch(life.world.cells[row, column:])
        if abs(row - y) <= 1:
            prefetch(life.first[min(layer, len(life.species)), row, x:])


@inline
def nearest_being(
    world: World, from_x: int, from_y: int, radius: int, layers: int, tie: int
) -> Sighting:
    """The nearest being of `layers`. Of equals, the last wins if `tie` is 1, else the first."""
    nearest, least = Sighting(NOBODY, 0, 0), 1 << 30
    rows, columns = square_around(world, from_x, from_y, radius)
    for y in rows:
        for x in columns:
            present = world.cells[y, x].occupants & layers
            if present:
                dx, dy = x - from_x, y - from_y
                if dx * dx + dy * dy < least + tie:
                    nearest, least = Sighting(lowest_bit(present), dx, dy), dx * dx + dy * dy
    return nearest
