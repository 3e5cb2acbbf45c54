"""The drawn title, and the motto below it."""

import io
from importlib.resources import files

import arcade
import resvg_py
from PIL import Image

from vidya.ui import theme
from vidya.ui.paint.box import Point
from vidya.ui.paint.canvas import MIDDLE, Canvas

MOTTO = "You can only suggest. The Jivas decide."
FONT = ":system:fonts/ttf/Liberation/Liberation_Serif_Bold.ttf"
MOTTO_DROP = 0.3  # of the width, below the middle


def draw_logo(canvas: Canvas, centre: Point, width: float) -> None:
    canvas.stamp(centre, theme.WHITE, _logo_image, canvas.pixels(width))
    below = centre[0], centre[1] + MOTTO_DROP * width
    canvas.text(MOTTO, below, theme.BOLD_SPEECH, theme.PALE_GOLD, MIDDLE)


def _logo_image(width: int) -> Image.Image:
    source = (files("vidya_assets") / "title.svg").read_text(encoding="utf-8")
    fonts = [str(arcade.resources.resolve(FONT))]
    png = resvg_py.svg_to_bytes(source, width=width, skip_system_fonts=True, font_files=fonts)
    return Image.open(io.BytesIO(png))
