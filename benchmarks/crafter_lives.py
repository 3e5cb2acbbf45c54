"""How long each player survives in Crafter. Prints the table in docs/library.md.

Run `uv run python benchmarks/crafter_lives.py`. All players meet the same
worlds. Each episode has its own blank mind, and its own mind raised in other worlds.
"""

import argparse
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from tables import print_header, print_row, with_interval

from vidya.lab.intervals import mean_interval
from vidya.mind import Mind

sys.path.insert(0, str(Path(__file__).parents[1] / "examples"))
from crafter_baselines import play_at_random, play_by_script
from crafter_episode import Episode
from crafter_mind import LEVELS, SETTINGS, THINGS, live, new_mind

FIRST_SEED = 500_000  # the players were developed on seeds below 2,000
UPBRINGING = 15  # lives
OTHER_WORLDS = 10**9  # the seeds of an upbringing start here
PLAYERS = (
    "Random keys",
    "The script",
    "A blank mind",
    f"A mind after {UPBRINGING} lives",
    "Control: a blank mind with the default settings",
    "Control: a mind that is told no outcome",
)


class Untold(Mind):
    def learn(self, *outcome, **more):
        """So that what is left is the adapter and curiosity."""


def steps_survived(seed):
    raised = new_mind(seed)
    for life in range(UPBRINGING):
        live(Episode(OTHER_WORLDS + UPBRINGING * seed + life), raised)
    episodes = [Episode(seed) for _ in PLAYERS]
    play_at_random(episodes[0], random.Random(seed))
    play_by_script(episodes[1], random.Random(seed))
    live(episodes[2], new_mind(seed))
    live(episodes[3], raised)
    live(episodes[4], Mind(LEVELS, THINGS, seed=seed))
    live(episodes[5], Untold(LEVELS, THINGS, seed=seed, **SETTINGS))
    return [episode.steps for episode in episodes]


def interval(sample, form=".0f"):
    return with_interval(mean_interval(sample)[:3], form) if sample.any() else ""


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.episodes)
    with ProcessPoolExecutor(options.jobs) as pool:
        steps = np.array(list(pool.map(steps_survived, seeds)), float).T
    print_header("Player", "Mean steps", "Median", "Over random", "Over the script")
    for player, own in zip(PLAYERS, steps, strict=True):
        differences = (interval(own - other, "+.0f") for other in steps[:2])
        print_row(player, interval(own), f"{np.median(own):.0f}", *differences)
