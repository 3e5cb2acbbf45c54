"""The minds of animals that nobody bore: the founders, and those that a brush sets down."""

from typing import Any

import numpy as np

from vidya.beings.animals.minds.cultures import join_culture
from vidya.beings.animals.minds.lineage import begin_life, copy_mind
from vidya.beings.animals.minds.rulebooks import MOST_TESTS, add_rule, condition_id
from vidya.beings.animals.minds.state import (
    ANCESTOR,
    BASE,
    PRIORITIES,
    Fact,
    MindType,
    Register,
    Rulebook,
)
from vidya.beings.state import Doing
from vidya.core.records import Array, fill
from vidya.game.setup.animal_minds import actions_of, genomes_of, varying_facts
from vidya.scenario.genomes import ANY_STATE, SENSORS, IfThen, parse_rule
from vidya.scenario.schema import Scenario
from vidya.scenario.things import MarkovGenome, SpeciesRow
from vidya.sim.state import State

RANDOM_RULES = 2  # in the book of a founder that starts at random
REFLEXES = {  # the reactive mind's, in its order
    Doing.FLEE: Fact.THREAT,
    Doing.DRINK: Fact.THIRSTY,
    Doing.GRAZE: Fact.FOOD,
    Doing.HUNT: Fact.PREY,
    Doing.FOLLOW: Fact.STRAYED,
    Doing.LURK: Fact.HAUNT,
}
INSTINCT_WEIGHTS = {Doing.FLEE: 30.0, Doing.DRINK: 6.0, Doing.GRAZE: 3.0, Doing.HUNT: 3.0}
IDLE_WEIGHT = 0.2


def found_minds(scenario: Scenario, state: State, rng: np.random.Generator) -> None:
    animal_minds = state.animal_minds
    for layer, (name, species) in enumerate(scenario.species.items()):
        if species.mind == "reactive":
            continue
        first, count = (
            int(animal_minds.mind_rules[layer].first_seat),
            int(state.life.herds[layer].used),
        )
        seats = list(range(first, first + count)) or [ANCESTOR]
        if species.mind == "markov":
            _found_genomes(species, genomes_of(animal_minds, layer), seats, rng)
        for turn, seat in enumerate(seats):
            animal_mind = animal_minds.seats[layer, seat]
            begin_life(animal_minds.mind_rules[layer], animal_mind)
            if species.mind == "rules":
                _write_book(
                    animal_mind.book, animal_minds.register, _first_rules(scenario, name, turn, rng)
                )
                join_culture(animal_minds, layer, animal_mind, 0)
        copy_mind(animal_minds, layer, seats[0], ANCESTOR)


def adopt(state: State, layer: int, slot: int) -> None:
    """An animal that was set down takes after the youngest of the others, or the ancestor."""
    species_mind, animals = state.animal_minds.mind_rules[layer], state.life.animals[layer]
    if species_mind.mind == MindType.REACTIVE:
        return
    others = np.setdiff1d(np.flatnonzero(animals["alive"]), slot)
    model = (
        species_mind.first_seat + others[animals["id"][others].argmax()]
        if len(others)
        else ANCESTOR
    )
    copy_mind(state.animal_minds, layer, model, species_mind.first_seat + slot)
    animal_mind = state.animal_minds.seats[layer, species_mind.first_seat + slot]
    begin_life(species_mind, animal_mind)
    animals[slot].hurt = False
    if species_mind.mind == MindType.RULES:
        join_culture(state.animal_minds, layer, animal_mind, state.life.clock.tick)


def _reflexes(species: SpeciesRow) -> dict[Doing, Fact]:
    """A species that sees nothing feeds whenever it is hungry."""
    blind = {} if species.sight else dict.fromkeys((Doing.GRAZE, Doing.HUNT), Fact.HUNGRY)
    useful = actions_of(species)
    return {action: fact for action, fact in (REFLEXES | blind).items() if action in useful}


def _found_genomes(
    species: SpeciesRow, table: Array, seats: list[int], rng: np.random.Generator
) -> None:
    """`table` is [seat, state, next state]. The founders take the given genomes in turn."""
    markov, actions = species.markov, actions_of(species)
    given = markov.genomes or [_instinct(species)]
    genes = np.zeros((len(given), *table.shape[1:]), table.dtype)
    for genome, state, following in np.ndindex(genes.shape):
        numbers = _gene(species, given[genome], actions[state], actions[following])
        fill(genes[genome, state, following], **numbers)
    genes = genes[np.arange(len(seats)) % len(given)]
    if markov.start == "random" and not markov.genomes:
        genes["weights"] = rng.uniform(-1, 1, genes["weights"].shape)
        genes["weights"][..., BASE] = abs(genes["weights"][..., BASE])
    table[seats] = genes


def _gene(
    species: SpeciesRow, genome: MarkovGenome, state: Doing, following: Doing
) -> dict[str, Any]:
    """What is written for a state by name goes over what is written for any."""
    written = {"chance": species.markov.chance, "size": species.markov.size}
    for name in (ANY_STATE, state.name.lower()):
        written |= genome.get(name, {}).get(following.name.lower(), {})
    weights = [written.get(sensor, 0) for sensor in SENSORS]
    return {"weights": weights, "chance": written["chance"], "step": written["size"]}


def _instinct(species: SpeciesRow) -> MarkovGenome:
    genes = {
        action.name.lower(): {fact.name.lower(): INSTINCT_WEIGHTS.get(action, 1.0)}
        for action, fact in _reflexes(species).items()
    }
    return {ANY_STATE: genes | {actions_of(species)[0].name.lower(): {"base": IDLE_WEIGHT}}}


def _first_rules(
    scenario: Scenario, name: str, turn: int, rng: np.random.Generator
) -> list[IfThen]:
    species = scenario.species[name]
    given, actions = species.rules.genomes, actions_of(species)
    if given:
        return [parse_rule(name, text) for text in given[turn % len(given)]]
    if species.rules.start == "instinct":
        reflexes = [IfThen({fact: True}, action) for action, fact in _reflexes(species).items()]
        return [*reflexes, IfThen({}, actions[0])]
    facts = varying_facts(scenario, name)
    return [
        IfThen(
            {
                Fact(fact): bool(rng.integers(2))
                for fact in rng.permutation(facts)[: rng.integers(MOST_TESTS + 1)].tolist()
            },
            actions[rng.integers(len(actions))],
        )
        for _ in range(RANDOM_RULES)
    ]


def _write_book(book: Rulebook, register: Register, rules: list[IfThen]) -> None:
    """Priorities fall in even steps, leaving room for new rules between."""
    for place, rule in enumerate(rules):
        asks = sum(1 << fact for fact in rule.tests)
        wants = sum(holds << fact for fact, holds in rule.tests.items())
        priority = PRIORITIES * (len(rules) - place) // (len(rules) + 1)
        add_rule(book, condition_id(register, asks, wants), rule.action, priority)
