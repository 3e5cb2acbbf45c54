"""The life of a lesson in words, from the first sign to the last holder."""

from vidya.beings.events import Happening
from vidya.beings.lore import Learnt
from vidya.game.names import clan_name, day_of, hardship_label, jiva_name
from vidya.game.views.jivas import EventView
from vidya.game.views.seasons import LessonView
from vidya.scenario.schema import Scenario
from vidya.ui.words.status import hardship_name
from vidya.ui.words.things import secret_of, sentence_case

FROM_YOU, HER_DEVA = "From you", "From her Deva"
LEARNINGS = {
    Learnt.DEVA: "You taught {who} the secret of {thing}.",
    Learnt.ALONE: "{who} found the secret of {thing} unaided.",
    Learnt.TOLD: "{teller} told {who} the secret of {thing}.",
    Learnt.BORN: "{who} had the secret of {thing} from {teller}.",
    Learnt.STOLEN: "{who} watched a rival, and stole the secret of {thing}.",
}
SOURCES = {
    Learnt.DEVA: FROM_YOU,
    Learnt.ALONE: "Found unaided",
    Learnt.TOLD: "From {}",
    Learnt.BORN: "From {}, at birth",
    Learnt.STOLEN: "Stolen from {}",
}


def is_discovery(event: EventView) -> bool:
    """Whether a Jiva has learnt a secret that nobody else in her clan knows."""
    return event.what == Happening.LEARNT and event.amount == 1


def is_revelation(event: EventView) -> bool:
    """Whether a Jiva has found out, and was not told, that her old lore is wrong."""
    return event.what == Happening.UNLEARNT and event.other < 0


def mishap_of(scenario: Scenario, event: EventView) -> str:
    """What a wrong guess did, or "" if the event is none. The true one may do some harm too."""
    secret = secret_of(scenario, event.kind) if event.what == Happening.SICKENED else None
    return secret.mishap if secret and round(event.amount + secret.effect.vitality) > 0 else ""


def learning(scenario: Scenario, event: EventView) -> str:
    """Of one of the player's own."""
    teller = jiva_name(scenario, event.other) if event.other >= 0 else ""
    who, thing = jiva_name(scenario, event.jiva), scenario.label_of(event.kind)
    return LEARNINGS[Learnt(event.detail)].format(who=who, thing=thing, teller=teller)


def rival_learning(scenario: Scenario, event: EventView, from_kin: bool) -> str:
    clan, thing = clan_name(event.clan), scenario.label_of(event.kind)
    if from_kin:
        return f"{clan} stole the secret of {thing} from {jiva_name(scenario, event.other)}."
    if event.detail == Learnt.DEVA:
        return f"{clan}'s own Deva taught it the secret of {thing}."
    return f"{clan} has learnt the secret of {thing}."


def reach(holders: int, alive: int) -> str:
    return f"{holders} of {alive} {'knows' if holders == 1 else 'know'}"


def source_of(scenario: Scenario, lesson: LessonView) -> str:
    if lesson.how == Learnt.DEVA and not lesson.from_deva:  # a rival's
        return HER_DEVA
    if lesson.how == Learnt.BORN and lesson.teller is None:
        return "From another island" if lesson.carried else "Always known"
    return SOURCES[lesson.how].format(
        "" if lesson.teller is None else jiva_name(scenario, lesson.teller)
    )


def hold_on(lesson: LessonView) -> str:
    if lesson.carried:
        return "Old lore, from another island. She has had no word of how it holds here."
    if lesson.fades is None:
        return "Tried, and so never forgotten."
    return (
        f"Only hearsay: it fades on day {day_of(lesson.fades)} unless it is tried or heard afresh."
    )


def forgetting(scenario: Scenario, event: EventView) -> str:
    who, thing = jiva_name(scenario, event.jiva), scenario.label_of(event.kind)
    if event.what == Happening.FORGOT:
        return f"{who} never tried {thing}, and forgot the secret."
    return f"The secret of {thing} is lost. {who} was the last to know it."


def reliance(scenario: Scenario, event: EventView) -> str:
    hardship = hardship_name(scenario, event.other)
    return (
        f"{hardship}: {jiva_name(scenario, event.jiva)} turned to {scenario.label_of(event.kind)}."
    )


def sign_seen(scenario: Scenario, event: EventView) -> str:
    secret = secret_of(scenario, event.kind)
    animal = scenario.label_of(list(scenario.species)[event.other])
    deed = secret.sign if secret else "visited"
    return sentence_case(f"{animal} {deed} {scenario.label_of(event.kind)}.")


def appearing(scenario: Scenario, event: EventView) -> str:
    """It names both look-alikes, in the scenario's order."""
    secret = list(scenario.secrets.values())[event.other]
    first, second = map(scenario.label_of, secret.looks)
    hardship = hardship_label(scenario, secret.answers)
    return sentence_case(f"{first} or {second}? One answers the {hardship.lower()}.")
