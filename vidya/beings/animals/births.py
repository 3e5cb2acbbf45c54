"""Children, and the newcomers that keep a species at its `least`."""

from vidya.beings.animals.minds.lineage import endow
from vidya.beings.animals.minds.state import AnimalMinds, MindType
from vidya.beings.herds import spawn
from vidya.beings.state import NOBODY, Life
from vidya.core.intrinsics import wide
from vidya.core.jit import inline, kernel
from vidya.core.records import Array
from vidya.core.rng import below
from vidya.world.cells import is_open


@kernel
def bear_reactive(life: Life, layer: int, parents: Array) -> None:
    for slot in parents:
        _bear(life, layer, slot)


@kernel
def bear_and_endow(life: Life, animal_minds: AnimalMinds, layer: int, parents: Array) -> None:
    for slot in parents:
        child = _bear(life, layer, slot)
        endow(
            animal_minds,
            life.clock,
            layer,
            life.animals[layer, : life.herds[layer].used],
            child,
            slot,
        )


@kernel
def restock(life: Life, animal_minds: AnimalMinds, layer: int) -> None:
    """Each newcomer tries one cell of the map a tick, until it finds one open."""
    species, herd, stream = life.species[layer], life.herds[layer], life.clock.animal_stream
    height, width = life.world.cells.shape
    for _ in range(species.least - herd.alive):
        x, y = below(stream, width), below(stream, height)
        if is_open(life.world, x, y):
            add_newcomer(life, animal_minds, layer, x, y)


@kernel
def add_newcomer(life: Life, animal_minds: AnimalMinds, layer: int, x: int, y: int) -> int:
    slot = spawn(life, layer, x, y, life.species[layer].newcomer_energy)
    if animal_minds.mind_rules[layer].mind != MindType.REACTIVE:
        herd = life.animals[layer, : life.herds[layer].used]
        endow(animal_minds, life.clock, layer, herd, slot, NOBODY)
    return slot


@inline
def _bear(life: Life, layer: int, slot: int) -> int:
    """The parent halves its energy with the child, whose slot is returned."""
    parent, scatter = life.animals[layer, slot], life.species[layer].scatter
    x, y = wide(parent.place.x), wide(parent.place.y)
    if scatter > 0:
        to_x = x - scatter + below(life.clock.animal_stream, 2 * scatter + 1)
        to_y = y - scatter + below(life.clock.animal_stream, 2 * scatter + 1)
        if is_open(life.world, to_x, to_y):
            x, y = to_x, to_y
    parent.energy /= 2
    return spawn(life, layer, x, y, parent.energy)
