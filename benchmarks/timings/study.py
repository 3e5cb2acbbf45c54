"""Opening the study view on a Jiva, and breeding one generation."""

import statistics
from collections.abc import Iterator
from functools import partial

from benchmarks.results import Result, Row, Run, Table
from benchmarks.support.clocks import best_seconds
from vidya import Game, Study

COSTS = Table("window", "study", "PS | F | Sight | Opening, ms | A generation, ms")
SIZES = [(96, 2, 15), (384, 6, 15), (4096, 16, 30)]  # PS, F and the radius of sight


def row(ps: int, f: int, sight: int) -> Row:
    settings = {"mind.ps": ps, "mind.f": f, "senses.sight": sight, "mind.think_rate": ps * f}
    game = Game.new("island", 7, settings)
    game.step(600)
    ids, side = [jiva.id for jiva in game.jivas()], 2 * sight + 1
    opening = statistics.median(best_seconds(partial(Study, game, jiva)) for jiva in ids)
    studies = [Study(game, jiva) for jiva in ids]
    for study in studies:
        study.step()  # the first scoring is part of opening
    generation = statistics.median(best_seconds(study.run) for study in studies)
    return f"{ps:,}", f, f"{side} × {side}", f"{1e3 * opening:.1f}", f"{1e3 * generation:.1f}"


def measure(run: Run) -> Iterator[Result]:
    yield Result(COSTS, [row(*size) for size in run.size(SIZES, SIZES[:1])])
