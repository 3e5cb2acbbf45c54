"""An animal's action and its upkeep: move, eat, then die or perhaps breed."""

from vidya.beings.animals.herds import exposure, kill, spawn
from vidya.beings.animals.senses import Senses, nearest_food
from vidya.beings.jivas.body import suffer_bite
from vidya.beings.places import Sighting, first_at, move, nearest_being
from vidya.beings.rules import JIVAS, Species
from vidya.beings.state import NOBODY, Animal, Doing, Life
from vidya.core.bits import wide
from vidya.core.jit import inline
from vidya.core.rng import below, uniform
from vidya.world.cells import (
    STEP_X,
    STEP_Y,
    can_step,
    open_way_near,
    take_serving,
    way_toward,
)

STAY = -1
WANDER_TRIES = 6
DEADLY_THIRST = 4  # times `thirst_ticks`
BITE_RESPITE = 3  # times `meal_ticks`, before a biter moves again


@inline
def act(life: Life, layer: int, slot: int, doing: Doing, senses: Senses) -> None:
    species, animal, tick = life.species[layer], life.animals[layer, slot], life.clock.tick
    ticks = species.run_pace if doing == Doing.FLEE or doing == Doing.HUNT else species.pace
    way = _way_for(life, species, animal, doing, senses)
    if way != STAY:
        move(life, layer, life.animals[layer], slot, STEP_X[way], STEP_Y[way], ticks)
        animal.way = way
    animal.doing, animal.due = doing, tick + ticks
    animal.energy -= species.burn
    if life.world.cells[animal.place.y, animal.place.x].to_water <= 1:
        animal.drank = tick
    if doing != Doing.FLEE and animal.energy < species.appetite:
        _feed(life, species, animal)
    if _is_spent(species, animal, tick):
        kill(life, layer, slot)
    elif _will_breed(life, layer, animal):
        animal.energy /= 2
        spawn(life, layer, animal.place.x, animal.place.y, animal.energy)


@inline
def _way_for(life: Life, species: Species, animal: Animal, doing: Doing, senses: Senses) -> int:
    if doing == Doing.WANDER:
        return _wandering_way(life, species, animal)
    if doing == Doing.DRINK:
        return _way_to_water(life, animal)
    if doing == Doing.FLEE:
        cornered = senses.threat.dx == 0 and senses.threat.dy == 0
        way = wide(animal.way) if cornered else way_toward(-senses.threat.dx, -senses.threat.dy)
    else:
        goal = senses.food if doing == Doing.GRAZE else senses.prey
        goal = senses.company if doing == Doing.FOLLOW else goal
        if max(abs(goal.dx), abs(goal.dy)) <= species.reach:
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


@inline
def _feed(life: Life, species: Species, animal: Animal) -> None:
    """Eat what is within reach, or else attack the prey that is."""
    world, place, tick = life.world, animal.place, life.clock.tick
    if species.eats:
        food = nearest_food(world, place, species.reach, species, tick)
        if food.layer != NOBODY:
            take_serving(world, world.cells[place.y + food.dy, place.x + food.dx], tick)
            animal.energy += species.graze_gain
            animal.doing, animal.due = Doing.EAT, animal.due + species.meal_ticks
            return
    if species.hunts:
        prey = nearest_being(world, place.x, place.y, species.reach, species.hunts, tick & 1)
        if prey.layer != NOBODY:
            _attack(life, species, animal, prey)


@inline
def _attack(life: Life, species: Species, animal: Animal, prey: Sighting) -> None:
    """A miss costs a meal's time, in which the prey gets away."""
    animal.due += species.meal_ticks
    chance = species.catch_chance
    if prey.layer != JIVAS:
        chance *= (1 - life.species[prey.layer].guard) * exposure(life, prey.layer)
    if uniform(life.clock.animal_stream) >= chance:
        return
    slot = first_at(life, prey.layer, animal.place.x + prey.dx, animal.place.y + prey.dy)
    if prey.layer == JIVAS:
        suffer_bite(life, slot, species.kind, species.bite)
        animal.energy += species.graze_gain
        animal.due += BITE_RESPITE * species.meal_ticks
    else:
        kill(life, prey.layer, slot)
        animal.energy += species.prey_gain
    animal.doing = Doing.EAT


@inline
def _is_spent(species: Species, animal: Animal, tick: int) -> bool:
    parched = tick - animal.drank > DEADLY_THIRST * species.thirst_ticks
    return animal.energy < species.starves_below or parched or tick - animal.born > species.lifespan


@inline
def _will_breed(life: Life, layer: int, animal: Animal) -> bool:
    """The chance falls to nothing as the species fills its room."""
    species, alive = life.species[layer], life.herds[layer].alive
    if animal.energy < species.breed_energy or alive >= species.limit:
        return False
    return uniform(life.clock.animal_stream) < species.breed_chance * (1 - alive / species.room)
