"""What an animal notices on its turn."""

from typing import NamedTuple

from vidya.beings.places import Sighting, nearest_being
from vidya.beings.rules import Species
from vidya.beings.state import NOBODY, Animal, Life, Place
from vidya.core.jit import inline
from vidya.world.cells import kind_of, square_around
from vidya.world.state import FAR, World

SMELL = 3  # cells, for plants and carcasses
HERD_SPACING = 2
HERD_CHECK_GAP = 4  # a herd animal looks for company about one turn in this many


class Senses(NamedTuple):
    threat: Sighting
    food: Sighting  # its `layer` is the kind of food
    prey: Sighting
    company: Sighting  # the nearest of its own species, when none is close
    thirsty: bool


@inline
def sense(life: Life, layer: int, animal: Animal) -> Senses:
    """Food and prey are noticed only by the hungry."""
    species, world, tick = life.species[layer], life.world, life.clock.tick
    place, tie = animal.place, (tick + animal.id) & 1
    threat = food = prey = company = Sighting(NOBODY, 0, 0)
    if species.sight > 0:
        if species.fears:
            threat = nearest_being(world, place.x, place.y, species.sight, species.fears, tie)
        if animal.energy < species.appetite:
            food = nearest_food(world, place, min(SMELL, species.sight), species, tick)
            if species.hunts:
                prey = nearest_being(world, place.x, place.y, species.sight, species.hunts, tie)
        elif species.herds and (tick // species.pace + animal.id) % HERD_CHECK_GAP == 0:
            company = _distant_company(world, place, species.sight, layer)
    thirsty = tick - animal.drank > species.thirst_ticks
    return Senses(
        threat, food, prey, company, thirsty and world.cells[place.y, place.x].to_water < FAR
    )


@inline
def nearest_food(world: World, place: Place, radius: int, species: Species, tick: int) -> Sighting:
    underfoot = kind_of(world.cells[place.y, place.x], tick)
    if species.eats >> underfoot & 1:
        return Sighting(underfoot, 0, 0)
    nearest, least = Sighting(NOBODY, 0, 0), 1 << 30
    rows, columns = square_around(world, place.x, place.y, radius)
    for y in rows:
        for x in columns:
            kind = kind_of(world.cells[y, x], tick)
            dx, dy = x - place.x, y - place.y
            if species.eats >> kind & 1 and dx * dx + dy * dy < least + (tick & 1):
                nearest, least = Sighting(kind, dx, dy), dx * dx + dy * dy
    return nearest


@inline
def _distant_company(world: World, place: Place, radius: int, layer: int) -> Sighting:
    """The way to the middle of the others in sight, unless that is close by."""
    others = sum_x = sum_y = 0
    rows, columns = square_around(world, place.x, place.y, radius)
    for y in rows:
        for x in columns:
            if world.cells[y, x].occupants >> layer & 1:
                others, sum_x, sum_y = others + 1, sum_x + x - place.x, sum_y + y - place.y
    far = max(abs(sum_x), abs(sum_y)) > HERD_SPACING * (others - 1)
    return Sighting(layer if far else NOBODY, sum_x, sum_y)
