"""Blurring, widening, distances and regions, over arrays of [y, x].

The results equal those of `scipy.ndimage`, which takes longer to import than an island to make.
"""

from functools import reduce
from typing import Literal

import numpy as np

from vidya.core.records import Array

BLUR_REACH = 4  # standard deviations
BAND_CELLS = 2**15  # so many at a time stay in the processor's cache
AROUND = np.ones((3, 3), bool)
BESIDE = np.array([[0, 1, 0], [1, 1, 1], [0, 1, 0]], bool)

Scale = float | tuple[float, float]  # cells, or cells from north to south and from west to east


def blurred(field: Array, scale: Scale, edges: Literal["wrap", "symmetric"]) -> Array:
    """By a Gaussian whose standard deviation is `scale`. `edges` says what lies beyond them."""
    for deviation in np.broadcast_to(scale, 2).tolist():
        reach = int(BLUR_REACH * deviation + 0.5)
        weights = np.exp(-0.5 / (deviation * deviation) * np.arange(-reach, reach + 1) ** 2)
        padded = np.pad(field, ((reach, reach), (0, 0)), edges)
        bands = np.array_split(padded, 1 + field.size // BAND_CELLS, axis=1)
        sums = [_weighted_rows(band.astype(float, "C"), weights / weights.sum()) for band in bands]
        field = np.hstack(sums, dtype=field.dtype).T
    return np.ascontiguousarray(field)


def sums_near(field: Array, weights: Array, edges: Literal["edge", "constant"]) -> Array:
    """Over the square around each cell. The weights are symmetric, and serve for both axes."""
    padded = np.pad(field.astype(weights.dtype), len(weights) // 2, edges)
    return _weighted_rows(_weighted_rows(padded, weights).T, weights).T


def highest_near(field: Array, sides: int | tuple[int, int]) -> Array:
    """In the rectangle around each cell. An even side reaches farther north or west."""
    for side in np.broadcast_to(sides, 2).tolist():
        padded = np.pad(field, ((side // 2, (side - 1) // 2), (0, 0)), "edge")
        field = reduce(np.maximum, _shifts_of(padded, side)).T
    return field


def _shifts_of(padded: Array, count: int) -> list[Array]:
    return [padded[first : first + len(padded) - count + 1] for first in range(count)]


def _weighted_rows(padded: Array, weights: Array) -> Array:
    """The order of the additions is part of what a seed means."""
    reach, rows = len(weights) // 2, _shifts_of(padded, len(weights))
    total: Array = rows[reach] * weights[reach]
    for place in range(reach):
        total += (rows[place] + rows[-1 - place]) * weights[place]
    return total


def dilated(mask: Array, stamp: Array = AROUND, beyond: bool = False) -> Array:
    """With the middle of `stamp` set on each true cell. Cells off the map count as `beyond`."""
    (height, width), (down, across) = mask.shape, np.array(stamp.shape) // 2
    stride = width + 2 * across
    padded = np.full((height + 2 * down + 1, stride), beyond)
    padded[down : down + height, across : across + width] = mask
    cells, stamped = padded.ravel(), np.zeros(height * stride, bool)  # one long row is far quicker
    for shift in (np.argwhere(stamp[::-1, ::-1]) @ (stride, 1)).tolist():
        stamped |= cells[shift : shift + len(stamped)]
    return stamped.reshape(height, stride)[:, :width].copy()


def with_room(mask: Array, rows: int, columns: int) -> Array:
    """The cells in the middle of a rectangle that lies wholly in the mask. Its sides are odd."""
    return ~dilated(~mask, np.ones((rows, columns), bool), beyond=True)


def distances_to(mask: Array, most: float, row_height: float = 1) -> Array:
    """As the crow flies, to the nearest true cell. A distance above `most` may be overstated."""
    rows = np.arange(len(mask))[:, None]
    above = np.maximum.accumulate(np.where(mask, rows, -np.inf))
    below = np.minimum.accumulate(np.where(mask, rows, np.inf)[::-1])[::-1]
    in_column = np.square(row_height * np.minimum(rows - above, below - rows))
    squares = in_column.copy()
    for shift in range(1, min(int(most) + 1, mask.shape[1])):
        shifted = in_column + shift**2
        np.minimum(squares[:, shift:], shifted[:, :-shift], out=squares[:, shift:])
        np.minimum(squares[:, :-shift], shifted[:, shift:], out=squares[:, :-shift])
    return np.asarray(np.sqrt(squares))


def regions_of(mask: Array, by_corners: bool = False) -> Array:
    """True cells joined by their sides, or `by_corners` too, share a number. The rest have 0.

    The numbers rise in reading order, with gaps.
    """
    starts = mask.copy()
    starts[:, 1:] &= ~mask[:, :-1]
    strips = starts.cumsum().reshape(mask.shape) * mask  # each unbroken part of a row
    touching = mask[:-1] & mask[1:] & (starts[:-1] | starts[1:])
    pairs = np.array([strips[:-1][touching], strips[1:][touching]])
    for upper, lower in by_corners * [(np.s_[1:], np.s_[:-1]), (np.s_[:-1], np.s_[1:])]:
        slanting = np.array([strips[:-1, upper], strips[1:, lower]])
        pairs = np.hstack([pairs, slanting[:, slanting.all(axis=0)]])
    first = np.arange(np.count_nonzero(starts) + 1)  # the first strip known to be joined to each
    while (pairs := pairs[:, first[pairs[0]] != first[pairs[1]]]).size:
        np.minimum.at(first, first[pairs].max(axis=0), first[pairs].min(axis=0))
        while (first != first[first]).any():
            first = first[first]
    return np.asarray(first[strips])
