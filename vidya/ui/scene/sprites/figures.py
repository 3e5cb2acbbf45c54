"""Figures: rows of floats, each one sprite to be drawn. figures.vert explains the columns."""

import numpy as np
from numpy.typing import ArrayLike

from vidya.core.records import Array

COLUMNS = {"feet": 2, "sprite": 1, "scale": 1, "shift": 2} | dict.fromkeys(
    ("lean", "gait", "sick", "opacity", "phase"), 1
)
X, Y, SPRITE, SCALE, DX, DY, LEAN, GAIT, SICK, OPACITY, PHASE, CELL_X, CELL_Y, KIND = range(14)
PLACE = slice(X, Y + 1)
DRAWN = slice(X, CELL_X)  # the rest tell what a click on the figure means
FEET_IN_CELL = (0.5, 0.7)
ROW_STRIDE = 4099  # turns a cell into one number
NO_FIGURES = np.zeros((0, KIND + 1), np.float32)


def figures_on(cell_x: Array, cell_y: Array, sprite: ArrayLike) -> Array:
    """Figures standing still on their cells, at their natural size."""
    figures = np.zeros((len(cell_x), KIND + 1), np.float32)
    figures[:, CELL_X], figures[:, CELL_Y] = cell_x, cell_y
    figures[:, X], figures[:, Y] = cell_x + FEET_IN_CELL[0], cell_y + FEET_IN_CELL[1]
    figures[:, SPRITE], figures[:, SCALE], figures[:, OPACITY] = sprite, 1, 1
    return figures


def figures_where(mask: Array, left: int, top: int, sprite: ArrayLike) -> tuple[Array, Array]:
    """A figure on each cell of a mask that begins at (left, top), and the cell's `scramble`."""
    rows, columns = mask.nonzero()
    x, y = columns + left, rows + top
    figures, chance = figures_on(x, y, sprite), scramble(y * ROW_STRIDE + x)
    figures[:, PHASE] = chance[:, 3]
    return figures, chance


def copies(count: int, feet: ArrayLike, sprite: ArrayLike, scale: ArrayLike = 1) -> Array:
    """So many figures with their feet at one place, and their phases spread evenly."""
    figures = np.zeros((count, KIND + 1), np.float32)
    figures[:, PLACE], figures[:, SPRITE], figures[:, SCALE] = feet, sprite, scale
    figures[:, OPACITY], figures[:, PHASE] = 1, np.arange(count) / count
    return figures


def by_depth(figures: Array) -> Array:
    """From back to front. Those at one depth keep their order."""
    return figures.take(figures[:, Y].argsort(kind="stable"), axis=0)


def scramble(numbers: Array) -> Array:
    """[number, 4]: shares from 0 to 1 that look random, and are always the same for a number."""
    bits = numbers.astype(np.uint32) * np.uint32(0x9E3779B1)
    bits = (bits ^ bits >> 15) * np.uint32(0x85EBCA6B)
    return np.asarray((bits ^ bits >> 13).view(np.uint8).reshape(-1, 4) / np.float32(256))
