"""Births and deaths of animals. A dead animal's slot goes on a free list."""

from vidya.beings.occupancy import appear, leave
from vidya.beings.state import NOBODY, Doing, Life
from vidya.core.jit import inline
from vidya.core.rng import below
from vidya.world.cells import cover
from vidya.world.state import EDGE, FOREVER


@inline
def spawn(life: Life, layer: int, x: int, y: int, energy: float) -> int:
    """Add an animal, which first acts on a later tick. Returns its slot."""
    herd, clock = life.herds[layer], life.clock
    slot = herd.free
    if slot == NOBODY:
        slot = herd.used
        herd.used += 1
    else:
        herd.free = life.animals[layer, slot].place.next
    herd.alive += 1
    animal = life.animals[layer, slot]
    animal.id, animal.alive, animal.energy = clock.next_animal, True, energy
    animal.born = animal.drank = animal.due = clock.tick
    animal.quarry = 0
    animal.doing, animal.way = Doing.WANDER, below(clock.animal_stream, 8)
    clock.next_animal += 1
    appear(life, layer, life.animals[layer], slot, x, y)
    return slot


@inline
def remove(life: Life, layer: int, slot: int) -> None:
    herd, animal = life.herds[layer], life.animals[layer, slot]
    leave(life, layer, life.animals[layer], slot)
    animal.alive, animal.place.next = False, herd.free
    herd.alive, herd.free = herd.alive - 1, slot


@inline
def kill(life: Life, layer: int, slot: int) -> None:
    """Remove an animal, leaving its carcass if its species has one."""
    remove(life, layer, slot)
    animal = life.animals[layer, slot]
    carcass, cell = life.species[layer].carcass, life.world.cells[animal.place.y, animal.place.x]
    if carcass != EDGE and cell.until != FOREVER:
        cover(cell, carcass, life.clock.tick + life.world.kinds[carcass].lasts)


@inline
def hurt(life: Life, layer: int, slot: int) -> None:
    """An animal has survived a strike."""
    life.animals[layer, slot].hurt = True
    life.animals[layer, slot].energy -= life.species[layer].wound


@inline
def exposure(life: Life, layer: int) -> float:
    """A factor on the chance of being caught: the last few of a species are its wariest."""
    wary_below, alive = life.species[layer].wary_below, life.herds[layer].alive
    return (alive / wary_below) ** 3 if alive < wary_below else 1.0


@inline
def has_room(life: Life) -> bool:
    """Whether the array would hold a child of every living animal, and any newcomers."""
    for layer in range(len(life.herds)):
        species, alive = life.species[layer], life.herds[layer].alive
        if max(2 * (alive + species.arrivals), species.least) > life.animals.shape[1]:
            return False
    return True
