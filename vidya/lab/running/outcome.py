"""How a clan fared, measured alike in a sweep and in the arena."""

from typing import Any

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
        **{name: summary[name] for name in ("alive", "births", "deaths")},
        "food_shared": round(float(clan.food_shared), DIGITS),
    }
