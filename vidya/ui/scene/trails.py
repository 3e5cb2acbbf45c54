"""The ways on foot to the secrets' look-alikes, and to the player's camp."""

import math
from functools import lru_cache

import numpy as np

from vidya.beings.lore import LOOKS
from vidya.beings.state import PLAYER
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

    def way_to(self, kind: str, start: XY) -> list[XY]:
        """To the nearest look-alike of the kind."""
        return self._walk(kind, start, len(self._game.commands))  # a brush may have changed it

    def way_home(self, start: XY) -> list[XY]:
        return self.way_to("", start)

    def _walk_anew(self, kind: str, start: XY, commands: int) -> list[XY]:
        game, life = self._game, self._game.state.life
        if kind:
            number = game.scenario.looks.index(kind)
            return _downhill(np.asarray(life.lore.trails[divmod(number, LOOKS)]).T, start)
        camp = np.zeros(game.ground.shape, bool)
        camp[game.clans()[PLAYER].camp[::-1]] = True
        return _downhill(distances_from(life.world, camp).T, start)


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
