"""Words for the forecast: the seasons, how harsh each is, and the Silence."""

import math

from vidya.game.game import Game
from vidya.game.names import TICKS_PER_SECOND
from vidya.game.views.seasons import SeasonView
from vidya.scenario.schema import Scenario
from vidya.ui.words.status import time_span

SILENCE_ICON = "hardship-silence"
SILENCE_WARNING = 45 * TICKS_PER_SECOND
SILENCE_ABOUT = "You can give no vidyas, and the clan has only what it knows."
SILENT_STORE = "This is the Silence. Your clan cannot hear you, and has only what it knows."
WHO_WINS = "At its end, the largest clan wins."


def season_icon(scenario: Scenario, hardship: str) -> str:
    return scenario.hardships[hardship].sprite or "icon-warning"


def countdown(game: Game, season: SeasonView) -> str:
    """As in "in 1:45", "40 s left" or "over"."""
    tick = game.tick
    if tick < season.strikes:
        return f"in {time_span(season.strikes - tick)}"
    if math.isinf(game.scenario.hardships[season.hardship].lasts):
        return "now"
    return f"{time_span(season.passes - tick)} left" if tick < season.passes else "over"


def headline(game: Game, season: SeasonView) -> str:
    joint = " " if game.tick < season.strikes else ": "
    return season.label + joint + countdown(game, season)


def season_tip(game: Game, season: SeasonView) -> str:
    row = game.scenario.hardships[season.hardship]
    lasts = "" if math.isinf(row.lasts) else f"It lasts {time_span(row.lasts)}."
    facts = " ".join(filter(None, [*_harshness(game.scenario, season.hardship), lasts]))
    return "\n".join(filter(None, [headline(game, season), row.about, facts]))


def _harshness(scenario: Scenario, hardship: str) -> list[str]:
    row = scenario.hardships[hardship]
    facts = [
        f"{need.capitalize()} drains {factor:.1f} times as fast."
        for need, factor in row.drain
        if factor != 1
    ]
    if row.harm:
        facts.append(f"Whoever it ails loses {row.harm * TICKS_PER_SECOND:.1f} vitality a second.")
    if row.pack:
        facts.append(f"Each pack has about {max(1, round(row.pack_size))}.")
    return facts


def has_silence(scenario: Scenario) -> bool:
    return scenario.deva.silence < scenario.ending.at < math.inf


def is_silent(game: Game) -> bool:
    return has_silence(game.player_scenario) and game.tick >= game.player_scenario.deva.silence


def silence_is_near(game: Game) -> bool:
    wait = game.player_scenario.deva.silence - game.tick
    return has_silence(game.player_scenario) and 0 < wait <= SILENCE_WARNING


def silence_clock(game: Game) -> str:
    """The time until it falls, and then until it ends."""
    if game.tick >= game.scenario.ending.at:
        return "is over"
    if is_silent(game):
        return f"ends in {time_span(game.scenario.ending.at - game.tick)}"
    return f"in {time_span(game.player_scenario.deva.silence - game.tick)}"


def silence_tip(game: Game) -> str:
    return f"The Silence {silence_clock(game)}\n{SILENCE_ABOUT} {WHO_WINS}"


def silence_warning(game: Game) -> str:
    return f"The Silence falls {silence_clock(game)}. Teach what you still can."
