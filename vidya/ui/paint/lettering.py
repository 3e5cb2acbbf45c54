"""Text as pictures. `density` is the number of pixels to a point."""

from functools import cache, lru_cache

import arcade
from PIL import Image, ImageDraw, ImageFont

from vidya.ui.theme import Font

LINE_BOX = 1.4  # a picture's height, in font sizes
CAPITAL_HEIGHT = 0.68


@cache
def _typeface(font: Font, density: float) -> ImageFont.FreeTypeFont:
    path = arcade.resources.resolve(f":system:fonts/ttf/Liberation/Liberation_{font.face}.ttf")
    return ImageFont.truetype(path, round(font.size * density))


@lru_cache(4096)
def text_width(text: str, font: Font, density: float) -> float:
    return _typeface(font, density).getlength(text) / density


@lru_cache(1024)
def shortened(text: str, font: Font, density: float, width: float) -> str:
    """The text, cut with an ellipsis if it is wider than `width` points."""
    kept = text
    while kept and text_width(text, font, density) > width:
        kept = kept[:-1].rstrip()
        text = f"{kept}…"
    return text


@lru_cache(256)
def wrapped(text: str, font: Font, density: float, width: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", font, density) <= width:
            lines[-1] += f" {word}"
        else:
            lines += _broken(word, font, density, width)
    return lines


def _broken(word: str, font: Font, density: float, width: float) -> list[str]:
    """A word in pieces that fit. Only the likes of a path need more than one."""
    if text_width(word, font, density) <= width:
        return [word]
    pieces = [""]
    for letter in word:
        if text_width(pieces[-1] + letter, font, density) > width:
            pieces.append("")
        pieces[-1] += letter
    return pieces


@lru_cache(1024)
def text_image(text: str, font: Font, density: float) -> Image.Image:
    """White text whose capitals are centred from top to bottom."""
    typeface = _typeface(font, density)
    height = 2 * round(LINE_BOX * typeface.size / 2)
    baseline = round((height + CAPITAL_HEIGHT * typeface.size) / 2)
    ink = Image.new("L", (round(typeface.getlength(text) + 2 * density), height))
    ImageDraw.Draw(ink).text((round(density), baseline), text, 255, typeface, "ls")
    return Image.merge("RGBa", [ink] * 4)
