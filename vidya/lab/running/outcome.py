"""How a clan fared, measured alike in a sweep and in the arena."""

from typing import Any

from vidya.game.game import Game
from vidya.game.summary import present_gvc, summarise_clan

DEATH_GAIN = -100.0  # the paper's
DIGITS = 4


def clan_outcome(game: Game, number: int, ticks: int, first_gvc: float) -> dict[str, Any]:
    """In a game that stopped short of `ticks`, the clan counts as staying as it was."""
    summary, clan = summarise_clan(game, number), game.state.life.clans[number]
    died, gvc = bool(clan.alive == 0), round(present_gvc(game, number), DIGITS)
    return {
        "gvc_gain": DEATH_GAIN if died else round(gvc - first_gvc, DIGITS),
        "mean_gvc": round((float(clan.gvc_sum) + gvc * (ticks - game.tick)) / ticks, DIGITS),
        "died": int(died),
        "won": int(game.winner == number),
        "decisions": int(clan.decisions),
        **{name: summary[name] for name in ("alive", "births", "deaths")},
        "food_shared": round(float(clan.food_shared), DIGITS),
    }
