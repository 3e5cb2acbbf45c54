"""The mind's own operators, written as a user would. Each gives the same games as the original.

Start from one of these to write yours. See docs/research/operators.md.
"""

from typing import Any

import numpy as np

Cell = tuple[int, int]


def roulette(mind: Any) -> Any:
    scores, wheel = mind.scores, mind.notes
    if wheel[-1] == 0:  # the generation's first draw
        worst, best = scores.min(), scores.max()
        scale, total = 1.0 / (best - worst) if best > worst else 0.0, 0.0
        for place in range(len(scores)):
            total += 0.002 + ((scores[place] - worst) * scale) ** 4
            wheel[place] = total
    return np.searchsorted(wheel, mind.uniform() * wheel[-1])


def tournament(mind: Any) -> Any:
    first, second = mind.below(len(mind.scores)), mind.below(len(mind.scores))
    return first if mind.scores[first] >= mind.scores[second] else second


def xy(mind: Any, mother: Cell, father: Cell) -> Cell:
    return mother[0], father[1]


def nudge(mind: Any, child: Cell, twin: bool, chance: float = 1 / 32) -> Any:
    if not twin and mind.uniform() >= chance:
        return child
    move = mind.below(24)  # any cell of a square of 5 by 5,
    move += move >= 12  # but for its middle
    return mind.clamp((child[0] + move % 5 - 2, child[1] + move // 5 - 2))
