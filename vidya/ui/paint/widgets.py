"""Cards, buttons, meters, tags and paragraphs."""

from typing import NamedTuple

from vidya.ui import art, theme
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.hotspots import Action
from vidya.ui.theme import Colour, Font

KEY_HEIGHT = 19
TAG_HEIGHT = 24
LARGE_PORTRAIT = 48
PROSE = theme.Font("Sans_Regular", 21), theme.Font("Sans_Regular", 18), theme.LARGE, theme.BODY


class ButtonStyle(NamedTuple):
    fill: Colour
    lit: Colour  # under the pointer
    ink: Colour
    key: Colour


ON = ButtonStyle(theme.PARCHMENT, theme.WHITE, theme.NAVY, theme.NAVY)
OFF = ButtonStyle(theme.SLATE, theme.LIT_SLATE, theme.MIST, theme.NAVY)
GOLDEN = ButtonStyle(theme.GOLD, theme.LIT_GOLD, theme.INK, theme.GOLD_INK)
SPENT = ButtonStyle(theme.GROOVE, theme.GROOVE, theme.SOFT_INK, theme.SOFT_INK)


class Button(NamedTuple):
    label: str
    action: Action
    tip: str = ""
    key: str = ""
    icon: str = ""

    def draw(self, canvas: Canvas, box: Box, look: ButtonStyle) -> None:
        hovered = canvas.hotspots.add(box, self.action, self.tip)
        canvas.rect(box, look.lit if hovered else look.fill, 8)
        lead = key_width(canvas, self.key) + 5 if self.key else 18 if self.icon else 0
        x, y = box.centre
        left = x - (lead + canvas.width_of(self.label, theme.BOLD)) / 2
        if self.key:
            keycap(canvas, self.key, (left, y), look.key)
        elif self.icon:
            side = 12 if self.label else min(box.height, box.width) / 2
            canvas.icon(self.icon, (left + 6 if self.label else x, y), side, look.ink)
        if self.label:
            canvas.text(self.label, (left + lead, y), theme.BOLD, look.ink)


def key_width(canvas: Canvas, key: str) -> float:
    return max(KEY_HEIGHT, round(canvas.width_of(key, theme.SMALL_BOLD)) + 10)


def keycap(canvas: Canvas, key: str, left_middle: Point, fill: Colour) -> None:
    x, y = left_middle
    box = Box(round(x), round(y - KEY_HEIGHT / 2), key_width(canvas, key), KEY_HEIGHT)
    canvas.rect(box, fill, 5)
    canvas.text(key, box.centre, theme.SMALL_BOLD, theme.WHITE, MIDDLE)


def card(
    canvas: Canvas, box: Box, fill: Colour = theme.NAVY, radius: float = 12, tip: str = ""
) -> None:
    """A panel's background. Clicks on it never reach the map."""
    canvas.hotspots.add(box, tip=tip)
    canvas.hotspots.cards.append(box)
    canvas.rect(box.moved(0, 2).inset(-1), theme.SHADOW, radius + 1, stroke=8, blur=5)
    canvas.rect(box, fill, radius)


def dialog(
    canvas: Canvas,
    width: float,
    height: float,
    on_outside: Action | None = None,
    fill: Colour = theme.PARCHMENT,
) -> Box:
    """A card in the middle of a dimmed screen, which takes every click."""
    canvas.rect(canvas.bounds, theme.faded(theme.NAVY, 0.6))
    canvas.hotspots.add(canvas.bounds, on_outside)
    box = Box.around(canvas.bounds.centre, width, height)
    card(canvas, box, fill, 16)
    return box


def meter(canvas: Canvas, box: Box, share: float, colour: Colour) -> None:
    if share > 0:
        width = max(box.height, box.width * min(share, 1))
        canvas.rect(Box(box.left, box.top, width, box.height), colour, box.height)


def portrait(
    canvas: Canvas, sprite: str, centre: Point, side: float, tint: Colour = theme.WHITE
) -> None:
    backdrop = theme.PALE_GREEN if side > LARGE_PORTRAIT else theme.VELLUM
    canvas.disc(centre, side / 2, theme.faded(backdrop, tint[3]))
    canvas.stamp(centre, tint, art.portrait_image, sprite, canvas.pixels(side))


def tag_box(canvas: Canvas, text: str, centre: Point, font: Font = theme.BOLD) -> Box:
    return Box.around(centre, canvas.width_of(text, font) + 20, TAG_HEIGHT)


def tag(
    canvas: Canvas, text: str, box: Box, fill: Colour, ink: Colour, font: Font = theme.BOLD
) -> None:
    canvas.rect(box.inset(-1), theme.faded(ink, 0.85), TAG_HEIGHT / 2 + 1)
    canvas.rect(box, fill, TAG_HEIGHT / 2)
    canvas.text(text, box.centre, font, ink, MIDDLE)


def draw_paragraph(
    canvas: Canvas, text: str, box: Box, ink: theme.Colour, fonts: tuple[theme.Font, ...] = PROSE
) -> None:
    """In the first of `fonts` in which it fits, for a projector's sake."""
    for font in fonts:
        lines, pitch = canvas.wrap(text, font, box.width - 6), font.size + 4
        if len(lines) * pitch <= box.height:
            break
    canvas.text_rows(lines, (box.left + 3, box.top + pitch / 2), pitch, font, ink)
