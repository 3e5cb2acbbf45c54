"""The sprite sheet: every sprite, with its shadow, packed into one picture."""

from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from vidya.core.records import Array
from vidya.ui.art import FEET, PIXELS_PER_UNIT, SPRITES, UNITS_PER_CELL, check_sprite, sprite_image
from vidya.ui.paint.shelves import Shelves

SHEET_WIDTH = 2048
MIPMAPS = 4
GUTTER = 2**MIPMAPS  # pixels, so that neighbours never bleed into each other
SHADOW = (24, 56, 40, 70)
SHADOW_WIDTH, SHADOW_FLATNESS = 0.42, 0.3
SHADOWLESS = ("spring", "fire", "carcass", "clearing", "tuft", "flowers", "wave", "reeds")

_FEET = np.tile(FEET, 2) * PIXELS_PER_UNIT
_PIXELS_PER_CELL = PIXELS_PER_UNIT * UNITS_PER_CELL


class Sheet(NamedTuple):
    """Boxes are (left, top, right, bottom), with a row for each sprite."""

    image: Image.Image  # premultiplied
    frames: Array  # [sprite, 2, 4]: its quad about its feet, in cells, and its share of the image
    bodies: Array  # the part that a click hits, about its feet, in cells


def sprite_number(name: str) -> int:
    check_sprite(name)
    return SPRITES.index(name)


@cache
def sprite_sheet() -> Sheet:
    shelves, tiles, quads, patches = Shelves(SHEET_WIDTH), [], [], []
    for name in SPRITES:
        image = (
            sprite_image(name) if name.startswith(SHADOWLESS) else _with_shadow(sprite_image(name))
        )
        left, top, right, bottom = (np.array(image.getbbox()) // GUTTER + (0, 0, 1, 1)) * GUTTER
        tile = image.crop((left, top, right, bottom))
        x, y = shelves.place(tile.width + GUTTER, tile.height + GUTTER)
        tiles.append((tile, (x + GUTTER, y + GUTTER)))
        quads.append((left, top, right, bottom))
        patches.append(np.add((x, y, x + tile.width, y + tile.height), GUTTER))
    sheet = Image.new("RGBA", (SHEET_WIDTH + GUTTER, shelves.bottom + GUTTER))
    for tile, corner in tiles:
        sheet.paste(tile, corner)
    frames = np.stack([_about_feet(np.array(quads)), patches / np.tile(sheet.size, 2)], axis=1)
    bodies = _about_feet(np.array([sprite_image(name).getbbox() for name in SPRITES]))
    return Sheet(sheet.convert("RGBa"), frames.astype(np.float32), bodies)


def _about_feet(boxes: Array) -> Array:
    return np.asarray((boxes - _FEET) / _PIXELS_PER_CELL)


def _with_shadow(image: Image.Image) -> Image.Image:
    left, _, right, _ = np.array(image.getbbox())
    (x, y), across = _FEET[:2], SHADOW_WIDTH * (right - left)
    down = SHADOW_FLATNESS * across
    shadow = Image.new("RGBA", image.size)
    ImageDraw.Draw(shadow).ellipse((x - across, y - down, x + across, y + down), SHADOW)
    return Image.alpha_composite(shadow, image)
