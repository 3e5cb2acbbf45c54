"""Grazing and killing."""

from vidya.beings.animals.senses import nearest_food
from vidya.beings.herds import exposure, hurt, kill
from vidya.beings.jivas.body import suffer_bite
from vidya.beings.occupancy import Sighting, first_at, nearest_being
from vidya.beings.rules import JIVAS, Species
from vidya.beings.state import NOBODY, Animal, Doing, Life
from vidya.core.jit import inline
from vidya.core.rng import uniform
from vidya.world.cells import kind_of, take_serving

BITE_RESPITE = 3  # times `meal_ticks`, before a biter moves again


@inline
def may_feed(life: Life, species: Species, animal: Animal) -> bool:
    """Whether it is hungry and calm, with something to eat on its cell or a longer reach."""
    cell = life.world.cells[animal.place.y, animal.place.x]
    at_hand = (species.eats >> kind_of(cell, life.clock.tick) & 1) | (
        species.hunts & cell.occupants
    )
    eager = (animal.doing != Doing.FLEE) & (animal.energy < species.appetite)
    return eager & ((at_hand | species.reach) != 0)


@inline
def feed(life: Life, species: Species, animal: Animal, grazes: bool, strikes: bool) -> None:
    """Eat what is within reach, or else attack the prey that is."""
    world, place, tick = life.world, animal.place, life.clock.tick
    if grazes and species.eats:
        food = nearest_food(world, place, species.reach, species, tick)
        if food.layer != NOBODY:
            take_serving(world, world.cells[place.y + food.dy, place.x + food.dx], tick)
            animal.energy += species.graze_gain
            animal.doing, animal.due = Doing.EAT, animal.due + species.meal_ticks
            return
    if strikes and species.hunts:
        prey = nearest_being(world, place.x, place.y, species.reach, species.hunts, tick & 1)
        if prey.layer != NOBODY:
            _attack(life, species, animal, prey)


@inline
def _attack(life: Life, species: Species, animal: Animal, prey: Sighting) -> None:
    """A miss costs a meal's time, in which the prey gets away."""
    animal.due += species.meal_ticks
    chance = species.catch_chance
    slot = first_at(life, prey.layer, animal.place.x + prey.dx, animal.place.y + prey.dy)
    if prey.layer == JIVAS:
        chance *= life.jivas[slot].guarded_until <= life.clock.tick
    else:
        hunted = life.species[prey.layer]
        chance *= (1 - hunted.guard) * exposure(life, prey.layer)
        if hunted.shelter > 0 and life.animals[prey.layer, slot].doing == Doing.FLEE:
            chance *= 1 - hunted.shelter
    if uniform(life.clock.animal_stream) >= chance:
        if prey.layer != JIVAS:
            hurt(life, prey.layer, slot)
        return
    if prey.layer == JIVAS:
        suffer_bite(life, slot, species.kind, species.bite)
        animal.energy += species.graze_gain
        animal.due += BITE_RESPITE * species.meal_ticks
    else:
        kill(life, prey.layer, slot)
        animal.energy += species.prey_gain
    animal.doing = Doing.EAT
