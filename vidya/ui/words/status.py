"""Words for how things stand: the weather, the aim of the game and the store of vidyas."""

import math

from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.names import TICKS_PER_DAY, TICKS_PER_SECOND
from vidya.game.scenario.schema import Scenario
from vidya.ui.words.things import counted, sentence_case
from vidya.world.hardships import strikes_by


def hardship_name(scenario: Scenario, number: int) -> str:
    name, row = list(scenario.hardships.items())[number]
    return row.label or sentence_case(name.replace("_", " "))


def forecasts(game: Game) -> list[str]:
    """A phrase for each hardship that is announced or under way."""
    phrases, tick = [], game.tick
    for number, row in enumerate(game.scenario.hardships.values()):
        name = hardship_name(game.scenario, number)
        struck = int(strikes_by(game.state.rules.hardships[number], tick))
        wait = row.first + struck * row.every - tick
        left = wait - row.every + row.lasts
        if struck < row.times and wait <= row.warning:
            phrases.append(f"{name} in {_days(wait)}")
        elif struck and left > 0:
            phrases.append(name if math.isinf(left) else f"{name}: {_days(left)} left")
    return phrases


def _days(ticks: float) -> str:
    return counted(math.ceil(ticks / TICKS_PER_DAY), "day")


def aim_of(game: Game) -> str:
    """How an island is won. A trial lists its goals instead."""
    contested = game.scenario.ending.last_clan and len(game.state.life.clans) > 1
    return "Outlive the other clans." if contested and not game.scenario.goals else ""


def next_vidya(game: Game) -> str:
    """At normal speed."""
    if game.vidyas >= game.scenario.deva.store and game.scenario.deva.refills:
        return "full"
    ticks = game.ticks_to_vidya
    return "no refill" if ticks is None else f"+1 in {math.ceil(ticks / TICKS_PER_SECOND)} s"


def empty_store(game: Game) -> str:
    if game.scenario.deva.store == 0 or not game.jivas(PLAYER):
        return "Nobody here can hear you. You can only watch."
    if game.ticks_to_vidya is None:
        return "You have no vidya left, and no more will come. The Jivas are on their own."
    return f"You have no vidya left: {next_vidya(game)} of play."
