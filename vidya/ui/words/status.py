"""Words for how things stand: the weather, the aim of the game and the store of vidyas."""

import math

from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.names import TICKS_PER_SECOND, hardship_label
from vidya.scenario.schema import Scenario
from vidya.ui.words.animals import any_of

MINDS_SHOW = {
    "courage": "Click {} to watch its courage, and the ring within which it flees.",
    "markov": "Click {} to see the odds of its next move.",
    "rules": "Click {} to read its rules.",
}


def hardship_name(scenario: Scenario, number: int) -> str:
    return hardship_label(scenario, list(scenario.hardships)[number])


def forecasts(game: Game) -> list[str]:
    """A phrase for each hardship that is announced or under way."""
    phrases, tick = [], game.tick
    for number, row in enumerate(game.scenario.hardships.values()):
        name = hardship_name(game.scenario, number)
        struck = game.strikes(number)
        wait = row.first + struck * row.every - tick
        left = wait - row.every + row.lasts
        coming = struck < row.times and wait <= row.warning
        if called := game.called_strike(number):
            wait, left, coming = called - tick, called + row.lasts - tick, tick < called
        if coming:
            phrases.append(f"{name} in {time_span(wait)}")
        elif (struck or called) and left > 0:
            phrases.append(name if math.isinf(left) else f"{name}: {time_span(left)} left")
    return phrases


def time_span(ticks: float) -> str:
    """In seconds of play at 1×, so that a change of speed moves no countdown."""
    seconds = math.ceil(ticks / TICKS_PER_SECOND)
    return f"{seconds} s" if seconds < 100 else f"{seconds // 60}:{seconds % 60:02}"


def can_guide(game: Game) -> bool:
    """Whether the player is a Deva here, or only looks on."""
    return bool(game.clans()) and game.player_scenario.deva.store > 0


def things_to_watch(scenario: Scenario) -> list[str]:
    """What the scenario is about, and what a click shows of each kind of mind in it."""
    species = [(name, row) for name, row in scenario.species.items() if row.count]
    advice = [
        words.format(any_of(scenario, names))
        for mind, words in MINDS_SHOW.items()
        if (names := [name for name, row in species if row.mind == mind])
    ]
    if any(row.mind == "rules" and (row.least or row.breed_chance) for _, row in species):
        advice.append("Each culture that forms has a colour, on the map and in the chart.")
    advice = advice or ["Click any being to see what it is doing, and why."]
    return [scenario.about, *advice, "Keys 2 to 4 speed time up."]


def aim_of(game: Game) -> str:
    """How an island is won. A trial lists its goals instead."""
    contested = game.scenario.ending.last_clan and len(game.clans()) > 1
    if not contested or game.scenario.goals:
        return ""
    timed = game.scenario.ending.at < math.inf
    return "Be the largest clan at the end." if timed else "Outlive the other clans."


def next_vidya(game: Game) -> str:
    if game.vidyas >= game.player_scenario.deva.store and game.player_scenario.deva.refills:
        return "full"
    ticks = game.ticks_to_vidya
    return "no refill" if ticks is None else f"+1 in {time_span(ticks)}"


def empty_store(game: Game) -> str:
    if game.player_scenario.deva.store == 0 or not game.jivas(PLAYER):
        return "Nobody here can hear you. You can only watch."
    if game.ticks_to_vidya is None:
        return "You have no vidya left, and no more will come. The Jivas are on their own."
    return f"You have no vidya left: {next_vidya(game)} of play."
