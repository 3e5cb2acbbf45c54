"""Words for looking a look-alike over, and for the odds that signs and hunches give."""

from vidya.game.game import Game
from vidya.game.names import jiva_name
from vidya.game.views.jivas import EventView
from vidya.game.views.seasons import LookView, SecretView
from vidya.scenario.schema import Scenario

EYE = "icon-hunch"
LOOK_OVER, TRY = "Look it over", "Try it"
EVEN = "50%"
FAVOURED = 0.6  # the chance from which the signs lean one way


def percent(chance: float) -> str:
    """Only a trial is certain."""
    return f"{max(0.01, min(chance, 0.99)):.0%}"


def favourite(secret: SecretView) -> LookView:
    return max(secret.looks, key=lambda look: look.chance)


def is_doubted(secret: SecretView, look: LookView) -> bool:
    """Whether a trial, or else the signs, are against it."""
    return secret.proven != look.kind if secret.proven else round(look.chance, 2) < 0.5


def suggestion(secret: SecretView, name: str) -> str:
    """To have a Jiva look one of the pair over."""
    if favourite(secret).chance >= FAVOURED:
        why = "To be surer, send"
    elif any(look.animals or look.hunches for look in secret.looks):
        why = "The signs are close. Send"
    else:
        why = "No signs yet. Send"
    return f"{why} {name} to look one over: it does no harm."


def odds_of(scenario: Scenario, secret: SecretView) -> str:
    best = favourite(secret)
    if percent(best.chance) == EVEN:
        return "The odds are even."
    return f"The odds favour {scenario.label_of(best.kind)}: {percent(best.chance)}."


def odds_tip(game: Game, secret: SecretView) -> str:
    animals = f"An animal chooses rightly {game.scenario.seasons.sign_truth:.0%} of the time."
    hunches = f" {worth(game.player_scenario)}" * bool(game.player_scenario.seasons.hunch_truth)
    return f"{odds_of(game.scenario, secret)}\n{animals}{hunches} Only a trial is proof."


def worth(scenario: Scenario) -> str:
    truth = scenario.seasons.hunch_truth
    if truth >= 1:
        return "A hunch is never wrong."
    return f"A hunch is right {truth:.0%} of the time, and more often from the curious."


def promise(scenario: Scenario) -> str:
    return f"No harm. Her hunch is right {scenario.seasons.hunch_truth:.0%} of the time"


def look_over(scenario: Scenario, kind: str) -> str:
    return f"Look {scenario.label_of(kind)} over"


def spoken(event: EventView) -> str:
    return "This one seems good to me." if event.detail else "I do not trust this one."


def hunch_title(scenario: Scenario, event: EventView) -> str:
    opinion = "likes the look of" if event.detail else "distrusts"
    return f"{jiva_name(scenario, event.jiva)} {opinion} {scenario.label_of(event.kind)}"
