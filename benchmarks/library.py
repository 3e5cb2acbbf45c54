"""What a `decide` and a `learn` cost through Python. Prints the table in docs/library.md.

Run `uv run python benchmarks/library.py`. Each figure is the best of five, in processor time.
"""

import time
import timeit

import numpy as np

from vidya.mind import Kind, Mind, Need

KINDS = {"grass": Kind(), "rock": Kind(blocks=True), "apple": Kind(usable=True)}
TURNS = 2000


def microseconds(side, ps, f, named):
    mind, rng = Mind({"food": Need(), "water": Need()}, KINDS, ps=ps, f=f), np.random.default_rng(1)
    squares = rng.choice(len(KINDS), (TURNS, side, side), p=[0.9, 0.09, 0.01])
    squares = np.array(list(KINDS), object)[squares].tolist() if named else list(squares)

    def play():
        for square in squares:
            decision = mind.decide(square, {"food": 40, "water": 70})
            mind.learn({"food": 10} if decision.kind == "apple" else None)

    return 1e6 * min(timeit.repeat(play, number=1, timer=time.process_time)) / TURNS


if __name__ == "__main__":
    print(
        "| Square | PS | F | From an array, µs | From lists of names, µs |\n|---|---|---|---|---|"
    )
    for side, ps, f in [(3, 2, 1), (9, 96, 2), (31, 96, 2), (61, 384, 6)]:
        times = (f"{microseconds(side, ps, f, named):.0f}" for named in (False, True))
        print(f"| {side}×{side} | {ps} | {f} | {' | '.join(times)} |", flush=True)
