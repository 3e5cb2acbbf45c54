"""What an animal notices on its turn."""

from typing import NamedTuple

from vidya.beings.occupancy import Sighting, nearest_being
from vidya.beings.rules import Species
from vidya.beings.state import NOBODY, Animal, Life, Position
from vidya.core.intrinsics import pick
from vidya.core.jit import inline, kernel
from vidya.world.cells import kind_of, square_around
from vidya.world.state import FAR, World

SMELL = 3  # cells, for plants and carcasses
CLOSE = 2  # cells
HERD_SPACING = 2
HERD_CHECK_GAP = 4  # a herd animal looks for company about one turn in this many


class Senses(NamedTuple):
    threat: Sighting
    food: Sighting  # its `layer` is the kind of food
    prey: Sighting
    company: Sighting  # the nearest of its own species, when none is close
    haunt: Sighting  # its `layer` is the kind
    thirsty: bool


@inline
def sense(life: Life, layer: int, animal: Animal) -> Senses:
    """Food and prey are noticed only by the hungry."""
    species, world, tick = life.species[layer], life.world, life.clock.tick
    place, tie = animal.place, (tick + animal.id) & 1
    threat = food = prey = company = haunt = Sighting(NOBODY, 0, 0)
    if species.sight > 0:
        if species.fears:
            threat = nearest_being(world, place.x, place.y, species.sight, species.fears, tie)
        if animal.energy < species.appetite:
            food = nearest_food(world, place, min(SMELL, species.sight), species, tick)
            if species.hunts:
                prey = nearest_being(world, place.x, place.y, species.sight, species.hunts, tie)
        elif species.herds and (tick // species.pace + animal.id) % HERD_CHECK_GAP == 0:
            company = _distant_company(world, place, species.sight, layer)
        if species.haunts:
            haunt = _kind_within(world, place, species.sight, species.haunts, tick)
    thirsty = tick - animal.drank > species.thirst_ticks
    thirsty = thirsty and world.cells[place.y, place.x].to_water < FAR
    return Senses(threat, food, prey, company, haunt, thirsty)


@inline
def nearest_food(
    world: World, place: Position, radius: int, species: Species, tick: int
) -> Sighting:
    underfoot = kind_of(world.cells[place.y, place.x], tick)
    if species.eats >> underfoot & 1:
        return Sighting(underfoot, 0, 0)
    beside = _kind_within(world, place, min(1, radius), species.eats, tick)
    if beside.layer != NOBODY or radius <= 1:
        return beside
    return _kind_within(world, place, radius, species.eats, tick)


@kernel
def _kind_within(world: World, place: Position, radius: int, kinds: int, tick: int) -> Sighting:
    """The nearest of `kinds`. Of equals, the first and the last win on alternate ticks."""
    found, found_x, found_y, least = NOBODY, 0, 0, 1 << 30
    rows, columns = square_around(world, place.x, place.y, radius)
    for y in rows:
        for x in columns:
            kind, dx, dy = kind_of(world.cells[y, x], tick), x - place.x, y - place.y
            nearer = (kinds >> kind & 1) & (dx * dx + dy * dy < least + (tick & 1))
            found, least = pick(nearer, kind, found), pick(nearer, dx * dx + dy * dy, least)
            found_x, found_y = pick(nearer, dx, found_x), pick(nearer, dy, found_y)
    return Sighting(found, found_x, found_y)


@inline
def _distant_company(world: World, place: Position, radius: int, layer: int) -> Sighting:
    """The way to the middle of the others in sight, unless that is close by."""
    others = sum_x = sum_y = 0
    rows, columns = square_around(world, place.x, place.y, radius)
    for y in rows:
        for x in columns:
            there = world.cells[y, x].occupants >> layer & 1
            others += there
            sum_x, sum_y = sum_x + there * (x - place.x), sum_y + there * (y - place.y)
    far = max(abs(sum_x), abs(sum_y)) > HERD_SPACING * (others - 1)
    return Sighting(layer if far else NOBODY, sum_x, sum_y)
