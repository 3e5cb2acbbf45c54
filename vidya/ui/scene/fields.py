"""Turning the grid of `Ground` into smooth fields, which the terrain shader cuts into bands."""

import numpy as np
from PIL import Image
from scipy import ndimage

from vidya.core.records import Array
from vidya.world.terrain import Ground, noise

MARGIN = 16  # cells beyond each edge, so that the sea has room to deepen
MOST_DETAIL = 4  # samples along a cell
MOST_SAMPLES = 2200  # along the world, which bounds memory
FARTHEST = 30.0  # cells
LEEWAY = 0.38  # cells by which a shore may stray from the grid, so that no cell changes sides
LAKE_SWELL = 0.15  # cells, so that a lake of one cell still shows


def bake_fields(ground: Array, rng: np.random.Generator) -> Array:
    """[y, x, field]: cells into the sea, a lake and the sand, and how open the land is."""
    ground = np.pad(ground, MARGIN, mode="edge")
    ripples, drifts = noise(rng, ground.shape, 1.1), noise(rng, ground.shape, 3)
    sea = _depth_in(ground == Ground.SEA, ripples)
    sea += np.clip(sea - 1, 0, 6) * (0.16 * drifts + 0.03 * ripples)
    lake = _depth_in(ground == Ground.LAKE, ripples) + LAKE_SWELL
    sand = _depth_in((ground == Ground.SEA) | (ground == Ground.SAND), drifts - ripples)
    cover = (ground == Ground.MEADOW).astype(np.float32) - (ground == Ground.FOREST)
    openness = ndimage.gaussian_filter(cover, 1.2) + 0.17 * drifts + 0.06 * ripples
    detail = int(np.clip(MOST_SAMPLES // max(ground.shape), 1, MOST_DETAIL))
    return np.dstack([_enlarged(field, detail) for field in (sea, lake, sand, openness)])


def _depth_in(mask: Array, ripples: Array) -> Array:
    """The distance into `mask`, negative outside it, with the grid's corners rounded off."""
    if mask.all() or not mask.any():
        return np.full(mask.shape, FARTHEST if mask.any() else -FARTHEST)
    inside, outside = ndimage.distance_transform_edt(mask), ndimage.distance_transform_edt(~mask)
    exact = np.clip(np.where(mask, inside - 0.5, 0.5 - outside), -FARTHEST, FARTHEST)
    rounded = ndimage.gaussian_filter(exact, 1.0) + 0.08 * ripples
    return np.asarray(
        np.where(mask, np.maximum(rounded, 0.5 - LEEWAY), np.minimum(rounded, LEEWAY - 0.5))
    )


def _enlarged(field: Array, detail: int) -> Array:
    image = Image.fromarray(field.astype(np.float32))
    size = image.width * detail, image.height * detail
    return np.asarray(image.resize(size, Image.Resampling.BICUBIC)).astype(np.float16)
