"""How long a new island lasts and how often it is won, by length and difficulty.

Run `uv run python benchmarks/islands.py [SEEDS]`.
"""

import sys

import numpy as np
from tables import print_header, print_row, with_interval

from vidya.game.islands import DIFFICULTIES, Island
from vidya.game.names import TICKS_PER_SECOND


def report(scenario, difficulty, bot, seeds):
    endings = []
    for seed in seeds:
        game = Island(seed, scenario, difficulty=difficulty).game(bot)
        game.step(game.scenario.ticks)
        endings.append((game.winner == 0, game.tick / TICKS_PER_SECOND / 60))
    won, minutes = np.array(endings).T
    margin = 1.96 * won.std() / np.sqrt(len(won))
    length = with_interval(np.percentile(minutes, [50, 10, 90]), ".1f")
    print_row(scenario, difficulty, bot, f"{won.mean():.0%} ± {100 * margin:.0f}", length)


if __name__ == "__main__":
    seeds = range(1, 1 + int(sys.argv[1] if sys.argv[1:] else 200))
    print_header("Scenario", "Difficulty", "Deva", "Won", "Minutes (middle 80%)")
    for scenario in ("short-island", "island"):
        for difficulty in DIFFICULTIES:
            for bot in ("none", "wise"):
                report(scenario, difficulty, bot, seeds)
