"""The scores to beat in the arena, from random moves to the GA."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from benchmarks.results import Result, Run, Table, with_interval
from benchmarks.support.arena_agents import Agents, Ga, Learner, Random, Script, play
from benchmarks.support.samples import OTHER_WORLDS, mean_text, on_every_core
from vidya.lab.arena import Arena
from vidya.lab.intervals import rate_interval

SEEDS = range(1001, 1101)
MEASURES = {"paper": ("gvc_gain", "died"), "classic": ("mean_gvc", "won")}  # a mean, and a rate
SCORES = Table(
    "arena",
    "scores",
    "Agents | `paper`: `gvc_gain` | `paper`: died | `classic`: `mean_gvc` | `classic`: won",
)
TRAINING_EPISODES = 20


def trained(episodes: int, env: Arena) -> Learner:
    learner = Learner(env)
    learner.training = True
    for seed in range(OTHER_WORLDS, OTHER_WORLDS + episodes):
        play(learner, seed)
    learner.training = False
    return learner


def cells(seeds: range, scenario: str, policy: Callable[[Arena], Agents]) -> tuple[str, str]:
    agents, scores = policy(Arena(scenario)), []
    for seed in seeds:
        play(agents, seed)
        scores.append([agents.env.score()[key] for key in MEASURES[scenario]])
    means, rates = np.array(scores, float).T
    return mean_text(means, ".1f"), with_interval(rate_interval(rates), ".0%")


def measure(run: Run) -> Iterator[Result]:
    episodes = run.size(TRAINING_EPISODES, 1)
    policies = {
        "Random": Random,
        "Learner, untrained": Learner,
        f"Learner, after {episodes} episodes": partial(trained, episodes),
        "Script": Script,
        "GA": Ga,
    }
    play(Random(Arena("paper")), 0)  # compiles the arena once, for every process
    papers, islands = (
        on_every_core(partial(cells, run.seeds, scenario), policies.values())
        for scenario in MEASURES
    )
    rows = zip(policies, papers, islands, strict=True)
    yield Result(SCORES, [(title, *paper, *island) for title, paper, island in rows])
