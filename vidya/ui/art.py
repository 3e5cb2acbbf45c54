"""Sprites as pictures. Each SVG is 96 units square, with its feet at (48, 76)."""

import io
from functools import cache
from importlib.resources import files

import resvg_py
from PIL import Image, ImageDraw

from vidya.errors import VidyaError

FEET = (48, 76)
UNITS_PER_CELL = 20
PIXELS_PER_UNIT = 4
FACE = (35, 37, 62, 64)  # the part of a Jiva's sprite that a portrait shows
RING_PIXELS = 256
RING_WIDTH = 18

_FOLDER = files("vidya_assets") / "sprites"
SPRITES = sorted(
    path.name.removesuffix(".svg") for path in _FOLDER.iterdir() if path.name.endswith(".svg")
)


def check_sprite(name: str) -> None:
    if name not in SPRITES:
        raise VidyaError(f"There is no sprite named '{name}'. Choose from {', '.join(SPRITES)}.")


@cache
def sprite_image(name: str) -> Image.Image:
    check_sprite(name)
    source = (_FOLDER / f"{name}.svg").read_text(encoding="utf-8")
    png = resvg_py.svg_to_bytes(source, zoom=PIXELS_PER_UNIT, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA")


def icon_image(name: str, side: int) -> Image.Image:
    """A sprite trimmed and fitted into a square of `side` pixels."""
    image = sprite_image(name)
    image = image.crop(image.getbbox())
    width, height = (max(1, round(side * length / max(image.size))) for length in image.size)
    return image.resize((width, height), Image.Resampling.LANCZOS)


def portrait_image(name: str, side: int) -> Image.Image:
    """The head and shoulders of a Jiva's sprite, cut to a circle."""
    left, top, right, bottom = (PIXELS_PER_UNIT * edge for edge in FACE)
    face = sprite_image(name).crop((left, top, right, bottom))
    circle = Image.new("L", face.size)
    ImageDraw.Draw(circle).ellipse((0, 0, *face.size), fill=255)
    cut = Image.composite(face, Image.new("RGBA", face.size), circle)
    return cut.resize((side, side), Image.Resampling.LANCZOS)


def arc_image(share: float, side: int) -> Image.Image:
    """A share of a white ring, clockwise from the top."""
    image = Image.new("RGBA", (RING_PIXELS, RING_PIXELS))
    ImageDraw.Draw(image).arc((0, 0, *image.size), -90, 360 * share - 90, "white", RING_WIDTH)
    return image.resize((side, side), Image.Resampling.LANCZOS)
