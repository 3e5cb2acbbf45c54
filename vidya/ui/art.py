"""Sprites as pictures. Each SVG is 96 units square, with its feet at (48, 76).

A sprite's name may be a recipe: "+" lays one drawing over another, and ":" adds a dye from
dyes.toml, as in "robe-stand:tide+head-tide-a:tide:grey".
"""

import io
import re
import tomllib
from functools import cache, lru_cache, partial
from importlib.metadata import version
from typing import Any

import resvg_py
from PIL import Image, ImageDraw

from vidya.scenario.builtin import SPRITE_FOLDER, SPRITES
from vidya.ui.picture_cache import cached_picture

Bounds = tuple[int, int, int, int]  # left, top, right and bottom, in units

FEET = (48, 76)
SIDE = 96
UNITS_PER_CELL = 20
FACE = (35, 38, 62, 65)  # the part of a Jiva's sprite that a portrait shows
OVERSAMPLING = 3
RING_PIXELS = 256
RING_WIDTH = 18
POSED = {  # Jivas for illustrations
    "jiva-ember-walk": "robe-stand+head-ember-a+face-calm",
    "jiva-ember-pray": "robe-pray+head-ember-a+face-glad",
    "jiva-ember-elder": "robe-staff:umber+head-ember-b:umber:grey+face-calm",
    "jiva-tide-walk": "robe-stand:tide+head-tide-a:tide+face-calm",
    "jiva-lotus-walk": "robe-stand:lotus+head-lotus-a:lotus+face-calm",
    "stranger": "bundle+robe-staff:sackcloth+head-mist-a:sackcloth+face-worried",
    "second-stranger": "bundle+robe-stand:sackcloth:umber+head-mist-b:sackcloth:umber+face-calm",
}

_RASTERISER = version("resvg-py")
_DYES = tomllib.loads((SPRITE_FOLDER / "dyes.toml").read_text(encoding="utf-8"))


def render(name: str, bounds: Bounds, pixels_per_unit: float, underlay: str = "") -> Image.Image:
    """A part of a sprite, over the SVG markup `underlay`."""
    left, top, right, bottom = bounds
    width, height = right - left, bottom - top
    source = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}"'
        f' width="{width * pixels_per_unit}" height="{height * pixels_per_unit}">'
        f"{underlay}{''.join(map(_dyed, POSED.get(name, name).split('+')))}</svg>"
    )
    return picture_from(source)


def picture_from(svg: str, **options: Any) -> Image.Image:
    """`options` are resvg's."""
    return cached_picture(f"{_RASTERISER} {options} {svg}", partial(_rasterise, svg, **options))


def _rasterise(svg: str, **options: Any) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg, skip_system_fonts=True, **options)
    return Image.open(io.BytesIO(png)).convert("RGBA")


def _dyed(layer: str) -> str:
    name, *dyes = layer.split(":")
    if not dyes:
        return _drawing(name)
    swaps = {f"#{old}": f"#{new}" for dye in dyes for old, new in _DYES[dye].items()}
    return re.sub(r"#\w{6}", lambda colour: swaps.get(colour[0], colour[0]), _drawing(name))


@cache
def _drawing(name: str) -> str:
    folder = SPRITE_FOLDER if name in SPRITES else SPRITE_FOLDER / "parts"
    return (folder / f"{name}.svg").read_text(encoding="utf-8")


def silhouette(name: str) -> Image.Image:
    """A sprite's opacity, at a pixel to the unit."""
    return _silhouette(re.sub(r":\w+", "", name))


@cache
def _silhouette(undyed: str) -> Image.Image:
    return render(undyed, (0, 0, SIDE, SIDE), 1).getchannel("A")


@cache
def bounds_of(name: str) -> Bounds:
    return silhouette(name).getbbox() or (0, 0, SIDE, SIDE)


@lru_cache(256)
def icon_image(name: str, side: int) -> Image.Image:
    """A sprite trimmed and fitted into a square of `side` pixels."""
    left, top, right, bottom = bounds = bounds_of(name)
    image = render(name, bounds, OVERSAMPLING * side / max(right - left, bottom - top))
    image = image.crop(image.getbbox())
    width, height = (max(1, round(side * length / max(image.size))) for length in image.size)
    return image.resize((width, height), Image.Resampling.LANCZOS)


@lru_cache(256)
def portrait_image(name: str, side: int) -> Image.Image:
    """The head and shoulders of a Jiva's sprite, cut to a circle."""
    face = render(name, FACE, OVERSAMPLING * side / (FACE[2] - FACE[0]))
    circle = Image.new("L", face.size)
    ImageDraw.Draw(circle).ellipse((0, 0, *face.size), fill=255)
    cut = Image.composite(face, Image.new("RGBA", face.size), circle)
    return cut.resize((side, side), Image.Resampling.LANCZOS)


def grey_portrait_image(name: str, side: int) -> Image.Image:
    return portrait_image(name, side).convert("LA").convert("RGBA")


def arc_image(share: float, side: int) -> Image.Image:
    """A share of a white ring, clockwise from the top."""
    image = Image.new("RGBA", (RING_PIXELS, RING_PIXELS))
    ImageDraw.Draw(image).arc((0, 0, *image.size), -90, 360 * share - 90, "white", RING_WIDTH)
    return image.resize((side, side), Image.Resampling.LANCZOS)


def picture_of(size: tuple[int, int], pixels: bytes) -> Image.Image:
    """`pixels` are as a framebuffer gives them: RGBA, from the bottom up."""
    return Image.frombytes("RGB", size, pixels, "raw", "RGBX", 0, -1)
