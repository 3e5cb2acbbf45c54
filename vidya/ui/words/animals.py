"""What an animal is doing, and how each kind of mind decides."""

import math
from functools import partial
from typing import NamedTuple

from vidya.beings.animals.minds.state import Fact
from vidya.beings.state import Doing
from vidya.game.evolution.minds import MindView, RulesView
from vidya.scenario.schema import Scenario
from vidya.scenario.things import SpeciesRow
from vidya.ui.words.things import noun_of, sentence_case

DOINGS = {
    Doing.WANDER: "Wandering",
    Doing.GRAZE: "Heading for food",
    Doing.DRINK: "Heading for water",
    Doing.FLEE: "Fleeing",
    Doing.HUNT: "Hunting",
    Doing.FOLLOW: "Rejoining the herd",
    Doing.EAT: "Eating",
    Doing.REST: "Resting",
    Doing.LURK: "Keeping to its haunt",
    Doing.SEEK: "Making for something strange",
}
ROOTED_DOINGS = {Doing.FLEE: "Closed up", Doing.GRAZE: "Feeding", Doing.WANDER: "Waiting"}
DEEDS = {Doing.GRAZE: "Feed", Doing.FOLLOW: "Rejoin the herd"}
MOST_NAMED = 2
STATE_NAMES = {
    Doing.WANDER: "Wander",
    Doing.GRAZE: "Feed",
    Doing.DRINK: "Drink",
    Doing.FLEE: "Flee",
    Doing.HUNT: "Hunt",
    Doing.FOLLOW: "Rejoin",
    Doing.REST: "Rest",
    Doing.LURK: "Lurk",
    Doing.SEEK: "Seek",
}
CLAUSES = {  # when the fact holds, and when it does not
    Fact.HUNGRY: ("it is hungry", "it is fed"),
    Fact.THIRSTY: ("it is thirsty", "it is not thirsty"),
    Fact.HURT: ("it was just hurt", "it is unhurt"),
    Fact.THREAT: ("it sees danger", "it sees no danger"),
    Fact.THREAT_CLOSE: ("danger is close", "no danger is close"),
    Fact.FOOD: ("it smells food", "it smells no food"),
    Fact.PREY: ("it sees prey", "it sees no prey"),
    Fact.PREY_CLOSE: ("prey is close", "no prey is close"),
    Fact.HAUNT: ("it sees {haunt}", "it cannot see {haunt}"),
    Fact.HAUNT_CLOSE: ("it is by {haunt}", "it is not by {haunt}"),
    Fact.STRAYED: ("it has strayed", "it has not strayed"),
}


class Reflex(NamedTuple):
    doing: Doing
    deed: str
    condition: str


def species_name(scenario: Scenario, species: str) -> str:
    return sentence_case(noun_of(scenario, species))


def doing_in_words(species: SpeciesRow, doing: Doing) -> str:
    return (DOINGS | ROOTED_DOINGS if species.rooted else DOINGS)[doing]


def any_of(scenario: Scenario, names: list[str]) -> str:
    labels = ["a Jiva" if name == "jiva" else scenario.label_of(name) for name in names]
    return " or ".join(labels) if len(labels) <= MOST_NAMED else f"{labels[0]} or the like"


def deed_of(scenario: Scenario, species: SpeciesRow, doing: Doing) -> str:
    if doing == Doing.LURK and species.haunts:
        return f"Wait by {any_of(scenario, species.haunts)}"
    return DEEDS.get(doing, doing.name.capitalize())


def reflexes_of(scenario: Scenario, species: SpeciesRow) -> list[Reflex]:
    """Those that can apply to this species, in the order that its mind tries them."""
    named = partial(any_of, scenario)
    sees, thirsts = species.sight > 0, math.isfinite(species.thirst_ticks)
    rules = (
        (sees and species.fears, Doing.FLEE, f"If it sees {named(species.fears)}"),
        (thirsts, Doing.DRINK, "If it is thirsty"),
        (sees and species.eats, Doing.GRAZE, f"If hungry, near {named(species.eats)}"),
        (sees and species.hunts, Doing.HUNT, f"If hungry, near {named(species.hunts)}"),
        (sees and species.herds, Doing.FOLLOW, "If it is fed and has strayed"),
        (sees and species.haunts, Doing.LURK, "If it sees one"),
        (True, Doing.WANDER, "Otherwise"),
    )
    return [
        Reflex(doing, deed_of(scenario, species, doing), when)
        for applies, doing, when in rules
        if applies
    ]


def state_name(species: SpeciesRow, state: Doing) -> str:
    return "Close" if species.rooted and state == Doing.FLEE else STATE_NAMES[state]


def rules_in_words(scenario: Scenario, species: SpeciesRow, mind: RulesView) -> list[Reflex]:
    """In the order tried, with what it does when none applies."""
    rows: list[Reflex] = []
    for rule in mind.rules:
        clauses = [_clause(scenario, species, *test) for test in rule.tests.items()]
        condition = f"If {' and '.join(clauses)}" if clauses else "Otherwise" if rows else "Always"
        rows.append(Reflex(rule.action, deed_of(scenario, species, rule.action), condition))
    if all(rule.tests for rule in mind.rules):
        rows.append(Reflex(Doing.REST, "Rest", "If no rule applies"))
    return rows


def senses_in_words(scenario: Scenario, species: SpeciesRow, mind: MindView) -> str:
    clauses = [_clause(scenario, species, fact, True) for fact in sorted(mind.facts)]
    return f"{', '.join(clauses) or 'it notices nothing'}.".capitalize()


def _clause(scenario: Scenario, species: SpeciesRow, fact: Fact, holds: bool) -> str:
    return CLAUSES[fact][not holds].format(haunt=any_of(scenario, species.haunts) or "a haunt")
