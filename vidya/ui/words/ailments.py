"""What ails a Jiva in a hardship, and what shields her from one."""

from typing import NamedTuple

from vidya.game.game import Game
from vidya.game.views.jivas import JivaView
from vidya.scenario.schema import HardshipRow, Scenario
from vidya.ui.words.status import hardship_name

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


def wards_of(game: Game, jiva: JivaView) -> list[Condition]:
    """Against the hardships that are in force."""
    scenario, tick = game.scenario, game.tick
    if not scenario.secrets:
        return []
    lasting = [name for name, each in game.lessons(jiva.id).items() if each.warded_until > tick]
    in_force = {each.hardship for each in game.forecast() if each.strikes <= tick < each.passes}
    answered = {scenario.secrets[name].answers for name in lasting} & in_force
    return [
        Condition(
            WARD_ICON,
            "guarded" if row.pack else "warded",
            f"Safe from the {hardship_name(scenario, number).lower()} for a while.",
            shielded=True,
        )
        for number, (name, row) in enumerate(scenario.hardships.items())
        if name in answered
    ]


def conditions_of(game: Game, jiva: JivaView) -> list[Condition]:
    return [*ailments_of(game.scenario, jiva), *wards_of(game, jiva)]
