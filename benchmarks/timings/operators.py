"""The cost of a user's copy of each genetic operator, against the built-in one."""

from collections.abc import Iterator

import numpy as np

from benchmarks.results import Result, Row, Run, Table, target
from benchmarks.support.clocks import stepping_seconds
from benchmarks.support.samples import ratio
from examples.builtin_operators import nudge, roulette, xy
from vidya import Game
from vidya.scenario.load import load_scenario

SEEDS = range(710_000, 710_030)
COSTS = Table("speed", "operators", "Copy of | PS | Same digest | Time, against built-in | Target")
TICKS = 6000
SIZES = (96, 384)
MOST = 1.3  # for the crossover
COPIES = {"crossover": xy, "mutation": nudge, "selection": roulette}


def row_for(key: str, ps: int, seeds: range) -> Row:
    own = {f"mind.{key}": COPIES[key]}
    scenarios = [load_scenario("paper", {"mind.ps": ps} | each) for each in ({}, own)]
    seconds, same = [], 0
    for seed in seeds:
        usual, copy = games = [Game(scenario, seed) for scenario in scenarios]
        seconds.append([stepping_seconds(game, TICKS) for game in games])
        same += usual.digest == copy.digest
    cost = ratio(*np.array(seconds).T[::-1])
    wanted = target(f"at most {MOST}", cost.value <= MOST) if key == "crossover" else ""
    digests = target(f"{same} of {len(seeds)}", same == len(seeds))
    return f"The {key}", ps, digests, cost.text(".2f"), wanted


def measure(run: Run) -> Iterator[Result]:
    yield Result(COSTS, (row_for(key, ps, run.seeds) for key in COPIES for ps in SIZES))
