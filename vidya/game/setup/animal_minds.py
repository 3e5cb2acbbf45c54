"""The rules of each species' mind, and the tables that its animals' minds live in."""

import math
from typing import Any

import numpy as np

from vidya.beings.animals.minds.state import (
    ANCESTOR,
    MAX_CULTURES,
    MAX_THINKERS,
    STATES,
    AnimalMind,
    AnimalMindRules,
    AnimalMinds,
    Culture,
    Deed,
    Fact,
    Gene,
    MindType,
    ParentPool,
    Register,
)
from vidya.beings.state import Doing
from vidya.core.records import Array, Rows, fill
from vidya.files.sections import take_keys
from vidya.scenario.schema import Scenario
from vidya.scenario.things import SpeciesRow

AVERAGING = {"crossover": 0.0, "either": 0.5, "average": 1.0}


def actions_of(species: SpeciesRow) -> list[Doing]:
    """Those that can be of use to it, starting with what it does by default."""
    sees, walks = species.sight > 0, not species.rooted
    useful = {
        Doing.WANDER: walks,
        Doing.REST: True,
        Doing.GRAZE: species.eats,
        Doing.HUNT: species.hunts,
        Doing.DRINK: walks and math.isfinite(species.thirst_ticks),
        Doing.FLEE: sees and species.fears,
        Doing.FOLLOW: sees and walks and species.herds,
        Doing.LURK: sees and walks and species.haunts,
    }
    return [action for action, applies in useful.items() if applies]


def varying_facts(scenario: Scenario, name: str) -> list[Fact]:
    """Those that are sometimes true of this species, and sometimes not."""
    species = scenario.species[name]
    hunted = any(name in other.hunts for other in scenario.species.values())
    seen = {
        Fact.THREAT: species.fears,
        Fact.THREAT_CLOSE: species.fears,
        Fact.FOOD: species.eats,
        Fact.PREY: species.hunts,
        Fact.PREY_CLOSE: species.hunts,
        Fact.HAUNT: species.haunts,
        Fact.HAUNT_CLOSE: species.haunts,
        Fact.STRAYED: species.herds,
    }
    felt = {
        Fact.HUNGRY: math.isfinite(species.appetite),
        Fact.THIRSTY: math.isfinite(species.thirst_ticks),
        Fact.HURT: hunted or scenario.clans.count,
    }
    return [fact for fact, varies in (felt | seen if species.sight else felt).items() if varies]


def rule_table(scenario: Scenario) -> Rows[AnimalMindRules]:
    table = AnimalMindRules.rows(len(scenario.species))
    for species_mind, (name, species) in zip(table, scenario.species.items(), strict=True):
        actions, facts = actions_of(species), varying_facts(scenario, name)
        batch = species.batch if species.is_scored else 0
        sated = species.appetite if math.isfinite(species.appetite) else 2 * species.start_energy[1]
        fill(species_mind, mind=MindType[species.mind.upper()], full=max(sated, 1), batch=batch)
        fill(species_mind, first_seat=ANCESTOR + 1 + 2 * batch)
        species_mind.actions[: len(actions)], species_mind.action_count = actions, len(actions)
        species_mind.places[actions] = range(len(actions))
        species_mind.genome_length = len(actions) ** 2 if species.mind == "markov" else 0
        species_mind.facts[: len(facts)], species_mind.fact_count = facts, len(facts)
        species_mind.score[:] = [getattr(species.score, deed.name.lower()) for deed in Deed]
        take_keys(species_mind.markov, species.markov, averaging=AVERAGING[species.markov.mating])
        take_keys(species_mind.courage, species.courage)
        if species.mind == "rules":
            take_keys(species_mind.rules, species.rules)
    return table


def blank_animal_minds(scenario: Scenario, room: int) -> AnimalMinds:
    """`room` is the slots that each species has in `Life.animals`."""
    mind_rules = rule_table(scenario)
    count = len(mind_rules)
    empty = AnimalMinds(
        mind_rules=mind_rules,
        pools=ParentPool.rows(count),
        seats=AnimalMind.grid(count, 0),
        genes=Gene.grid(count, 0),
        cultures=Culture.grid(count, MAX_CULTURES),
        register=Register.one(),
        odds=np.zeros(STATES),
    )
    return widened(empty, room)


def widened(animal_minds: AnimalMinds, room: int) -> AnimalMinds:
    """With a seat for each of `room` slots."""
    tables: dict[str, Any] = {}
    for name, lengths in row_lengths(animal_minds, min(room, MAX_THINKERS)).items():
        old, users = np.asarray(getattr(animal_minds, name)), lengths > 0
        tables[name] = np.zeros((len(old), lengths.max(initial=0)), old.dtype)
        tables[name][users, : old.shape[1]] = old[users]
    return animal_minds._replace(**tables)


def row_lengths(animal_minds: AnimalMinds, slots: Array | int) -> dict[str, Array]:
    """For each table that goes by seat, the length that each species needs for so many slots."""
    mind_rules = animal_minds.mind_rules
    seats = (mind_rules["mind"] != MindType.REACTIVE) * (mind_rules["first_seat"] + slots)
    return {"seats": seats, "genes": seats * mind_rules["genome_length"]}


def genomes_of(animal_minds: AnimalMinds, layer: int) -> Array:
    """A view of a Markov species' genes as [seat, state, next state], by its `actions`."""
    species_mind, genes = animal_minds.mind_rules[layer], np.asarray(animal_minds.genes[layer])
    whole = len(genes) - len(genes) % species_mind.genome_length
    return genes[:whole].reshape(-1, species_mind.action_count, species_mind.action_count)
