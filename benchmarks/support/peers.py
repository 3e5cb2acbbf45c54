"""The other libraries that the benchmark `peers` times. Each function does one piece of work."""

import random
import time
from contextlib import ExitStack
from unittest.mock import patch

import psutil
import pygmo
from deap import base, creator, tools
from mesa.examples.advanced.wolf_sheep.agents import Sheep, Wolf
from mesa.examples.advanced.wolf_sheep.model import WolfSheep, WolfSheepScenario

SIDE = 31
MUTATION = 1 / 32
GENERATIONS = 200
STORED_GAS = 5000
WOLF_SHEEP = {
    "width": 100,
    "height": 100,
    "initial_sheep": 1000,
    "initial_wolves": 500,
    "sheep_reproduce": 0.4,
    "wolf_reproduce": 0.2,
    "sheep_gain_from_food": 5,
    "wolf_gain_from_food": 13,
    "grass_regrowth_time": 10,
}

_scores = random.Random(0)
TABLE = [[_scores.random() for _ in range(SIDE)] for _ in range(SIDE)]
creator.create("Fitness", base.Fitness, weights=(1.0,))
creator.create("Cell", list, fitness=creator.Fitness)


class _BestCell:
    """The problem, as pygmo wants it: find the table's best cell."""

    def fitness(self, cell):
        return [-TABLE[int(cell[0])][int(cell[1])]]

    def get_bounds(self):
        return [0, 0], [SIDE - 1, SIDE - 1]

    def get_nix(self):
        return 2


def pygmo_generation(ps: int, seed: int) -> float:
    """Microseconds. All generations run in one call, which is pygmo's fastest way."""
    population = pygmo.population(_BestCell(), ps, seed=seed)
    ga = pygmo.sga(GENERATIONS, cr=1, m=MUTATION, crossover="single", mutation="uniform", seed=seed)
    start = time.process_time()
    pygmo.algorithm(ga).evolve(population)
    return 1e6 * (time.process_time() - start) / GENERATIONS


def deap_generation(ps: int, seed: int) -> float:
    """Microseconds. DEAP's own roulette and cloning are much slower, so it is spared both."""
    random.seed(seed)
    cells = [creator.Cell(random.choices(range(SIDE), k=2)) for _ in range(ps)]
    start = time.process_time()
    for _ in range(GENERATIONS):
        scores = [TABLE[x][y] for x, y in cells]
        cells = [creator.Cell(parent) for parent in random.choices(cells, scores, k=ps)]
        for mother, father in zip(cells[::2], cells[1::2], strict=True):
            tools.cxOnePoint(mother, father)
        for child in cells:
            if random.random() < MUTATION:
                tools.mutUniformInt(child, 0, SIDE - 1, indpb=1)
    return 1e6 * (time.process_time() - start) / GENERATIONS


def pygmo_bytes(ps: int) -> float:
    """The growth of the process for each population that it keeps."""
    before = psutil.Process().memory_info().rss
    kept = [pygmo.population(_BestCell(), ps) for _ in range(STORED_GAS)]
    return (psutil.Process().memory_info().rss - before) / len(kept)


def mesa_updates(seed: int, ticks: int, wandering: bool = False) -> float:
    """Animal updates a second in Mesa's bundled example.

    Its animals look for food and shun wolves. If `wandering`, they step at random as ours do,
    and no statistics are collected, which is less work.
    """
    model = WolfSheep(WolfSheepScenario(**WOLF_SHEEP, rng=seed))
    herds, updates = model.agents_by_type, 0
    with ExitStack() as changes:
        if wandering:
            model.datacollector.collect = lambda _: None
            for species in (Sheep, Wolf):
                changes.enter_context(patch.object(species, "move", _wander))
        start = time.process_time()
        for _ in range(ticks):
            updates += len(herds[Sheep]) + len(herds[Wolf])
            model.step()
        return updates / (time.process_time() - start)


def _wander(animal) -> None:
    animal.cell = animal.cell.neighborhood.select_random_cell()
