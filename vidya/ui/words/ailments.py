"""What ails a Jiva in a hardship, and what shields her from one."""

from collections.abc import Iterable
from typing import NamedTuple

from vidya.game.game import Game
from vidya.game.views.jivas import JivaView
from vidya.game.views.seasons import SeasonView
from vidya.scenario.schema import HardshipRow, Scenario

WARD_ICON = "icon-ward"
AILMENTS = {"cold": ("icon-cold", "cold"), "fever": ("icon-fever", "feverish")}


class Condition(NamedTuple):
    icon: str
    word: str  # as in "Asha is cold"
    about: str
    shielded: bool = False


def ailments_of(scenario: Scenario, jiva: JivaView) -> list[Condition]:
    return [
        Condition(*_ailment(row), row.about)
        for number, row in enumerate(scenario.hardships.values())
        if jiva.ailments >> number & 1
    ]


def _ailment(row: HardshipRow) -> tuple[str, str]:
    other = row.sprite or "icon-warning", "hunted" if row.pack else "ailing"
    return AILMENTS.get(row.cause, other)


def conditions_of(game: Game, jivas: Iterable[JivaView]) -> dict[int, list[Condition]]:
    """Of those who ail, or are warded against a hardship that is in force."""
    scenario, tick = game.scenario, game.tick
    in_force = [each for each in game.forecast() if each.strikes <= tick < each.passes]
    if not any(scenario.hardships[each.hardship].catching for each in in_force):
        return {}
    found = {jiva.id: ailments_of(scenario, jiva) + _wards(game, jiva, in_force) for jiva in jivas}
    return {jiva: conditions for jiva, conditions in found.items() if conditions}


def _wards(game: Game, jiva: JivaView, seasons: list[SeasonView]) -> list[Condition]:
    lasting = {
        name for name, each in game.lessons(jiva.id).items() if each.warded_until > game.tick
    }
    return [
        Condition(
            WARD_ICON,
            "guarded" if game.scenario.hardships[season.hardship].pack else "warded",
            f"Safe from the {season.label.lower()} for a while.",
            shielded=True,
        )
        for season in seasons
        if lasting.intersection(season.secrets)
    ]
