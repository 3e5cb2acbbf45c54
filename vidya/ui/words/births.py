"""Words for the child that a call to the camp may bring."""

from vidya.game.names import jiva_name
from vidya.game.views.births import ChildChance, Hindrance
from vidya.scenario.schema import Scenario
from vidya.ui.words.status import time_span

CRADLE = "icon-cradle"
SPARE_VIDYA = "Vidyas to spare? Call {} to the camp, and she could have a child."
HINDRANCES = {
    Hindrance.CLAN_FULL: "the clan is full",
    Hindrance.TOO_YOUNG: "she is too young for {} more",
    Hindrance.TOO_SOON: "too soon, for {} more",
    Hindrance.NOT_WELL_FED: "one of her needs is low",
    Hindrance.NO_MATE: "nobody at the camp is ready",
}


def chance_words(scenario: Scenario, chance: ChildChance) -> str:
    if chance.hindrance:
        return f"no child: {HINDRANCES[chance.hindrance].format(time_span(chance.wait))}"
    assert chance.mate is not None
    return f"she and {jiva_name(scenario, chance.mate)} could have a child"


def cradle_tip(scenario: Scenario, chance: ChildChance) -> str:
    cost = f"It costs a vidya, and each parent {scenario.clans.birth_cost:g} energy."
    return f"Call her to the camp: {chance_words(scenario, chance)}. {cost}"
