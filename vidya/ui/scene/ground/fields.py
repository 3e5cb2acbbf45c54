"""Smooth fields made from grids of cells, which the ground's shaders cut into bands."""

from typing import NamedTuple, Self

import numpy as np
from PIL import Image

from vidya.core.records import Array
from vidya.world import grids

MARGIN = 16  # cells that fields reach beyond each edge, so that the sea has room to deepen
MOST_DETAIL = 4  # samples along a cell
MOST_SAMPLES = 2200  # along the world, which bounds memory
FARTHEST = 30.0  # cells
CLEARANCE = 0.14  # cells from the middle of any cell to an edge, so that none changes sides
LEAST_PLOT = 2  # cells
MOST_PLOTS = 64  # along the world


class Layer(NamedTuple):
    """What one shader draws."""

    fields: Array  # [y, x, field]
    plots: Array  # rows of (left, top, right, bottom), in cells, outside which it shows nothing
    needed: Array  # the cells that the plots cover: a mask, with the margin

    @classmethod
    def of(cls, fields: list[Array], needed: Array) -> Self:
        """`fields` are `enlarged`."""
        return cls.over(np.dstack(fields).astype(np.float16), needed)

    @classmethod
    def over(cls, fields: Array, needed: Array) -> Self:
        return cls(fields, plots_over(needed), needed)


def depth_in(mask: Array, ripples: Array) -> Array:
    """The distance into `mask`, negative outside it, with the grid's corners rounded off."""
    if mask.all() or not mask.any():
        return np.full(mask.shape, FARTHEST if mask.any() else -FARTHEST, np.float32)
    inside, outside = (grids.distances_to(side, FARTHEST + 1) for side in (~mask, mask))
    exact = np.clip(np.where(mask, inside - 0.5, 0.5 - outside), -FARTHEST, FARTHEST)
    rounded = blurred(exact, 1) + 0.08 * ripples
    return kept_to(mask, rounded, CLEARANCE)


def kept_to(mask: Array, depth: Array, clearance: float) -> Array:
    return np.where(mask, np.maximum(depth, clearance), np.minimum(depth, -clearance))


def blurred(field: Array, cells: float | tuple[float, float]) -> Array:
    return grids.blurred(field.astype(np.float32), cells, "symmetric")


def detail_for(shape: tuple[int, ...]) -> int:
    return int(np.clip(MOST_SAMPLES // max(shape), 1, MOST_DETAIL))


def enlarged(field: Array, detail: int) -> Array:
    image = Image.fromarray(field.astype(np.float32))
    size = image.width * detail, image.height * detail
    return np.asarray(image.resize(size, Image.Resampling.BICUBIC))


def inner(field: Array) -> Array:
    """Without the margin."""
    return field[MARGIN:-MARGIN, MARGIN:-MARGIN]


def plots_over(needed: Array) -> Array:
    """Few rectangles that cover the cells of a mask with the margin, and their neighbours."""
    side = max(LEAST_PLOT, max(needed.shape) // MOST_PLOTS)
    plots = grids.dilated(needed)
    for axis in (0, 1):
        plots = np.logical_or.reduceat(plots, np.arange(0, plots.shape[axis], side), axis)
    rows, edges = np.diff(plots, prepend=False, append=False).nonzero()
    boxes = side * np.stack([edges[::2], rows[::2], edges[1::2], rows[::2] + 1], axis=1)
    return np.asarray(np.minimum(boxes, needed.shape[::-1] * 2) - MARGIN, np.float32)
