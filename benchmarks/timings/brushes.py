"""One stroke of each sort of brush, on `sandbox` and on `crowd`."""

import random
import time
from collections.abc import Iterator

import numpy as np

from benchmarks.results import Result, Row, Run, Table
from vidya import Game
from vidya.analysis.warmup import warm_up
from vidya.scenario.brushes import Group

SEEDS = range(901, 902)
STROKES = Table("speed", "brushes", "World | Brush | Median, ms | 99th percentile, ms")
SORTS = {
    "A thing": (Group.THINGS, 1),
    "An animal": (Group.ANIMALS, 1),
    "Land or water": (Group.LAND, 1),
    "Land or water, 9 cells across": (Group.LAND, 9),
    "A look-alike": (Group.SECRETS, 1),
}


def stroke_times(game: Game, names: list[str], size: int, count: int) -> Iterator[float]:
    """In milliseconds of processor time, at random cells that allow the stroke."""
    rng, (height, width) = random.Random(game.seed), game.ground.shape
    while count:
        name, cell = rng.choice(names), (rng.randrange(width), rng.randrange(height))
        if game.brush_refusal(name, cell, size) is None:
            start = time.thread_time()
            game.paint(name, cell, size)
            yield 1000 * (time.thread_time() - start)
            count -= 1


def rows(seed: int, count: int) -> Iterator[Row]:
    warm_up()
    for scenario in ("sandbox", "crowd"):
        game = Game.new(scenario, seed)
        game.step(50)
        for sort, (group, size) in SORTS.items():
            if names := [brush.name for brush in game.brushes if brush.group == group]:
                times = np.percentile([*stroke_times(game, names, size, count)], [50, 99])
                yield f"`{scenario}`", sort, *(f"{each:.2f}" for each in times)


def measure(run: Run) -> Iterator[Result]:
    yield Result(STROKES, rows(run.seeds[0], run.size(300, 30)))
