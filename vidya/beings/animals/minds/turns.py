"""The moving and feeding of a species whose mind is not reactive.

Such an animal eats only when it chose to graze, and strikes only when it chose to hunt. If its
choice has no aim, as a hunt with no prey in sight has none, it wanders.
"""

from vidya.beings.animals.acts import act
from vidya.beings.animals.feeding import feed, may_feed
from vidya.beings.animals.minds.courage import (
    STRIKES,
    courage_after,
    useful_actions,
    weigh_actions,
    zone_of,
)
from vidya.beings.animals.minds.facts import aimed_actions, facts_of
from vidya.beings.animals.minds.lots import lot_of
from vidya.beings.animals.minds.markov import weigh_states
from vidya.beings.animals.minds.rulebooks import rule_for
from vidya.beings.animals.minds.state import NO_RULE, Deed, Fact, Mind, Wit, Wits
from vidya.beings.animals.senses import sense
from vidya.beings.places import Sighting
from vidya.beings.rules import Species
from vidya.beings.state import NOBODY, Doing, Life
from vidya.core.bits import pick, wide
from vidya.core.jit import inline, kernel
from vidya.core.records import Array
from vidya.core.rng import Stream, shuffle, uniform


@kernel
def move_and_feed(life: Life, wits: Wits, layer: int, due: Array, diners: Array) -> None:
    species, nature, count = life.species[layer], wits.natures[layer], 0
    stream, animals = life.clock.animal_stream, life.animals[layer]
    for slot in due:
        animal, seat = animals[slot], nature.first_seat + slot
        wit, senses, energy = wits.seats[layer, seat], sense(life, layer, animal), animal.energy
        wit.facts = facts_of(senses, energy < species.appetite, animal.hurt)
        wit.level, animal.hurt = min(max(energy / nature.full, 0.0), 1.0), False
        exits = life.world.cells[animal.place.y, animal.place.x].exits
        wit.choice = _choose(wits, stream, species, layer, seat, senses.threat, exits == 0)
        aimed = aimed_actions(wit.facts) >> wit.choice & 1
        act(life, layer, slot, pick(aimed > 0, wit.choice, Doing.WANDER.value), senses)
        _count_turn(wit, animal.place.moved == life.clock.tick, energy - animal.energy)
        diners[count] = slot
        count += may_feed(life, species, animal) & STRIKES >> wit.choice
    shuffle(stream, diners[:count])
    for slot in diners[:count]:
        animal, wit = animals[slot], wits.seats[layer, nature.first_seat + slot]
        grazes, energy = wit.choice == Doing.GRAZE, animal.energy
        feed(life, species, animal, grazes, not grazes)
        wit.deeds[Deed.GRAZED.value if grazes else Deed.CAUGHT.value] += animal.energy - energy


@inline
def _choose(
    wits: Wits,
    stream: Stream,
    species: Species,
    layer: int,
    seat: int,
    threat: Sighting,
    boxed_in: bool,
) -> int:
    nature, wit = wits.natures[layer], wits.seats[layer, seat]
    if nature.mind == Mind.RULES:
        wit.fired = rule_for(wit.book, wits.register, wit.facts)
        return Doing.REST.value if wit.fired == NO_RULE else wide(wit.book.rules[wit.fired].action)
    if nature.mind == Mind.MARKOV:
        weigh_states(nature, wit, wits.genes[layer], seat, wits.odds)
        return wide(nature.actions[lot_of(wits.odds, nature.action_count, uniform(stream))])
    wit.courage = courage_after(nature.courage, wit.courage, wit.facts >> Fact.HURT.value & 1 > 0)
    zone = zone_of(nature.courage, species.sight, wit.courage)
    if threat.layer != NOBODY and threat.dx * threat.dx + threat.dy * threat.dy <= zone * zone:
        return Doing.FLEE.value
    weigh_actions(nature, wit, useful_actions(wit.facts, species.sight, boxed_in), wits.odds)
    place = lot_of(wits.odds, nature.action_count, uniform(stream))
    return wide(nature.actions[place]) if wits.odds[place] > 0 else Doing.REST.value


@inline
def _count_turn(wit: Wit, stepped: bool, burnt: float) -> None:
    deeds = wit.deeds
    deeds[Deed.TURNS.value] += 1
    deeds[Deed.STEPS.value] += stepped
    deeds[Deed.HAUNTING.value] += wit.facts >> Fact.HAUNT_CLOSE.value & 1
    deeds[Deed.BURNT.value] += burnt
    deeds[Deed.WOUNDS.value] += wit.facts >> Fact.HURT.value & 1
