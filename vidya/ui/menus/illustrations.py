"""The pictures in the menus: the logo with its motto, a toy islet, and the voyage's boat."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

import arcade
from PIL import Image

from vidya.ui import theme
from vidya.ui.art import picture_from
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE, Canvas

MOTTO = "You can only suggest. The Jivas decide."
FONT = ":system:fonts/ttf/Liberation/Liberation_Serif_Bold.ttf"
MOTTO_DROP = 0.3  # of the width, below the middle
# From the outside in, each with its share of the width.
RINGS = (
    (theme.WATERS[3], 1),
    (theme.WATERS[2], 0.87),
    (theme.WATERS[1], 0.77),
    (theme.WATERS[0], 0.7),
    (theme.SAND, 0.65),
    (theme.GRASS, 0.57),
)
SWELL = 0.01
SKY = theme.rgb(0xBFE6FF)


def draw_logo(canvas: Canvas, centre: Point, width: float) -> None:
    canvas.stamp(centre, theme.WHITE, _logo_image, canvas.pixels(width))
    below = centre[0], centre[1] + MOTTO_DROP * width
    canvas.text(MOTTO, below, theme.BOLD_SPEECH, theme.PALE_GOLD, MIDDLE)


@lru_cache(4)
def _logo_image(width: int) -> Image.Image:
    source = (files("vidya_assets") / "title.svg").read_text(encoding="utf-8")
    fonts = [str(arcade.resources.resolve(FONT))]
    return picture_from(source, width=width, font_files=fonts)


class Islander(NamedTuple):
    """Lengths are in hundredths of the islet's width, and places count from its middle."""

    sprite: str
    x: float
    y: float
    side: float
    hop: float = 0


def draw_islet(canvas: Canvas, box: Box, islanders: Iterable[Islander], seconds: float = 0) -> None:
    (x, y), unit = box.centre, box.width / 100
    for ring, (colour, share) in enumerate(RINGS):
        share += SWELL * math.sin(1.5 * seconds + ring) * (colour in theme.WATERS)
        canvas.ellipse(Box.around(box.centre, share * box.width, share * box.height), colour)
    for each in islanders:
        lift = each.hop * abs(math.sin(3 * seconds + each.x))
        canvas.icon(each.sprite, (x + unit * each.x, y + unit * (each.y - lift)), unit * each.side)


def draw_boat(canvas: Canvas, keel: Point, width: float, crew: Sequence[str] = ()) -> None:
    """`crew` holds the passengers' sprites. The boat is about 0.8 times as tall as it is wide."""
    (x, y), unit = keel, width / 100
    canvas.icon("boat-sail", (x, y - 47 * unit), 70 * unit)
    pitch = min(11, 62 / max(1, len(crew))) * unit
    for place, sprite in enumerate(crew):
        at = x + (place - (len(crew) - 1) / 2) * pitch, y - (21.5 + place % 2) * unit
        canvas.icon(sprite, at, 21 * unit)
    canvas.icon("boat-hull", (x, y - 15.5 * unit), width)
