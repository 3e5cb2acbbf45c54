"""The way on foot to a secret's look-alike."""

import math

import numpy as np

from vidya.beings.lore import LOOKS
from vidya.game.game import Game
from vidya.game.views.jivas import XY
from vidya.ui.play.prominent import look_alikes

STEPS = [(dx, dy) for dx in (0, -1, 1) for dy in (0, -1, 1)]


def way_to(game: Game, kind: str, start: XY, likely: XY) -> list[XY]:
    """The cells from `start` to the nearest of the kind. Of equal steps, those toward `likely`."""
    number = look_alikes(game.scenario).index(kind)
    trail = np.asarray(game.state.life.lore.trails[divmod(number, LOOKS)]).T
    (width, height), way = trail.shape, [start]
    while True:
        around = [(way[-1][0] + dx, way[-1][1] + dy) for dx, dy in STEPS]
        inside = [(x, y) for x, y in around if 0 <= x < width and 0 <= y < height]
        step = min(inside, key=lambda cell: (trail[cell], math.dist(cell, likely)))
        if trail[step] >= trail[way[-1]]:
            return way
        way.append(step)
