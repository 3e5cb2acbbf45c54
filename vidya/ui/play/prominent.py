"""The kinds of things that the player must be able to find at any zoom."""

from vidya.scenario.schema import Scenario
from vidya.ui.words.things import secret_of


def prominent_kinds(scenario: Scenario) -> list[str]:
    """Each has a badge on a far view and a mark on the minimap, and an aim names it first."""
    return [name for name in waters_of(scenario) if scenario.kinds[name].sprite]


def waters_of(scenario: Scenario) -> list[str]:
    """Lakes, springs and whatever else anyone knows to drink at."""
    drinks = (name for name, row in scenario.kinds.items() if row.verb == "drink")
    return [name for name in drinks if not secret_of(scenario, name)]
