"""A living clan's fire drives off the beasts that hunt Jivas, unless they come as a pack."""

from vidya.beings.animals.acts import step_toward
from vidya.beings.occupancy import first_at
from vidya.beings.rules import JIVAS
from vidya.beings.state import NOBODY, Doing, Life
from vidya.core.intrinsics import lowest_bit, wide
from vidya.core.jit import inline, kernel
from vidya.world.cells import square_around

FIRE_GAP = 3  # ticks between looks round each fire


@kernel
def tend_fires(life: Life) -> None:
    beasts = 0
    for layer in range(len(life.species)):
        beasts |= (life.species[layer].hunts >> JIVAS & 1) << layer
    for clan in range(len(life.clans) if beasts else 0):
        camp, radius = life.clans[clan], life.rules[clan].clans.fire_range
        if camp.alive == 0 or radius == 0:
            continue
        rows, columns = square_around(life.world, camp.camp_x, camp.camp_y, radius)
        for y in rows:
            for x in columns:
                there = life.world.cells[y, x].occupants & beasts
                if there:
                    _scare(life, lowest_bit(there), x, y, x - camp.camp_x, y - camp.camp_y)


@inline
def _scare(life: Life, layer: int, x: int, y: int, dx: int, dy: int) -> None:
    """(dx, dy) leads away from the fire. The step takes the place of the animal's next turn."""
    slot = first_at(life, layer, x, y)
    while slot != NOBODY:
        animal = life.animals[layer, slot]
        scared, slot = slot, wide(animal.place.next)
        fresh = animal.place.moved < life.clock.tick and not life.species[layer].rooted
        if animal.quarry == 0 and fresh:
            step_toward(life, layer, scared, x + (dx if dx or dy else 1), y + dy, Doing.FLEE)
