"""An animal's action: the step that takes it where it has chosen to go."""

from vidya.beings.animals.senses import CLOSE, Senses
from vidya.beings.occupancy import move
from vidya.beings.rules import Species
from vidya.beings.state import Animal, Doing, Life
from vidya.core.intrinsics import wide
from vidya.core.jit import inline, kernel
from vidya.core.rng import below, uniform
from vidya.world.cells import STEP_X, STEP_Y, can_step, open_way_near, way_toward

STAY = -1
WANDER_TRIES = 6


@inline
def act(life: Life, layer: int, slot: int, doing: int, senses: Senses) -> None:
    species, animal, tick = life.species[layer], life.animals[layer, slot], life.clock.tick
    ticks = species.run_pace if doing == Doing.FLEE or doing == Doing.HUNT else species.pace
    way, burn = _way_for(life, species, animal, doing, senses), species.burn
    if way != STAY and not species.rooted:
        move(life, layer, life.animals[layer], slot, STEP_X[way], STEP_Y[way], ticks)
        animal.way = way
    elif doing == Doing.REST or doing == Doing.LURK:
        burn *= species.rest_burn
    animal.doing, animal.due = doing, tick + ticks
    animal.energy -= burn
    if life.world.cells[animal.place.y, animal.place.x].to_water <= 1:
        animal.drank = tick


@kernel
def step_toward(life: Life, layer: int, slot: int, x: int, y: int, doing: Doing) -> None:
    """A running step that takes the place of the animal's own choice, and burns nothing."""
    animal, ticks = life.animals[layer, slot], life.species[layer].run_pace
    dx, dy = x - animal.place.x, y - animal.place.y
    side = 2 * below(life.clock.animal_stream, 2) - 1
    way = open_way_near(life.world, animal.place.x, animal.place.y, way_toward(dx, dy), side)
    if way != STAY and (dx or dy):
        move(life, layer, life.animals[layer], slot, STEP_X[way], STEP_Y[way], ticks)
        animal.way = way
    animal.doing, animal.due = doing, life.clock.tick + ticks


@inline
def _way_for(life: Life, species: Species, animal: Animal, doing: int, senses: Senses) -> int:
    if doing == Doing.WANDER:
        return _wandering_way(life, species, animal)
    if doing == Doing.REST:
        return STAY
    if doing == Doing.DRINK:
        return _way_to_water(life, animal)
    if doing == Doing.FLEE:
        cornered = senses.threat.dx == 0 and senses.threat.dy == 0
        way = wide(animal.way) if cornered else way_toward(-senses.threat.dx, -senses.threat.dy)
    else:
        goal = senses.food if doing == Doing.GRAZE else senses.prey
        goal = senses.company if doing == Doing.FOLLOW else goal
        goal = senses.haunt if doing == Doing.LURK else goal
        if max(abs(goal.dx), abs(goal.dy)) <= (CLOSE if doing == Doing.LURK else species.reach):
            return STAY
        way = way_toward(goal.dx, goal.dy)
    side = 2 * below(life.clock.animal_stream, 2) - 1
    return open_way_near(life.world, animal.place.x, animal.place.y, way, side)


@inline
def _wandering_way(life: Life, species: Species, animal: Animal) -> int:
    stream = life.clock.animal_stream
    keeps_on = species.persistence > 0 and uniform(stream) < species.persistence
    way = wide(animal.way) if keeps_on else below(stream, 8)
    for _ in range(WANDER_TRIES):
        if can_step(life.world, animal.place.x, animal.place.y, way):
            return way
        way = below(stream, 8)
    return STAY


@inline
def _way_to_water(life: Life, animal: Animal) -> int:
    x, y, cells = animal.place.x, animal.place.y, life.world.cells
    start = below(life.clock.animal_stream, 8)
    for turn in range(8):
        way = (start + turn) & 7
        if not can_step(life.world, x, y, way):
            continue
        if cells[y + STEP_Y[way], x + STEP_X[way]].to_water < cells[y, x].to_water:
            return way
    return STAY
