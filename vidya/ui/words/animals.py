"""What an animal is doing, and the rules of a reactive mind."""

import math
from functools import partial
from typing import NamedTuple

from vidya.beings.state import Doing
from vidya.scenario.schema import Scenario
from vidya.scenario.things import SpeciesRow
from vidya.ui.words.things import sentence_case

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
}
ROOTED_DOINGS = {Doing.FLEE: "Closed up", Doing.GRAZE: "Feeding", Doing.WANDER: "Waiting"}
DEEDS = {Doing.GRAZE: "Feed", Doing.FOLLOW: "Rejoin the herd"}
MOST_NAMED = 2


class Reflex(NamedTuple):
    doing: Doing
    deed: str
    condition: str


def species_name(species: str) -> str:
    return sentence_case(species.replace("_", " "))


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
