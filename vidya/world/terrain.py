"""The ground of a generated island."""

from enum import IntEnum
from typing import Literal

import numpy as np
from scipy import ndimage

from vidya.core.records import Array

BEACH_WIDTH = 2
LAKE_SETBACK = 6  # cells between a lake and the sea
ISLET_OFFING = 7  # cells between the island and the middle of an islet
ISLETS = 5  # on a map of 128 by 128

Relief = Literal["rolling", "dunes", "fjords"]


class Ground(IntEnum):
    SEA = 0
    LAKE = 1
    SAND = 2
    GRASS = 3
    MEADOW = 4
    FOREST = 5


def noise(rng: np.random.Generator, shape: tuple[int, ...], scale: float) -> Array:
    """Smooth noise with unit variance, whose features are a few times `scale` cells across."""
    field = ndimage.gaussian_filter(rng.standard_normal(shape, np.float32), scale, mode="wrap")
    return np.asarray((field - field.mean()) / (field.std() or 1))


def highest(field: Array, among: Array, count: float) -> Array:
    """A mask of the `count` cells of `among` where `field` is highest."""
    cells = np.flatnonzero(among)
    mask = np.zeros(field.shape, bool)
    mask.flat[cells[np.argsort(-field.flat[cells], kind="stable")[: round(count)]]] = True
    return mask


def make_ground(
    rng: np.random.Generator,
    shape: tuple[int, int],
    *,
    land: float,
    lake: float,
    forest: float,
    meadow: float,
) -> Array:
    """A `Ground` for each cell. `land` is a share of the map, and the rest are shares of land."""
    ground = np.full(shape, Ground.GRASS, np.int8)
    inland = np.ones(shape, bool)
    if land < 1:
        dry = highest(_elevation(rng, shape), inland, land * ground.size)
        dry = ndimage.binary_fill_holes(dry | _islets(rng, dry))
        from_sea = ndimage.distance_transform_edt(np.pad(dry, 1))[1:-1, 1:-1]
        ground[from_sea <= BEACH_WIDTH] = Ground.SAND
        ground[~dry] = Ground.SEA
        inland = from_sea > LAKE_SETBACK
    area = np.count_nonzero(ground != Ground.SEA)
    ground[highest(noise(rng, shape, 4), inland, lake * area)] = Ground.LAKE
    for cover, share, scale in ((Ground.FOREST, forest, 4.5), (Ground.MEADOW, meadow, 3.5)):
        ground[highest(noise(rng, shape, scale), ground == Ground.GRASS, share * area)] = cover
    return ground


def _elevation(rng: np.random.Generator, shape: tuple[int, int]) -> Array:
    """A dome, roughened into bays and capes, that plunges at the map's rim."""
    north, east = np.meshgrid(*(np.linspace(-1, 1, side) for side in shape), indexing="ij")
    rim = np.maximum(abs(north), abs(east))
    coves = 0.2 * min(1, 128 / min(shape)) ** 0.7  # a broad dome is flat, and would be shredded
    rough = 0.2 * noise(rng, shape, min(shape) / 14) + coves * noise(rng, shape, 3.6)
    return np.asarray(rough - north**2 - east**2 - 2 * rim**24)


def _islets(rng: np.random.Generator, dry: Array) -> Array:
    """A mask of a few small islands, a short way off the shore."""
    offing = np.rint(ndimage.distance_transform_edt(~dry)) == ISLET_OFFING
    offing &= ndimage.binary_erosion(np.ones_like(dry), iterations=ISLET_OFFING)
    middles = highest(rng.random(dry.shape), offing, ISLETS * min(dry.shape) / 128)
    reach = ndimage.distance_transform_edt(~middles, sampling=(1.3, 1))
    return np.asarray(middles.any() & (reach < 3.8 + 0.6 * noise(rng, dry.shape, 2)))
