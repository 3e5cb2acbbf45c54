"""One tick of the animals: each species in table order, its members in random order."""

from vidya.beings.animals.acts import act
from vidya.beings.animals.reactive import choose
from vidya.beings.animals.senses import sense
from vidya.beings.state import Life
from vidya.core.bits import wide
from vidya.core.jit import kernel
from vidya.core.rng import shuffle_in


@kernel
def tick_animals(life: Life) -> None:
    clock = life.clock
    for layer in range(len(life.species)):
        animals, count = life.animals[layer], 0
        for slot in range(life.herds[layer].used):
            if animals[slot].due <= clock.tick and animals[slot].alive:
                count = shuffle_in(clock.animal_stream, life.turns, count, slot)
        # No species hunts its own, so all who are listed are still alive on their turn.
        for turn in range(count):
            slot = wide(life.turns[turn])
            senses = sense(life, layer, animals[slot])
            act(life, layer, slot, choose(senses), senses)
        clock.animal_updates += count
