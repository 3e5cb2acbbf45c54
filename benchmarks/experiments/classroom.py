"""How a studied population improves, and which water the classroom's Jiva comes to prefer."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from benchmarks.results import Result, Row, Run, Table
from benchmarks.support.samples import on_every_core
from vidya import Game, Study
from vidya.analysis.study.study import SMALL_PS

SEEDS = range(200_000, 200_400)
SHOWN = [0, 5, 10, 20]  # generations
VISIBLE = 0.01  # the least rise that counts: the view shows hundredths
ISLAND_TICKS = 600
CHOICES = Table(
    "classroom",
    "classroom",
    "Population | Best at 0, 5, 10, 20 | Mean at 0, 5, 10, 20 | Best rises | Mean rises"
    " | Best cell is east | Best idea is east",
)


def classroom(seed: int, **mind: int) -> Study:
    return Study(Game.new("classroom", seed, {f"mind.{key}": mind[key] for key in mind}), 0)


def islander(seed: int, from_scratch: bool) -> Study:
    game = Game.new("classic", seed)
    game.step(ISLAND_TICKS)
    study = Study(game, game.jivas()[0].id)
    if from_scratch:
        study.change(ps=SMALL_PS)
        study.restart(at_random=True)
    return study


CLASSES = {
    "Classroom, F 1": partial(classroom, f=1),
    "Classroom, F 2": partial(classroom, f=2),
    "Classroom, F 1, no breeding": partial(classroom, f=1, breed=False),
    "Classroom, F 2, no breeding": partial(classroom, f=2, breed=False),
}
ISLANDS = {
    "Island, the Jiva's own": partial(islander, from_scratch=False),
    "Island, from scratch": partial(islander, from_scratch=True),
}


def evolve(begin: Callable[[int], Study], seed: int) -> dict[str, list[float]]:
    study = begin(seed)
    study.run(1 + SHOWN[-1])
    cells = study.best_plan()[0].cell, study.population.cells[study.population.best]
    return {
        "best": [study.history[generation].best for generation in SHOWN],
        "mean": [study.history[generation].mean for generation in SHOWN],
        "east": [x > study.jiva.cell[0] for x, _ in cells],
    }


def row(name: str, begin: Callable[[int], Study], seeds: range) -> Row:
    runs = on_every_core(partial(evolve, begin), seeds)
    best, mean, east = (np.array([run[key] for run in runs]) for key in ("best", "mean", "east"))
    curves = (", ".join(f"{score:.2f}" for score in each.mean(axis=0)) for each in (best, mean))
    rises = (f"{np.mean(each[:, -1] >= each[:, 0] + VISIBLE):.1%}" for each in (best, mean))
    sides = (f"{share:.1%}" if name in CLASSES else "" for share in east.mean(axis=0))
    return name, *curves, *rises, *sides


def measure(run: Run) -> Iterator[Result]:
    starts = CLASSES | ISLANDS
    yield Result(CHOICES, [row(name, begin, run.seeds) for name, begin in starts.items()])
