"""How long the mind survives in Crafter, beside random keys and a script."""

import random
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.results import Result, Row, Run, Table
from benchmarks.support.samples import OTHER_WORLDS, mean_text, on_every_core
from vidya.mind import Mind

sys.path.insert(0, str(Path(__file__).parents[2] / "examples"))
from crafter_baselines import play_at_random, play_by_script
from crafter_episode import Episode
from crafter_mind import LEVELS, SETTINGS, THINGS, live, new_mind

SEEDS = range(500_000, 500_100)
SURVIVAL = Table(
    "library", "crafter", "Player | Mean steps | Median | Over random | Over the script"
)
UPBRINGING = 15  # lives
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


def steps_survived(upbringing: int, seed: int) -> list[int]:
    raised = new_mind(seed)
    for life in range(upbringing):
        live(Episode(OTHER_WORLDS + UPBRINGING * seed + life), raised)
    episodes = [Episode(seed) for _ in PLAYERS]
    play_at_random(episodes[0], random.Random(seed))
    play_by_script(episodes[1], random.Random(seed))
    live(episodes[2], new_mind(seed))
    live(episodes[3], raised)
    live(episodes[4], Mind(LEVELS, THINGS, seed=seed))
    live(episodes[5], Untold(LEVELS, THINGS, seed=seed, **SETTINGS))
    return [episode.steps for episode in episodes]


def rows(steps: np.ndarray) -> Iterator[Row]:
    for player, own in zip(PLAYERS, steps, strict=True):
        leads = (mean_text(lead, "+.0f") if lead.any() else "" for lead in own - steps[:2])
        yield player, mean_text(own, ".0f"), f"{np.median(own):.0f}", *leads


def measure(run: Run) -> Iterator[Result]:
    steps = on_every_core(partial(steps_survived, run.size(UPBRINGING, 1)), run.seeds)
    yield Result(SURVIVAL, rows(np.array(steps, float).T))
