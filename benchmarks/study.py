"""The tables of docs/study.md: the classroom's choices, and what a study costs.

uv run python benchmarks/study.py [FIRST_SEED]
"""

import statistics
import sys
import time
import timeit
from functools import partial

from tables import print_header, print_row

from vidya import Game, Study
from vidya.analysis.warmup import warm_up

SEEDS = 1000
GENERATIONS = 10
SIZES = [(96, 2, 15), (384, 6, 15), (4096, 16, 30)]  # PS, F and the radius of sight


def print_choices(first_seed: int) -> None:
    bred = f"Best idea after {GENERATIONS} generations"
    print_header("F", "Best cell", bred, "A real first decision")
    for f in 1, 2:
        far = [0, 0, 0]
        for seed in range(first_seed, first_seed + SEEDS):
            game = Game.new("classroom", seed, {"mind.f": f})
            study = Study(game, 0)
            study.run(1 + GENERATIONS)
            game.step()
            evolved = study.population.cells[study.population.best]
            cells = study.best_plan()[0].cell, evolved, game.decision(0).plan[0].cell
            far = [n + (x > study.jiva.cell[0]) for n, (x, _) in zip(far, cells, strict=True)]
        print_row(f, *(f"{count / SEEDS:.1%}" for count in far))


def milliseconds(job) -> float:
    return 1e3 * min(timeit.repeat(job, timer=time.process_time, number=1, repeat=5))


def print_costs() -> None:
    print_header("PS", "F", "Sight", "Opening, ms", "A generation, ms")
    for ps, f, sight in SIZES:
        settings = {"mind.ps": ps, "mind.f": f, "senses.sight": sight, "mind.think_rate": ps * f}
        game = Game.new("island", 7, settings)
        game.step(600)
        ids, side = [jiva.id for jiva in game.jivas()], 2 * sight + 1
        opening = statistics.median(milliseconds(partial(Study, game, jiva)) for jiva in ids)
        studies = [Study(game, jiva) for jiva in ids]
        for study in studies:
            study.step()  # the first scoring is part of opening
        generation = statistics.median(milliseconds(study.run) for study in studies)
        print_row(f"{ps:,}", f, f"{side} × {side}", f"{opening:.1f}", f"{generation:.1f}")


if __name__ == "__main__":
    warm_up()
    print_choices(int(sys.argv[1]) if len(sys.argv) > 1 else 200_000)
    print_costs()
