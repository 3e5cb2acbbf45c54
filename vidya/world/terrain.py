"""The ground of a generated island."""

from collections.abc import Container
from enum import IntEnum
from typing import Literal, NamedTuple

import numpy as np

from vidya.core.records import Array
from vidya.world.grids import Scale, blurred, distances_to, regions_of, with_room

BEACH_WIDTH = 2
LAKE_SETBACK = 6  # cells between a lake and the sea
ISLET_OFFING = 7  # cells between the island and the middle of an islet
OASIS_REACH = 6  # cells from a lake
FARTHEST_OASIS = 40 * OASIS_REACH  # beyond it, a lake's pull is lost in rounding
INLET_WIDTH = 0.05  # of half the map

Relief = Literal["rolling", "dunes", "fjords"]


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
    field = blurred(rng.standard_normal(shape, np.float32), scale, "wrap")
    return np.asarray((field - field.mean()) / (field.std() or 1))


def is_one_of(ground: Array, names: Container[str]) -> Array:
    """A mask of the cells whose `Ground` has one of these names, in lower case."""
    return np.asarray(np.array([each.name.lower() in names for each in Ground]).take(ground))


def highest(field: Array, among: Array, count: float) -> Array:
    """A mask of the `count` cells of `among` where `field` is highest. The first win a tie."""
    chosen = np.sort(field[among])[::-1][: round(count)]
    least = chosen.min(initial=np.inf)
    mask: Array = among & (field > least)
    mask.flat[np.flatnonzero(among & (field == least))[: np.count_nonzero(chosen == least)]] = True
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
        waters = regions_of(~np.pad(dry | _islets(rng, dry, form.islets), 1))
        sea = waters == waters[0, 0]  # a rim of it lies round the map
        dry, from_sea = ~sea[1:-1, 1:-1], distances_to(sea, LAKE_SETBACK)[1:-1, 1:-1]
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
    return np.exp(-distances_to(lakes, FARTHEST_OASIS) / OASIS_REACH)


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
    offing = np.rint(distances_to(dry, ISLET_OFFING + 1)) == ISLET_OFFING
    offing &= with_room(np.ones_like(dry), 2 * ISLET_OFFING + 1, 2 * ISLET_OFFING + 1)
    middles = highest(rng.random(dry.shape), offing, count * min(dry.shape) / 128)
    radii = 3.8 + 0.6 * noise(rng, dry.shape, 2)
    return np.asarray(distances_to(middles, radii.max(), row_height=1.3) < radii)
