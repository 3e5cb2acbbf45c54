"""A dark card with a title, a square map, and a column of text and charts beside that."""

import base64
import io
import textwrap
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from vidya.ui import theme
from vidya.ui.art import icon_image
from vidya.ui.paint.box import Box, Point
from vidya.ui.theme import Colour

WIDTH, MARGIN = 820, 16
MAP = Box(MARGIN, 62, 496, 496)
COLUMN = Box(MAP.right + MARGIN, MAP.top, WIDTH - MAP.right - 2 * MARGIN, MAP.height)
SHARPNESS = 2  # pixels of a picture to a point
LINE, ICON = 22, 18
MOST_LINES = 3  # of a paragraph
LETTER_WIDTH = 0.54  # of a font's size, about
AXIS = 44  # room for a chart's figures


class Curve(NamedTuple):
    xs: Sequence[float]
    ys: Sequence[float]
    colour: Colour
    width: float = 2


class Card:
    """Text goes in only as the content of an element, so it is never read as markup."""

    def __init__(self, title: str, subtitle: str) -> None:
        height = MAP.bottom + MARGIN
        self._svg = Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
        self._svg.attrib |= _attributes(
            width=WIDTH,
            height=height,
            viewBox=f"0 0 {WIDTH} {height}",
            font_family="Liberation Sans, Arial, sans-serif",
        )
        SubElement(self._svg, "title").text = _printable(title)
        self.rect(Box(0, 0, WIDTH, height), theme.NAVY, 12)
        self.text(title, (MARGIN, 28), size=18, bold=True, room=WIDTH - 2 * MARGIN)
        self.text(subtitle, (MARGIN, 49), theme.MIST, room=WIDTH - 2 * MARGIN)
        self.top = COLUMN.top  # of the column's free part

    def svg(self) -> str:
        return tostring(self._svg, encoding="unicode")

    def rect(self, box: Box, colour: Colour, radius: float = 0) -> None:
        self._add("rect", **_placed(box), rx=radius, fill=_code(colour))

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        x, y = centre
        self._add("circle", cx=x, cy=y, r=radius, fill=_code(colour), stroke=_code(theme.NAVY))

    def ring(self, centre: Point, radius: float, colour: Colour) -> None:
        x, y = centre
        for stroke, width in ((theme.NAVY, 4.5), (colour, 2.5)):
            self._add(
                "circle",
                cx=x,
                cy=y,
                r=radius,
                fill="none",
                stroke=_code(stroke),
                stroke_width=width,
            )

    def path(self, points: ArrayLike, colour: Colour, width: float, dashes: str = "none") -> None:
        self._add(
            "polyline",
            points=" ".join(f"{x:.1f},{y:.1f}" for x, y in np.asarray(points).tolist()),
            fill="none",
            stroke=_code(colour),
            stroke_width=width,
            stroke_dasharray=dashes,
            stroke_linejoin="round",
            stroke_linecap="round",
        )

    def image(self, image: Image.Image, box: Box) -> None:
        file = io.BytesIO()
        image.save(file, "PNG")
        png = base64.b64encode(file.getvalue()).decode()
        self._add("image", **_placed(box), href=f"data:image/png;base64,{png}")

    def text(
        self,
        text: str,
        baseline: Point,
        colour: Colour = theme.WHITE,
        *,
        size: int = 13,
        bold: bool = False,
        anchor: str = "start",
        room: float = WIDTH,
    ) -> None:
        (x, y), most, text = baseline, _letters_in(room, size), _printable(text)
        weight = "bold" if bold else "normal"
        style = {"font_size": size, "font_weight": weight, "text_anchor": anchor}
        element = self._add("text", x=x, y=y, fill=_code(colour), **style)
        element.text = text if len(text) <= most else f"{text[: most - 1]}…"

    def heading(self, text: str) -> None:
        self.top += 8 * (self.top > COLUMN.top)
        self.text(text, (COLUMN.left, self.top + 14), theme.SAND, bold=True, room=COLUMN.width)
        self.top += LINE

    def paragraph(self, text: str, colour: Colour = theme.MIST) -> None:
        width = _letters_in(COLUMN.width, 13)
        for line in textwrap.wrap(_printable(text), width, max_lines=MOST_LINES, placeholder="…"):
            self.text(line, (COLUMN.left, self.top + 13), colour)
            self.top += 18

    def row(self, sprite: str, label: str, figure: str, colour: Colour = theme.WHITE) -> None:
        """A line of a list, with its figure on the right."""
        if sprite:
            icon = icon_image(sprite, SHARPNESS * ICON)
            self.image(icon, Box(COLUMN.left, self.top + 1, ICON, ICON))
        room = COLUMN.width - LINE - 13 * LETTER_WIDTH * (len(figure) + 2)
        self.text(label, (COLUMN.left + LINE + 4, self.top + 15), colour, room=room)
        self.text(figure, (COLUMN.right, self.top + 15), bold=True, anchor="end")
        self.top += LINE

    def chart(
        self, title: str, across: str, curves: Sequence[Curve], height: float, form: str
    ) -> None:
        """`across` names the x axis, and `form` formats the y axis. Counts begin at 0."""
        box = Box(COLUMN.left, self.top + 8, COLUMN.width, height - 8)
        area = Box(box.left + AXIS, box.top + 30, box.width - AXIS - 12, box.height - 52)
        xs, ys = (np.concatenate([curve[axis] for curve in curves]) for axis in (0, 1))
        self.rect(box, theme.SLATE, 10)
        self.text(title, (box.left + 12, box.top + 19), bold=True)
        low, high = 0 if ys.dtype.kind == "i" else ys.min(), ys.max()
        for value, y in {low: area.bottom, high: area.top}.items():
            self.rect(Box(area.left, y, area.width, 1), theme.LIT_SLATE)
            self._figure(format(value, form), (area.left - 5, y + 4), "end")
        self._figure(f"{across} {xs.min():,.0f}", (area.left, area.bottom + 15), "start")
        self._figure(f"{xs.max():,.0f}", (area.right, area.bottom + 15), "end")
        for curve in reversed(curves):
            lefts = np.interp(curve.xs, (xs.min(), xs.max()), (area.left, area.right))
            tops = np.interp(curve.ys, (low, high), (area.bottom, area.top))
            self.path(np.column_stack([lefts, tops]), curve.colour, curve.width)
            self.disc((lefts[-1], tops[-1]), curve.width + 1, curve.colour)
        self.top += height

    def _figure(self, text: str, baseline: Point, anchor: str) -> None:
        self.text(text.replace("-", "−"), baseline, theme.MIST, size=11, anchor=anchor)

    def _add(self, tag: str, **attributes: object) -> Element:
        return SubElement(self._svg, tag, _attributes(**attributes))


def _attributes(**given: object) -> dict[str, str]:
    return {
        name.replace("_", "-"): f"{value:.5g}" if isinstance(value, float) else str(value)
        for name, value in given.items()
    }


def _placed(box: Box) -> dict[str, float]:
    return {"x": box.left, "y": box.top, "width": box.width, "height": box.height}


def _code(colour: Colour) -> str:
    return f"#{bytes(round(255 * share) for share in colour[:3]).hex()}"


def _printable(text: str) -> str:
    """XML cannot hold most control characters, even escaped."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _letters_in(room: float, size: int) -> int:
    return int(room / (LETTER_WIDTH * size))
