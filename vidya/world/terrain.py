"""The ground of a generated island."""

from enum import IntEnum
from typing import Literal, NamedTuple

import numpy as np
from scipy import ndimage

from vidya.core.records import Array

BEACH_WIDTH = 2
LAKE_SETBACK = 6  # cells between a lake and the sea
ISLET_OFFING = 7  # cells between the island and the middle of an islet
OASIS_REACH = 6  # cells from a lake
INLET_WIDTH = 0.05  # of half the map

Relief = Literal["rolling", "dunes", "fjords"]
Scale = float | tuple[float, float]  # cells, or cells from north to south and from west to east


class Form(NamedTuple):
    """What a relief does to the coast and the ground."""

    coves: float = 0.2  # how ragged the coast is
    inlets: int = 0
    islets: int = 5  # on a map of 128 by 128
    lakes: Scale = 4
    sands: Scale = 4
    northward: float = 0  # how strongly inland sand gathers in the north
    oases: float = 0  # how strongly meadows gather round lakes, and sand keeps away


FORMS: dict[Relief, Form] = {
    "rolling": Form(),
    "dunes": Form(coves=0.04, islets=2, lakes=3, sands=(3.2, 9), oases=6),
    "fjords": Form(coves=0.12, inlets=7, islets=12, lakes=(4.5, 2.2), sands=4.5, northward=1.4),
}


class Ground(IntEnum):
    SEA = 0
    LAKE = 1
    SAND = 2
    GRASS = 3
    MEADOW = 4
    FOREST = 5


def noise(rng: np.random.Generator, shape: tuple[int, ...], scale: Scale) -> Array:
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
    relief: Relief,
    land: float,
    sand: float,
    lake: float,
    forest: float,
    meadow: float,
) -> Array:
    """A `Ground` for each cell. `land` is a share of the map, and the rest are shares of land."""
    ground = np.full(shape, Ground.GRASS, np.int8)
    inland, form = np.ones(shape, bool), FORMS[relief]
    if land < 1:
        dry = highest(_elevation(rng, shape, form), inland, land * ground.size)
        dry = ndimage.binary_fill_holes(dry | _islets(rng, dry, form.islets))
        from_sea = ndimage.distance_transform_edt(np.pad(dry, 1))[1:-1, 1:-1]
        ground[from_sea <= BEACH_WIDTH] = Ground.SAND
        ground[~dry] = Ground.SEA
        inland = from_sea > LAKE_SETBACK
    area = np.count_nonzero(ground != Ground.SEA)
    ground[highest(noise(rng, shape, form.lakes), inland, lake * area)] = Ground.LAKE
    damp = form.oases * _nearness_to(ground == Ground.LAKE) if form.oases else 0
    if sand:
        bare = noise(rng, shape, form.sands) - 2 * damp - form.northward * _axes(shape)[0]
        ground[highest(bare, ground == Ground.GRASS, sand * area)] = Ground.SAND
    for cover, share, field in (
        (Ground.FOREST, forest, noise(rng, shape, 4.5) - damp),
        (Ground.MEADOW, meadow, noise(rng, shape, 3.5) + damp),
    ):
        ground[highest(field, ground == Ground.GRASS, share * area)] = cover
    return ground


def _nearness_to(lakes: Array) -> Array:
    """From 1 on a lake to 0 far from any."""
    return np.asarray(lakes.any() * np.exp(-ndimage.distance_transform_edt(~lakes) / OASIS_REACH))


def _axes(shape: tuple[int, int]) -> tuple[Array, ...]:
    """How far south and east each cell lies, from -1 to 1."""
    return np.meshgrid(*(np.linspace(-1, 1, side) for side in shape), indexing="ij")


def _elevation(rng: np.random.Generator, shape: tuple[int, int], form: Form) -> Array:
    """A dome, roughened into bays and capes, that plunges at the map's rim."""
    south, east = _axes(shape)
    rim = np.maximum(abs(south), abs(east))
    coves = form.coves * min(1, 128 / min(shape)) ** 0.7  # or a broad, flat dome is shredded
    rough = 0.2 * noise(rng, shape, min(shape) / 14) + coves * noise(rng, shape, 3.6)
    dome = np.asarray(rough - south**2 - east**2 - 2 * rim**24)
    return dome - _inlets(rng, shape, form.inlets) if form.inlets else dome


def _inlets(rng: np.random.Generator, shape: tuple[int, int], count: int) -> Array:
    """Depths of winding valleys that run out from near the middle, so that none cuts land off."""
    south, east = _axes(shape)
    radius, turn = np.hypot(south, east), np.arctan2(south, east) / (2 * np.pi)
    turn = turn + 0.012 * noise(rng, shape, min(shape) / 22)
    depths = np.zeros(shape)
    for bearing in (rng.random() + np.arange(count) + 0.5 * rng.random(count)) / count:
        aside = 2 * np.pi * radius * ((turn - bearing + 0.5) % 1 - 0.5)
        deepening = np.clip(5 * (radius - rng.uniform(0.2, 0.45)), 0, 1.4)
        depths += deepening * np.exp(-((aside / INLET_WIDTH) ** 2))
    return depths


def _islets(rng: np.random.Generator, dry: Array, count: int) -> Array:
    """A mask of a few small islands, a short way off the shore."""
    offing = np.rint(ndimage.distance_transform_edt(~dry)) == ISLET_OFFING
    offing &= ndimage.binary_erosion(np.ones_like(dry), iterations=ISLET_OFFING)
    middles = highest(rng.random(dry.shape), offing, count * min(dry.shape) / 128)
    reach = ndimage.distance_transform_edt(~middles, sampling=(1.3, 1))
    return np.asarray(middles.any() & (reach < 3.8 + 0.6 * noise(rng, dry.shape, 2)))
