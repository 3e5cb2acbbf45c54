"""The packs that a hardship brings: one for each clan, which hunts it until the hardship passes."""

import math

from vidya.beings.animals.acts import step_toward
from vidya.beings.animals.births import add_newcomer
from vidya.beings.animals.turns import feed_all
from vidya.beings.herds import remove
from vidya.beings.state import NOBODY, Animal, Doing, Life, slots_of
from vidya.core.jit import inline, kernel
from vidya.core.rng import uniform
from vidya.sim.state import State
from vidya.world.cells import is_open
from vidya.world.hardships import Hardship
from vidya.world.state import FAR

ARRIVAL_RANGE = 24  # cells from a camp
ARRIVAL_TRIES = 40
SCENT = 40  # cells


@kernel
def bring_packs(state: State, hardship: Hardship) -> None:
    """A fraction of an animal is the chance of one more, which is the same for every clan."""
    life, stream, layer = state.life, state.status.weather_stream, hardship.pack
    size = int(hardship.pack_size + uniform(stream))
    for clan in range(len(life.clans)):
        camp, wanted = life.clans[clan], size if life.clans[clan].alive > 0 else 0
        for _ in range(ARRIVAL_TRIES * wanted):
            angle, reach = 2 * math.pi * uniform(stream), ARRIVAL_RANGE * (1 - uniform(stream) / 2)
            x = camp.camp_x + round(reach * math.cos(angle))
            y = camp.camp_y + round(reach * math.sin(angle))
            has_room = life.herds[layer].alive < life.species[layer].limit
            if wanted > 0 and has_room and _is_mainland(life, x, y, camp.camp_x, camp.camp_y):
                slot = add_newcomer(life, state.animal_minds, layer, x, y)
                life.animals[layer, slot].quarry = clan + 1
                wanted -= 1


@inline
def _is_mainland(life: Life, x: int, y: int, camp_x: int, camp_y: int) -> bool:
    """Open ground, and no islet: like the camp, it has a way to water or it has none."""
    cells = life.world.cells
    return is_open(life.world, x, y) and (
        (cells[y, x].to_water == FAR) == (cells[camp_y, camp_x].to_water == FAR)
    )


@kernel
def drive_packs(life: Life, layer: int) -> None:
    """Each that is due and scents its quarry takes its turn now, and so skips its ordinary one."""
    count = 0
    for slot in range(life.herds[layer].used):
        animal = life.animals[layer, slot]
        if animal.alive and animal.quarry > 0 and animal.due <= life.clock.tick:
            prey = _nearest_unguarded(life, animal)
            if prey != NOBODY:
                place = life.jivas[prey].place
                step_toward(life, layer, slot, place.x, place.y, Doing.HUNT)
                life.turns[count] = slot
                count += max(abs(place.x - animal.place.x), abs(place.y - animal.place.y)) <= 1
    feed_all(life, layer, life.turns[:count])


@inline
def _nearest_unguarded(life: Life, animal: Animal) -> int:
    nearest, least = NOBODY, SCENT + 1
    for slot in slots_of(life, animal.quarry - 1):
        jiva = life.jivas[slot]
        gap = max(abs(jiva.place.x - animal.place.x), abs(jiva.place.y - animal.place.y))
        if jiva.alive and jiva.guarded_until <= life.clock.tick and gap < least:
            nearest, least = slot, gap
    return nearest


@kernel
def send_packs_away(life: Life, layer: int) -> None:
    for slot in range(life.herds[layer].used):
        if life.animals[layer, slot].alive and life.animals[layer, slot].quarry > 0:
            remove(life, layer, slot)
