"""What an animal is doing, and the rules of a reactive mind."""

import math
from typing import NamedTuple

from vidya.beings.state import Doing
from vidya.game.scenario.schema import Scenario, SpeciesRow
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
MOST_NAMED = 2


class Reflex(NamedTuple):
    doing: Doing
    deed: str
    condition: str


def species_name(species: str) -> str:
    return sentence_case(species.replace("_", " "))


def reflexes_of(scenario: Scenario, species: SpeciesRow) -> list[Reflex]:
    """Those that can apply to this species, in the order that its mind tries them."""

    def any_of(names: list[str]) -> str:
        labels = ["a Jiva" if name == "jiva" else scenario.label_of(name) for name in names]
        return " or ".join(labels) if len(labels) <= MOST_NAMED else f"{labels[0]} or the like"

    sees, thirsts = species.sight > 0, math.isfinite(species.thirst_ticks)
    rules = (
        (sees and species.fears, Doing.FLEE, "Flee", f"If it sees {any_of(species.fears)}"),
        (thirsts, Doing.DRINK, "Drink", "If it is thirsty"),
        (sees and species.eats, Doing.GRAZE, "Feed", f"If hungry, near {any_of(species.eats)}"),
        (sees and species.hunts, Doing.HUNT, "Hunt", f"If hungry, near {any_of(species.hunts)}"),
        (sees and species.herds, Doing.FOLLOW, "Rejoin the herd", "If it is fed and has strayed"),
        (True, Doing.WANDER, "Wander", "Otherwise"),
    )
    return [Reflex(doing, deed, when) for applies, doing, deed, when in rules if applies]
