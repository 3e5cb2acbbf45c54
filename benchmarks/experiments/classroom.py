"""How often the classroom's Jiva chooses the far water, at F 1 and F 2."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from benchmarks.results import Result, Row, Run, Table
from benchmarks.support.samples import on_every_core
from vidya import Game, Study

SEEDS = range(200_000, 201_000)
GENERATIONS = 10
CHOICES = Table(
    "learning",
    "classroom",
    f"F | Best cell | Best idea after {GENERATIONS} generations | A real first decision",
)


def goes_east(f: int, seed: int) -> list[bool]:
    game = Game.new("classroom", seed, {"mind.f": f})
    study = Study(game, 0)
    study.run(1 + GENERATIONS)
    game.step()
    evolved = study.population.cells[study.population.best]
    cells = study.best_plan()[0].cell, evolved, game.decision(0).plan[0].cell
    return [x > study.jiva.cell[0] for x, _ in cells]


def row(f: int, seeds: range) -> Row:
    shares = np.mean(on_every_core(partial(goes_east, f), seeds), axis=0)
    return f, *(f"{share:.1%}" for share in shares)


def measure(run: Run) -> Iterator[Result]:
    yield Result(CHOICES, [row(f, run.seeds) for f in (1, 2)])
