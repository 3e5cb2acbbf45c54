"""The ways on foot to the secrets' look-alikes, and to any cell."""

import math
from functools import lru_cache

import numpy as np

from vidya.beings.lore import LOOKS
from vidya.core.records import Array
from vidya.game.game import Game
from vidya.game.views.jivas import XY
from vidya.world.distances import distances_from

STEPS = [(dx, dy) for dx in (0, -1, 1) for dy in (0, -1, 1)]
WAYS_KEPT = 32


class Trails:
    """A way is its cells from the start to the goal, and is empty if there is none."""

    def __init__(self, game: Game) -> None:
        self._game, self._walk = game, lru_cache(WAYS_KEPT)(self._walk_anew)

    def way_to(self, goal: str | XY, start: XY) -> list[XY]:
        """To a cell, or to the nearest look-alike of a kind."""
        return self._walk(goal, start, len(self._game.commands))  # a brush may have changed it

    def _walk_anew(self, goal: str | XY, start: XY, commands: int) -> list[XY]:
        game, life = self._game, self._game.state.life
        if isinstance(goal, str):
            number = game.scenario.looks.index(goal)
            return _downhill(np.asarray(life.lore.trails[divmod(number, LOOKS)]).T, start)
        there = np.zeros(game.ground.shape, bool)
        there[goal[::-1]] = True
        return _downhill(distances_from(life.world, there).T, start)


def _downhill(steps: Array, start: XY) -> list[XY]:
    """To a zero of `steps[x, y]`. Of the many shortest ways, one near the straight line."""
    (width, height), way, ends = steps.shape, [start], np.argwhere(steps == 0).tolist()
    likely = min(ends, key=lambda end: math.dist(end, start), default=start)
    while steps[way[-1]] > 0:
        around = [(way[-1][0] + dx, way[-1][1] + dy) for dx, dy in STEPS]
        inside = [(x, y) for x, y in around if 0 <= x < width and 0 <= y < height]
        step = min(inside, key=lambda cell: (steps[cell], math.dist(cell, likely)))
        if steps[step] >= steps[way[-1]]:
            return []
        way.append(step)
    return way
