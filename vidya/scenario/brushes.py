"""What `deva.brushes` may name: kinds, species, grounds, and whole groups of brushes."""

from enum import StrEnum

from vidya.scenario.schema import Scenario
from vidya.world.terrain import Ground


class Group(StrEnum):
    LAND = "land"
    THINGS = "things"
    ANIMALS = "animals"
    JIVAS = "jivas"
    SECRETS = "secrets"
    HARDSHIPS = "hardships"


def bare_kind_of(ground: Ground) -> str:
    """The kind that a cell of this ground shows when nothing stands on it."""
    return min(ground, Ground.GRASS).name.lower()


def grounds_of(scenario: Scenario) -> dict[str, Ground]:
    """Those that can be painted, by name. A row of the scenario's own keeps its name."""
    grounds = {ground.name.lower(): ground for ground in Ground}
    return {
        name: ground
        for name, ground in grounds.items()
        if bare_kind_of(ground) in scenario.kinds
        and (name == bare_kind_of(ground) or name not in scenario.things)
    }


def lasting_kinds(scenario: Scenario) -> list[str]:
    """A brush leaves a thing for good, so one that can run out needs a `spent` form."""
    return [name for name, kind in scenario.kinds.items() if kind.spent or not kind.servings]
