"""Where to point, for one who sees the whole map. Targets are masks of cells, [y, x]."""

import numpy as np
from scipy import ndimage

from vidya.beings.state import Life
from vidya.core.records import Array
from vidya.game.views.jivas import XY, JivaView, kinds_shown
from vidya.scenario.schema import Scenario
from vidya.world.distances import distances_from
from vidya.world.state import FAR

# The cells, around a thing on the middle one, that its picture may cover.
COVERED = np.array([[1, 1, 1]] * 4 + [[0, 0, 0]] * 3, bool)


def nearest_few(targets: Array, cell: XY, most: int) -> list[XY]:
    """The nearest first. Of those equally near, the first in reading order."""
    rows, columns = targets.nonzero()
    nearest = np.hypot(columns - cell[0], rows - cell[1]).argsort(kind="stable")[:most]
    return list(zip(columns[nearest].tolist(), rows[nearest].tolist(), strict=True))


def nearest_of(targets: Array, cell: XY) -> XY | None:
    return next(iter(nearest_few(targets, cell, 1)), None)


def step_toward(scenario: Scenario, life: Life, jiva: JivaView, targets: Array) -> XY | None:
    """Of the cells that a Jiva can reach in its square, the one nearest a target by walking."""
    (x, y), reach = jiva.cell, jiva.sight
    left, top = max(0, x - reach), max(0, y - reach)
    square = np.s_[top : y + reach + 1, left : x + reach + 1]
    regions, _ = ndimage.label(~life.world.kinds["blocks"][life.world.cells["lasting"][square]])
    walkable = regions == regions[y - top, x - left]
    clickable = walkable & ~_covered(scenario, life)[square]
    reachable = clickable | (targets[square] & ndimage.binary_dilation(walkable))
    steps = np.where(reachable, distances_from(life.world, targets)[square], FAR)
    best = nearest_of((steps == steps.min()) & (steps < FAR), (x - left, y - top))
    return best and (left + best[0], top + best[1])


def _covered(scenario: Scenario, life: Life) -> Array:
    """The cells where a click would land on a tree or the like, and not on the ground."""
    pictured = np.array([bool(thing.sprite) for thing in scenario.things.values()])
    return np.asarray(ndimage.binary_dilation(pictured[kinds_shown(life)], COVERED))
