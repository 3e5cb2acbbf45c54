"""The time that a game takes, with occlusion and without."""

from collections.abc import Iterator

import numpy as np

from benchmarks.results import Result, Row, Run, Table
from benchmarks.support.clocks import stepping_seconds
from benchmarks.support.samples import ratio
from vidya import Game
from vidya.scenario.load import load_scenario

SEEDS = range(700_000, 700_040)
COSTS = Table("occlusion", "time", "World | Clear sight, ms | With occlusion, ms | Ratio")
TICKS = 6000
WORLDS = {
    "`paper`": ("paper", {}),
    "`paper`, 60% forest": ("paper", {"world.forest": 0.6}),
    "`classic`": ("classic", {}),
}


def rows(seeds: range) -> Iterator[Row]:
    for title, (name, settings) in WORLDS.items():
        sights = [load_scenario(name, settings | {"senses.occlusion": on}) for on in (False, True)]
        seconds = [[stepping_seconds(Game(each, seed), TICKS) for each in sights] for seed in seeds]
        off, on = 1000 * np.array(seconds).T
        yield title, ratio(off).text(".1f"), ratio(on).text(".1f"), ratio(on, off).text(".2f")


def measure(run: Run) -> Iterator[Result]:
    yield Result(COSTS, rows(run.seeds))
