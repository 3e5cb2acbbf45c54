"""The kinds of things that the player must be able to find at any zoom."""

from vidya.scenario.schema import Scenario


def prominent_kinds(scenario: Scenario) -> list[str]:
    """Each has a badge on a far view and a mark on the minimap, and an aim names it first."""
    return [name for name, row in scenario.kinds.items() if row.verb == "drink" and row.sprite]
