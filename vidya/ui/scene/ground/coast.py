"""Shores, beaches, bluffs and cliffs. All grids here have the margin.

Cliffs are drawn only over cells that nobody can walk on: the sea, and runs of rock.
"""

from typing import NamedTuple

import numpy as np

from vidya.core.records import Array
from vidya.ui.scene.ground.fields import (
    CLEARANCE,
    MARGIN,
    Layer,
    blurred,
    depth_in,
    enlarged,
    kept_to,
)
from vidya.world.grids import dilated, highest_near, regions_of, sums_near
from vidya.world.planting import largest_region
from vidya.world.terrain import Ground

LAKE_SWELL = 0.15  # cells, so that a lake of one cell still shows
LAKE_BANK, LEAST_BEACH = 0.32, 0.85  # cells of sand
NARROWEST = 0.35  # half the width of a spit or a creek, in cells
STRETCH = 13  # cells
BEACH_TRIM, ISLET_TRIM = 0.45, 0.5  # cells by which grass overgrows the sand
BLUFF_HEIGHT = 1.7  # cells
BLUFF_BACKING = 2  # cells of grass, so that spits and islets have only beaches
LEAST_BLUFF = 10  # cells along both sides of its brink
LEAST_CRAG = 8  # rocks that touch; fewer are boulders
HEIGHT = 2  # cells
SLOPE = 9  # cells
REACH = 8  # cells from a rock within which it can change the fields


class Coast(NamedTuple):
    """Cells into each, negative outside it."""

    sea: Array  # which begins at the foot of a bluff
    brink: Array  # the sea as it really lies, partly hidden by the bluffs' faces
    lake: Array
    sand: Array
    bluff: Array  # from 0 to 1: how high the shore is
    islets: Array  # a mask of the land that is cut off from the rest


def surrounded(ground: Array, drifts: Array) -> Array:
    """The ground with its margin. Land that reaches the map's edge ends there in a narrow beach."""
    sandy = (ground == Ground.SAND).astype(np.int8)
    amid_sand = sums_near(sandy, np.ones(3, np.int8), "edge") >= 5
    ground = np.where(amid_sand & (ground == Ground.GRASS), Ground.SAND, ground)
    whole = np.pad(ground, MARGIN, constant_values=Ground.SEA)
    beyond = np.pad(np.zeros(ground.shape, bool), MARGIN, constant_values=True)
    near = beyond & dilated(whole != Ground.SEA)
    nearby = dilated(near)
    whole[beyond & (near | nearby & (drifts > 0))] = Ground.SAND
    return whole


def islets_of(ground: Array) -> Array:
    land = ground != Ground.SEA.value
    return np.asarray(land & ~largest_region(land))


def coast_of(ground: Array, islets: Array, ripples: Array, drifts: Array, moods: Array) -> Coast:
    """The three noises are fine, middling and broad."""
    brink = _shore_of(ground == Ground.SEA, ripples, 0)
    lake = _shore_of(ground == Ground.LAKE, ripples, LAKE_SWELL)
    sand = depth_in((ground == Ground.SEA) | (ground == Ground.SAND), drifts - ripples)
    sand = np.maximum(sand - BEACH_TRIM - islets * ISLET_TRIM, brink + LEAST_BEACH + 0.12 * drifts)
    bluff = _bluffs(brink, sand, moods)
    sea = np.minimum(brink, _from_north(brink, BLUFF_HEIGHT * bluff))
    sea += np.clip(sea - 1, 0, 6) * np.clip(0.16 * drifts + 0.03 * ripples, -0.4, 0.4)
    return Coast(sea, brink, lake, np.maximum(sand - 5 * bluff, lake + LAKE_BANK), bluff, islets)


def _shore_of(water: Array, ripples: Array, swell: float) -> Array:
    """Cells into the water. Spits and creeks keep some width, and no cell changes sides."""
    depth = depth_in(water, ripples) + swell
    depth += 1.6 * blurred(kept_to(water, depth, NARROWEST) - depth, 0.7)
    return kept_to(water, depth, CLEARANCE)


def hearts_of(depth: Array) -> Array:
    """A mask of the deepest cell in each stretch of water."""
    return np.asarray((depth > 0) & (depth == highest_near(depth, STRETCH)))


def _bluffs(brink: Array, sand: Array, moods: Array) -> Array:
    """Some shores that face south are high. Their faces hang over the sea, where nobody walks."""
    southward = np.gradient(blurred(brink, 2), axis=0)
    backed = highest_near(sand < -BLUFF_BACKING, 6 * BLUFF_BACKING + 1)
    high = np.clip(3 * (southward - 0.45), 0, 1) * np.clip(2.5 * (moods - 0.1), 0, 1)
    high = blurred(high * backed * np.clip(brink + 5, 0, 1), 1)
    shores = regions_of(high > 0.03)
    lofty = np.bincount(shores.ravel(), (high > 0.8).ravel() & (abs(brink) < 1).ravel())
    return np.asarray(high * (lofty >= LEAST_BLUFF)[shores])


def crags_among(rocks: Array) -> Array:
    runs = regions_of(rocks, by_corners=True)
    return np.asarray(rocks & (np.bincount(runs.ravel()) >= LEAST_CRAG)[runs])


def tops_of(crags: Array) -> Array:
    """The cells of crags that lie behind their faces."""
    return np.asarray(crags & _from_south(crags, 1) & _from_south(crags, HEIGHT))


def crag_fields(crags: Array, detail: int) -> Array:
    """[y, x, field]: cells into the face and into the whole."""
    if not crags.any():
        return np.full((detail * crags.shape[0], detail * crags.shape[1], 2), -1, np.float16)
    along = ~highest_near(~highest_near(crags, (3, 1)), (1, 5))
    smooth = np.where(highest_near(along, 5), blurred(crags, (0.55, 1.7)), blurred(crags, 0.62))
    whole = enlarged(kept_to(crags, 1.8 * (smooth - 0.41), CLEARANCE), detail)
    face = np.minimum(whole, -_from_south(whole, round((HEIGHT + 0.25) * detail)))
    return np.dstack([face, whole]).astype(np.float16)


def highland_behind(crags: Array) -> Array:
    """A share that fades northward from the faces of crags that run east and west."""
    ledges = ~highest_near(~highest_near(crags, (2, 1)), (1, 3))
    slope = sum(
        _from_south(ledges, rows) * min(1 - rows / SLOPE, rows / 2) for rows in range(SLOPE)
    )
    return blurred(np.asarray(slope) / 1.3, (0.8, 1.2))


def bluff_layer(coast: Coast, detail: int) -> Layer:
    low = np.clip(0.5 - 4 * coast.bluff, 0, None)  # keeps a face off the beaches
    brink = kept_to(coast.brink > 0, coast.brink + 0.25, CLEARANCE)
    above, below = (enlarged(field - low, detail) for field in (brink, -coast.sea))
    face = np.minimum(above, below)
    needed = (coast.bluff > 0.03) & (coast.brink > -1.5) & (coast.sea < 1)
    return Layer.of([face, np.full_like(face, -1)], needed)


def _from_north(field: Array, rows: Array) -> Array:
    """Each cell takes the value that lies its own number of rows above it, whole or not."""
    above = np.clip(np.arange(len(field), dtype=rows.dtype)[:, None] - rows, 0, len(field) - 1)
    upper, lower = (
        np.take_along_axis(field, whole(above).astype(int), 0) for whole in (np.floor, np.ceil)
    )
    return np.asarray(upper + (above - np.floor(above)) * (lower - upper))


def _from_south(field: Array, rows: int) -> Array:
    """Each row takes the values of the one so many below it."""
    return field.take(np.arange(len(field)) + rows, axis=0, mode="clip")
