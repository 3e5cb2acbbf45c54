"""Who is where. Each cell chains its beings of each layer: one for each species, one for Jivas."""

from typing import NamedTuple

from vidya.beings.state import NOBODY, Animal, Jiva, Life, Place
from vidya.core.bits import lowest_bit, wide
from vidya.core.jit import inline
from vidya.core.records import Rows
from vidya.world.cells import square_around
from vidya.world.state import World

Beings = Rows[Animal] | Rows[Jiva]


class Sighting(NamedTuple):
    layer: int  # NOBODY if nothing was seen
    dx: int
    dy: int


@inline
def first_at(life: Life, layer: int, x: int, y: int) -> int:
    """The slot of the layer's first being in a cell, or NOBODY."""
    return wide(life.first[min(layer, len(life.species)), y, x])


@inline
def _set_first(life: Life, layer: int, place: Place, slot: int) -> None:
    life.first[min(layer, len(life.species)), place.y, place.x] = slot


@inline
def enter(life: Life, layer: int, place: Place, slot: int) -> None:
    place.next = first_at(life, layer, place.x, place.y)
    _set_first(life, layer, place, slot)
    life.world.cells[place.y, place.x].occupants |= 1 << layer


@inline
def leave(life: Life, layer: int, beings: Beings, slot: int) -> None:
    place = beings[slot].place
    before = first_at(life, layer, place.x, place.y)
    if before == slot:
        _set_first(life, layer, place, place.next)
        if place.next == NOBODY:
            life.world.cells[place.y, place.x].occupants &= ~(1 << layer)
        return
    while beings[before].place.next != slot:
        before = beings[before].place.next
    beings[before].place.next = place.next


@inline
def appear(life: Life, layer: int, place: Place, slot: int, x: int, y: int) -> None:
    place.x = place.from_x = x
    place.y = place.from_y = y
    place.moved = place.arrives = life.clock.tick
    enter(life, layer, place, slot)


@inline
def move(life: Life, layer: int, beings: Beings, slot: int, dx: int, dy: int, ticks: int) -> None:
    place = beings[slot].place
    leave(life, layer, beings, slot)
    place.from_x, place.from_y = place.x, place.y
    place.x += dx
    place.y += dy
    place.moved, place.arrives = life.clock.tick, life.clock.tick + ticks
    enter(life, layer, place, slot)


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
