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
from vidya.beings.animals.minds.markov import weigh_states
from vidya.beings.animals.minds.rulebooks import rule_for
from vidya.beings.animals.minds.state import NO_RULE, AnimalMind, AnimalMinds, Deed, Fact, MindType
from vidya.beings.animals.minds.weighted_choice import lot_of
from vidya.beings.animals.senses import sense
from vidya.beings.occupancy import Sighting
from vidya.beings.rules import Species
from vidya.beings.state import NOBODY, Doing, Life
from vidya.core.intrinsics import pick, wide
from vidya.core.jit import inline, kernel
from vidya.core.records import Array
from vidya.core.rng import Stream, shuffle, uniform


@kernel
def move_and_feed(
    life: Life, animal_minds: AnimalMinds, layer: int, due: Array, diners: Array
) -> None:
    species, species_mind, count = life.species[layer], animal_minds.mind_rules[layer], 0
    stream, animals = life.clock.animal_stream, life.animals[layer]
    for slot in due:
        animal, seat = animals[slot], species_mind.first_seat + slot
        animal_mind, senses, energy = (
            animal_minds.seats[layer, seat],
            sense(life, layer, animal),
            animal.energy,
        )
        animal_mind.facts = facts_of(senses, energy < species.appetite, animal.hurt)
        animal_mind.level, animal.hurt = min(max(energy / species_mind.full, 0.0), 1.0), False
        exits = life.world.cells[animal.place.y, animal.place.x].exits
        animal_mind.choice = _choose(
            animal_minds, stream, species, layer, seat, senses.threat, exits == 0
        )
        aimed = aimed_actions(animal_mind.facts) >> animal_mind.choice & 1
        act(life, layer, slot, pick(aimed > 0, animal_mind.choice, Doing.WANDER.value), senses)
        _count_turn(animal_mind, animal.place.moved == life.clock.tick, energy - animal.energy)
        diners[count] = slot
        count += may_feed(life, species, animal) & STRIKES >> animal_mind.choice
    shuffle(stream, diners[:count])
    for slot in diners[:count]:
        animal, animal_mind = (
            animals[slot],
            animal_minds.seats[layer, species_mind.first_seat + slot],
        )
        grazes, energy = animal_mind.choice == Doing.GRAZE, animal.energy
        feed(life, species, animal, grazes, not grazes)
        animal_mind.deeds[Deed.GRAZED.value if grazes else Deed.CAUGHT.value] += (
            animal.energy - energy
        )


@inline
def _choose(
    animal_minds: AnimalMinds,
    stream: Stream,
    species: Species,
    layer: int,
    seat: int,
    threat: Sighting,
    boxed_in: bool,
) -> int:
    species_mind, animal_mind = animal_minds.mind_rules[layer], animal_minds.seats[layer, seat]
    if species_mind.mind == MindType.RULES:
        animal_mind.fired = rule_for(animal_mind.book, animal_minds.register, animal_mind.facts)
        return (
            Doing.REST.value
            if animal_mind.fired == NO_RULE
            else wide(animal_mind.book.rules[animal_mind.fired].action)
        )
    if species_mind.mind == MindType.MARKOV:
        weigh_states(species_mind, animal_mind, animal_minds.genes[layer], seat, animal_minds.odds)
        return wide(
            species_mind.actions[
                lot_of(animal_minds.odds, species_mind.action_count, uniform(stream))
            ]
        )
    animal_mind.courage = courage_after(
        species_mind.courage, animal_mind.courage, animal_mind.facts >> Fact.HURT.value & 1 > 0
    )
    zone = zone_of(species_mind.courage, species.sight, animal_mind.courage)
    if threat.layer != NOBODY and threat.dx * threat.dx + threat.dy * threat.dy <= zone * zone:
        return Doing.FLEE.value
    weigh_actions(
        species_mind,
        animal_mind,
        useful_actions(animal_mind.facts, species.sight, boxed_in),
        animal_minds.odds,
    )
    place = lot_of(animal_minds.odds, species_mind.action_count, uniform(stream))
    return wide(species_mind.actions[place]) if animal_minds.odds[place] > 0 else Doing.REST.value


@inline
def _count_turn(animal_mind: AnimalMind, stepped: bool, burnt: float) -> None:
    deeds = animal_mind.deeds
    deeds[Deed.TURNS.value] += 1
    deeds[Deed.STEPS.value] += stepped
    deeds[Deed.HAUNTING.value] += animal_mind.facts >> Fact.HAUNT_CLOSE.value & 1
    deeds[Deed.BURNT.value] += burnt
    deeds[Deed.WOUNDS.value] += animal_mind.facts >> Fact.HURT.value & 1
