"""A new island, as the menu makes it, played to its end by a bot."""

from functools import partial

from benchmarks.support.samples import Columns, Sample, columns_of
from vidya.game.islands import Island
from vidya.game.names import TICKS_PER_SECOND


def endings(seeds: range, bot: str, **choices: str) -> Columns:
    return columns_of(partial(_ending, bot, choices), seeds)


def _ending(bot: str, choices: dict[str, str], seed: int) -> Sample:
    game = Island(seed, **choices).game(bot)
    game.step(game.scenario.ticks)
    return {
        "won": game.winner == 0,
        "minutes": game.tick / TICKS_PER_SECOND / 60,
        "extinctions": list(game.populations.values()).count(0),
    }
