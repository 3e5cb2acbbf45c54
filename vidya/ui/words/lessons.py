"""The life of a lesson in words, from the first sign to the last holder."""

from vidya.beings.events import Happening
from vidya.beings.lore import Learnt
from vidya.game.names import clan_name, jiva_name
from vidya.game.views.jivas import EventView
from vidya.scenario.schema import Scenario
from vidya.ui.words.status import hardship_name
from vidya.ui.words.things import secret_of, sentence_case

LEARNINGS = {
    Learnt.DEVA: "You taught {who} the secret of {thing}.",
    Learnt.ALONE: "{who} found the secret of {thing} unaided.",
    Learnt.TOLD: "{teller} told {who} of {thing}.",
    Learnt.BORN: "{who} had the secret of {thing} from {teller}.",
    Learnt.STOLEN: "{who} stole the secret of {thing} from a rival.",
}


def is_discovery(event: EventView) -> bool:
    """Whether a Jiva has learnt a secret that nobody else in her clan knows."""
    return event.what == Happening.LEARNT and event.amount == 1


def learning(scenario: Scenario, event: EventView) -> str:
    """Of one of the player's own."""
    teller = jiva_name(event.other) if event.other >= 0 else ""
    who, thing = jiva_name(event.jiva), scenario.label_of(event.kind)
    return LEARNINGS[Learnt(event.detail)].format(who=who, thing=thing, teller=teller)


def rival_learning(scenario: Scenario, event: EventView, from_kin: bool) -> str:
    clan, thing = f"The {clan_name(event.clan)} clan", scenario.label_of(event.kind)
    if from_kin:
        return f"{clan} watched {jiva_name(event.other)}, and stole the secret of {thing}."
    return f"{clan} has learnt the secret of {thing}."


def forgetting(scenario: Scenario, event: EventView) -> str:
    who, thing = jiva_name(event.jiva), scenario.label_of(event.kind)
    if event.what == Happening.FORGOT:
        return f"{who} never tried {thing}, and forgot the secret."
    return f"The secret of {thing} is lost. {who} was the last to know it."


def reliance(scenario: Scenario, event: EventView) -> str:
    hardship = hardship_name(scenario, event.other)
    return f"{hardship}: {jiva_name(event.jiva)} turned to {scenario.label_of(event.kind)}."


def sign_seen(scenario: Scenario, event: EventView) -> str:
    secret = secret_of(scenario, event.kind)
    animal = scenario.label_of(list(scenario.species)[event.other])
    deed = secret.sign if secret else "visited"
    return sentence_case(f"{animal} {deed} {scenario.label_of(event.kind)}.")


def appearing(scenario: Scenario, event: EventView) -> str:
    """It names both look-alikes, in the scenario's order."""
    first, second = map(scenario.label_of, list(scenario.secrets.values())[event.other].looks)
    return f"New on the island: {first} and {second}."
