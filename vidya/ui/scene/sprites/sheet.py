"""The sprite sheet: a place in one picture for every sprite, with its shadow."""

from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image

from vidya.core.records import Array
from vidya.ui.art import FEET, UNITS_PER_CELL, Bounds, bounds_of, render
from vidya.ui.paint.box import RowPacker
from vidya.ui.scene.sprites.ids import LOW, SPRITE_NAMES, TALL, exposure_of, motion_of

PIXELS_PER_UNIT = 4
WIDTH = 768  # units, which keeps both sides of the finer texture under 8,192 pixels
MIPMAPS = 4
GUTTER = 2**MIPMAPS // PIXELS_PER_UNIT  # units, so that neighbours never bleed into each other
SHADOW_WIDTH, SHADOW_FLATNESS = 0.42, 0.3
SHADOW_SLANT = 0.45  # of its half width, for what is tall


class Tile(NamedTuple):
    """Lengths are in units."""

    name: str
    bounds: Bounds
    shadow: str  # as SVG
    corner: tuple[int, int]  # in the sheet


class Sheet(NamedTuple):
    """Boxes are (left, top, right, bottom), with a row for each sprite."""

    size: tuple[int, int]  # in units
    tiles: list[Tile]
    frames: Array  # [sprite, 5, 4], as figures.vert reads them
    bodies: Array  # without the shadow, about its feet, in cells


@cache
def image_of(tile: Tile, pixels_per_unit: int) -> Image.Image:
    """Premultiplied."""
    return render(tile.name, tile.bounds, pixels_per_unit, tile.shadow).convert("RGBa")


def colour_of(tile: Tile) -> Array:
    """The commonest RGBA of its most solid pixels."""
    pixels = np.asarray(image_of(tile, PIXELS_PER_UNIT)).reshape(-1, 4)
    solid = pixels[pixels[:, 3] == pixels[:, 3].max()]
    colours, counts = np.unique(solid.view(np.uint32), return_counts=True)
    return np.asarray(colours[[counts.argmax()]].view(np.uint8))


@cache
def sprite_sheet() -> Sheet:
    tiles, height = _lay_out()
    size = WIDTH + GUTTER, height
    quads = np.array([tile.bounds for tile in tiles])
    patches = quads + np.tile(np.array([tile.corner for tile in tiles]) - quads[:, :2], 2)
    habits = [(*motion_of(name), *exposure_of(name)) for name in SPRITE_NAMES]
    frames = np.hstack([_about_feet(quads), patches / np.tile(size, 2), habits])
    bodies = _about_feet(np.array([bounds_of(name) for name in SPRITE_NAMES]))
    return Sheet(size, tiles, frames.reshape(-1, 5, 4).astype(np.float32), bodies)


def _lay_out() -> tuple[list[Tile], int]:
    """The tiles in the order of SPRITE_NAMES, and the sheet's height. The tallest go first."""
    packer, tiles = RowPacker(WIDTH), {}
    for name in sorted(SPRITE_NAMES, key=lambda name: bounds_of(name)[1] - bounds_of(name)[3]):
        shadow, (left, top, right, bottom) = _shadowed(name)
        left, top = left - 1, top - 1
        width, height = (GUTTER * (span // GUTTER + 1) for span in (right - left, bottom - top))
        x, y = packer.place(width + GUTTER, height + GUTTER)
        bounds = left, top, left + width, top + height
        tiles[name] = Tile(name, bounds, shadow, (x + GUTTER, y + GUTTER))
    return [tiles[name] for name in SPRITE_NAMES], packer.bottom + GUTTER


def _shadowed(name: str) -> tuple[str, Bounds]:
    """A sprite's shadow, if it has one, and the bounds of the two together."""
    left, top, right, bottom = bounds = bounds_of(name)
    if not name.startswith(TALL + LOW):
        return "", bounds
    across = round(SHADOW_WIDTH * (right - left))
    x = FEET[0] + round(across * (SHADOW_SLANT if name.startswith(TALL) else 0.1))
    y, down = FEET[1], round(SHADOW_FLATNESS * across)
    shadow = f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" fill="#183828" opacity=".25"/>'
    return shadow, (min(left, x - across), top, max(right, x + across), max(bottom, y + down))


def _about_feet(boxes: Array) -> Array:
    return np.asarray((boxes - np.tile(FEET, 2)) / UNITS_PER_CELL)
