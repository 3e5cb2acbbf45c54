"""Figures: rows of floats, each one sprite to be drawn."""

import numpy as np
from numpy.typing import ArrayLike

from vidya.core.records import Array

COLUMNS = {"feet": 2, "sprite": 1, "scale": 1, "sway": 1, "stride": 1, "sick": 1}
X, Y, SPRITE, SCALE, SWAY, STRIDE, SICK, CELL_X, CELL_Y = range(9)  # a row's columns
DRAWN = slice(X, CELL_X)  # the rest tell which cell a click on the figure means
FEET_IN_CELL = (0.5, 0.7)
NO_FIGURES = np.zeros((0, CELL_Y + 1), np.float32)


def figures_on(cell_x: Array, cell_y: Array, sprite: ArrayLike) -> Array:
    """Figures standing still on their cells, at their natural size."""
    figures = np.zeros((len(cell_x), NO_FIGURES.shape[1]), np.float32)
    figures[:, CELL_X], figures[:, CELL_Y] = cell_x, cell_y
    figures[:, X], figures[:, Y] = cell_x + FEET_IN_CELL[0], cell_y + FEET_IN_CELL[1]
    figures[:, SPRITE], figures[:, SCALE] = sprite, 1
    return figures


def scramble(numbers: Array) -> Array:
    """[number, 4]: shares from 0 to 1 that look random, and are always the same for a number."""
    bits = numbers.astype(np.uint32) * np.uint32(0x9E3779B1)
    bits = (bits ^ bits >> 15) * np.uint32(0x85EBCA6B)
    return np.asarray((bits ^ bits >> 13).view(np.uint8).reshape(-1, 4) / 256)


def figure_at(figures: Array, bodies: Array, x: float, y: float, slack: float = 0) -> int | None:
    """The row of the figure whose body is most squarely under (x, y), give or take `slack`."""
    left, top, right, bottom = bodies[figures[:, SPRITE].astype(int)].T
    scale, size = figures[:, SCALE], abs(figures[:, SCALE])
    dx = (x - figures[:, X] - scale * (left + right) / 2) / (size * (right - left) / 2 + slack)
    dy = (y - figures[:, Y] - size * (top + bottom) / 2) / (size * (bottom - top) / 2 + slack)
    misses = dx**4 + dy**4
    return int(misses.argmin()) if len(misses) and misses.min() <= 1 else None
