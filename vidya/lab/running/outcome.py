"""How a clan fared, measured alike in a sweep and in the arena."""

import math
from typing import Any

from vidya.beings.people import TRAIT_NAMES
from vidya.game.game import Game
from vidya.game.summary import has_lost, present_gvc, summarise_clan

DEATH_GAIN = -100.0  # the paper's
DIGITS = 4


def clan_outcome(game: Game, number: int, ticks: int, first_gvc: float) -> dict[str, Any]:
    """`ticks` is how long the run was to be. A loss never gains more than a survivor can."""
    summary, clan = summarise_clan(game, number, ticks), game.state.life.clans[number]
    gain = round(present_gvc(game, number), DIGITS) - first_gvc
    return {
        "gvc_gain": round(min(DEATH_GAIN, -first_gvc) if has_lost(game, number) else gain, DIGITS),
        "mean_gvc": round(summary["mean_gvc"], DIGITS),
        "died": int(clan.alive == 0),
        "won": int(game.winner == number),
        "decisions": int(clan.decisions),
        **{name: summary[name] for name in ("alive", "births", "joined", "deaths")},
        "food_shared": round(float(clan.food_shared), DIGITS),
    }


def every_clans_columns(game: Game, ticks: int) -> dict[str, float]:
    """`clanN.won` and the rest. A clan that is gone has no traits."""
    columns: dict[str, float] = {}
    for number in range(len(game.state.life.clans)):
        clan = summarise_clan(game, number, ticks)
        figures = {
            "won": int(clan["won"]),
            "alive": clan["alive"],
            "mean_gvc": round(clan["mean_gvc"], DIGITS),
            **trait_columns(clan["traits"]),
        }
        columns |= {
            f"clan{number}.{name}": value for name, value in figures.items() if value is not None
        }
    return columns


def trait_columns(traits: dict[str, float]) -> dict[str, float | None]:
    """From the means among the living, of which there may be none."""
    return {
        f"trait.{name}": round(traits[name], DIGITS) if traits else None for name in TRAIT_NAMES
    }


def island_traits(game: Game) -> dict[str, float]:
    """The columns of the means among the living of all clans. NaN if there are none."""
    jivas = game.state.life.jivas
    living = jivas["traits"][jivas["alive"]]
    means = living.mean(axis=0).tolist() if len(living) else [math.nan] * len(TRAIT_NAMES)
    return {
        f"trait.{name}": round(mean, DIGITS) for name, mean in zip(TRAIT_NAMES, means, strict=True)
    }
