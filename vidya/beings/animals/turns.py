"""One tick of the animals, species by species: those who are due move, eat, then die or breed.

Who does what is close to random, so a stage lists those concerned without a jump: it writes each
slot at the end of the list, and counts it only if it belongs there.
"""

from vidya.beings.animals.acts import act
from vidya.beings.animals.births import bear_and_endow, bear_reactive, restock
from vidya.beings.animals.feeding import feed, may_feed
from vidya.beings.animals.minds.state import AnimalMinds, MindType
from vidya.beings.animals.minds.turns import move_and_feed
from vidya.beings.animals.reactive import choose
from vidya.beings.animals.senses import sense
from vidya.beings.herds import kill
from vidya.beings.occupancy import is_vast, prefetch_around
from vidya.beings.rules import Species
from vidya.beings.state import Animal, Life
from vidya.core.intrinsics import prefetch
from vidya.core.jit import inline, kernel
from vidya.core.records import Array
from vidya.core.rng import shuffle, uniform

DEADLY_THIRST = 4  # times `thirst_ticks`
FORESIGHT = 6  # turns


@kernel
def tick_animals(life: Life, animal_minds: AnimalMinds) -> None:
    for layer in range(len(life.species)):
        count = _list_due(life, layer)
        # No species hunts its own, so all who are listed stay alive until the last stage.
        due, spare = life.turns[:count], life.turns[count:]
        if animal_minds.mind_rules[layer].mind == MindType.REACTIVE:
            feed_all(life, layer, spare[: _move_all(life, layer, due, spare)])
            bear_reactive(life, layer, due[: _die_or_conceive(life, layer, due, spare)])
        else:
            move_and_feed(life, animal_minds, layer, due, spare)
            bear_and_endow(
                life, animal_minds, layer, due[: _die_or_conceive(life, layer, due, spare)]
            )
        if life.herds[layer].alive < life.species[layer].least:
            restock(life, animal_minds, layer)
        life.clock.animal_updates += count


@inline
def _list_due(life: Life, layer: int) -> int:
    animals, tick, count = life.animals[layer], life.clock.tick, 0
    for slot in range(life.herds[layer].used):
        life.turns[count] = slot
        count += (animals[slot].due <= tick) & animals[slot].alive
    return count


@kernel
def _move_all(life: Life, layer: int, due: Array, diners: Array) -> int:
    """Lists those who may then find something to eat, and returns how many."""
    species, animals, count = life.species[layer], life.animals[layer], 0
    for turn, slot in enumerate(due):
        if is_vast(life) and turn + 2 * FORESIGHT < len(due):
            prefetch(animals[due[turn + 2 * FORESIGHT] :])
            place = animals[due[turn + FORESIGHT]].place
            prefetch_around(life, layer, place.x, place.y, max(1, species.sight))
        senses = sense(life, layer, animals[slot])
        act(life, layer, slot, choose(senses), senses)
        diners[count] = slot
        count += may_feed(life, species, animals[slot])
    return count


@kernel
def feed_all(life: Life, layer: int, diners: Array) -> None:
    """They eat in random order, so that any of several may get the last serving."""
    shuffle(life.clock.animal_stream, diners)
    for slot in diners:
        feed(life, life.species[layer], life.animals[layer, slot], True, True)


@kernel
def _die_or_conceive(life: Life, layer: int, due: Array, dying: Array) -> int:
    """Lists parents in `due`, and returns how many. Fewer breed as the species fills its room."""
    species, animals, herd = life.species[layer], life.animals[layer], life.herds[layer]
    chance = species.breed_chance * (1 - herd.alive / species.room)
    parents, deaths, births = due, 0, 0
    for slot in due:
        spent = _is_spent(species, animals[slot], life.clock.tick)
        lucky = uniform(life.clock.animal_stream) < chance
        dying[deaths] = parents[births] = slot
        deaths += spent
        births += lucky & (not spent) & (animals[slot].energy >= species.breed_energy)
    for slot in dying[:deaths]:
        kill(life, layer, slot)
    return min(births, max(0, species.limit - herd.alive))


@inline
def _is_spent(species: Species, animal: Animal, tick: int) -> bool:
    parched = tick - animal.drank > DEADLY_THIRST * species.thirst_ticks
    aged = tick - animal.born > species.lifespan
    return (animal.energy < species.starves_below) | parched | aged
