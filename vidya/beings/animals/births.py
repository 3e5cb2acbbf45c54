"""Children, and the newcomers that keep a species at its `least`."""

from vidya.beings.animals.herds import spawn
from vidya.beings.animals.minds.lineage import endow
from vidya.beings.animals.minds.state import Mind, Wits
from vidya.beings.state import NOBODY, Life
from vidya.core.bits import wide
from vidya.core.jit import inline, kernel
from vidya.core.records import Array
from vidya.core.rng import below
from vidya.world.cells import is_open


@kernel
def bear_all(life: Life, wits: Wits, layer: int, parents: Array) -> None:
    """A newcomer tries one cell of the map each tick, until it finds one open."""
    species, animals, herd = life.species[layer], life.animals[layer], life.herds[layer]
    thinks, stream = wits.natures[layer].mind != Mind.REACTIVE, life.clock.animal_stream
    height, width = life.world.cells.shape
    for birth in range(max(len(parents), species.least - herd.alive)):
        if birth < len(parents):
            bearer = wide(parents[birth])
            parent = animals[bearer]
            parent.energy /= 2
            x, y = _birthplace(life, parent.place.x, parent.place.y, species.scatter)
            energy = float(parent.energy)
        else:
            bearer, energy = NOBODY, species.newcomer_energy
            x, y = below(stream, width), below(stream, height)
            if not is_open(life.world, x, y):
                continue
        slot = spawn(life, layer, x, y, energy)
        if thinks:
            endow(wits, life.clock, layer, animals[: herd.used], slot, bearer)


@inline
def _birthplace(life: Life, x: int, y: int, scatter: int) -> tuple[int, int]:
    if scatter == 0:
        return x, y
    to_x = x - scatter + below(life.clock.animal_stream, 2 * scatter + 1)
    to_y = y - scatter + below(life.clock.animal_stream, 2 * scatter + 1)
    return (to_x, to_y) if is_open(life.world, to_x, to_y) else (x, y)
