"""Words for the strangers who wait near a camp."""

from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.names import clan_name, hardship_label, jiva_name
from vidya.game.views.jivas import EventView
from vidya.game.views.seasons import LookView, SecretView
from vidya.game.views.strangers import StrangersView
from vidya.scenario.schema import Scenario
from vidya.ui.words.hunches import percent
from vidya.ui.words.status import time_span

FIGURES = ("stranger", "second-stranger")
WELCOME = "Welcome"
ABOUT = (
    "Strangers\nThey join your clan if you send them a Jiva who knows the secret that they ask for."
    " She tells them all that she knows. If nobody comes in time, they go to the second largest"
    " clan. Any lore that they bring is from another island, and is right as often as one sign."
    " Right or wrong, it spreads in the clan that they join."
)


def party(count: int) -> str:
    return "A stranger" if count == 1 else "Two strangers"


def season_of(scenario: Scenario, secret: str) -> str:
    return hardship_label(scenario, scenario.secrets[secret].answers).lower()


def arrival(scenario: Scenario, event: EventView) -> str:
    count, season = round(event.amount), season_of(scenario, list(scenario.secrets)[event.other])
    whom = "you" if event.clan == PLAYER else clan_name(event.clan)
    return f"{party(count)} came to ask {whom} how to live through the {season}."


def joining(scenario: Scenario, event: EventView) -> str:
    clan = "your clan" if event.clan == PLAYER else clan_name(event.clan)
    return f"{jiva_name(scenario, event.jiva)}, a stranger, joined {clan}"


def time_left(game: Game, strangers: StrangersView) -> str:
    return "waiting" if strangers.envoy is not None else time_span(strangers.leaves - game.tick)


def offer(scenario: Scenario, strangers: StrangersView) -> str:
    will = "She will" if strangers.count == 1 else "They will"
    return f"{will} join you for the secret of the {season_of(scenario, strangers.wants)}."


def otherwise(game: Game, strangers: StrangersView) -> str:
    if strangers.bound_for is None:
        return "No clan has room."
    if strangers.bound_for == PLAYER:
        return "As things stand they will come anyway, since your clan is second."
    clan = game.clans()[strangers.bound_for]
    return f"If not, the second clan gains: now {clan.name}, with {clan.alive}."


def their_lore(scenario: Scenario, secret: SecretView, look: LookView) -> str:
    """With what this island has shown of it."""
    shown = "rightly" if secret.proven == look.kind else "wrongly"
    shown = shown if secret.proven else f"signs say {percent(look.chance)}"
    season = season_of(scenario, secret.name)
    return f"Old lore for the {season}: {scenario.label_of(look.kind)} ({shown})."
