"""One `decide` and one `learn` of the mind as a library."""

from collections.abc import Iterator

import numpy as np

from benchmarks.results import Result, Row, Run, Table
from benchmarks.support.clocks import best_seconds
from vidya.mind import Kind, Mind, Need

COSTS = Table("library", "cost", "Square | PS | F | From an array, µs | From lists of names, µs")
SIZES = [(3, 2, 1), (9, 96, 2), (31, 96, 2), (61, 384, 6)]  # the square's side, PS and F
KINDS = {"grass": Kind(), "rock": Kind(blocks=True), "apple": Kind(usable=True)}
TURNS = 2000


def microseconds(side: int, ps: int, f: int, named: bool) -> float:
    mind, rng = Mind({"food": Need(), "water": Need()}, KINDS, ps=ps, f=f), np.random.default_rng(1)
    squares = rng.choice(len(KINDS), (TURNS, side, side), p=[0.9, 0.09, 0.01])
    squares = np.array(list(KINDS), object)[squares].tolist() if named else list(squares)

    def play() -> None:
        for square in squares:
            decision = mind.decide(square, {"food": 40, "water": 70})
            mind.learn({"food": 10} if decision.kind == "apple" else None)

    return 1e6 * best_seconds(play) / TURNS


def row(side: int, ps: int, f: int) -> Row:
    times = (f"{microseconds(side, ps, f, named):.0f}" for named in (False, True))
    return f"{side}×{side}", ps, f, *times


def measure(run: Run) -> Iterator[Result]:
    yield Result(COSTS, [row(*size) for size in run.size(SIZES, SIZES[:1])])
