"""What the panels of a Jiva and of an animal share: the banner, gauges and headings."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from vidya.ui import theme
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE, RIGHT, Canvas
from vidya.ui.paint.widgets import GOLDEN, Button, ButtonStyle, card, meter
from vidya.ui.play.play import Play
from vidya.ui.theme import Colour

Mark = Callable[[Point], None]  # draws itself at a centre

PADDING = 12
BANNER_HEIGHT = 78
GAUGE_HEIGHT = 21
HEADING_HEIGHT = 28
BUTTON_HEIGHT = 30
EPITAPH_HEIGHT = 238
ON_BANNER = ButtonStyle((0, 0, 0, 0.25), (0, 0, 0, 0.45), theme.WHITE, theme.WHITE)
LIT_ON_BANNER = ButtonStyle(theme.PARCHMENT, theme.WHITE, theme.INK, theme.INK)


class Banner(NamedTuple):
    name: str
    about: str
    note: str
    colour: Colour
    button: Button | None = None  # a third, before those that follow and close

    def draw(self, canvas: Canvas, play: Play, box: Box, alive: bool) -> Box:
        """With the panel's card. Returns the box for a face."""
        card(canvas, box, theme.PARCHMENT, 14)
        canvas.rect(box._replace(height=BANNER_HEIGHT), self.colour, 14)
        canvas.rect(Box(box.left, box.top + BANNER_HEIGHT - 16, box.width, 16), self.colour)
        shade = Box(box.left, box.top + BANNER_HEIGHT - 4, box.width, 4)
        canvas.rect(shade, theme.faded(theme.INK, 0.18))
        face = Box(box.left + 15, box.top + 8, 58, 58)
        canvas.disc(face.centre, 32, theme.PARCHMENT)
        x, room = box.left + 89, box.width - 95
        free = room - (88 if self.button and alive else 60)
        font = theme.TITLE if canvas.width_of(self.name, theme.TITLE) < free else theme.HEADING
        canvas.text(self.name, (x, box.top + 21), font, theme.WHITE, room=free)
        canvas.text(self.about, (x, box.top + 44), theme.BODY, theme.WHITE, room=room)
        canvas.text(self.note, (x, box.top + 61), theme.BODY, theme.WHITE, room=room)
        seat = Box(box.right - 34, box.top + 11, 24, 24)
        close = Button("", play.deselect, "Close the panel (Esc)", icon="icon-cross")
        close.draw(canvas, seat, ON_BANNER)
        if alive:
            following = play.camera.following
            tip = "Stop following (F)" if following else "Follow with the camera (F)"
            Button("", play.toggle_following, tip, icon="icon-follow").draw(
                canvas, seat.moved(-28, 0), LIT_ON_BANNER if following else ON_BANNER
            )
        if self.button:
            self.button.draw(canvas, seat.moved(-28 * (1 + alive), 0), ON_BANNER)
        return face


class Gauge(NamedTuple):
    label: str
    icon: str
    colour: Colour
    share: float
    figure: str
    tip: str
    bold: bool = False
    low: bool = False

    def draw(self, canvas: Canvas, row: Box) -> Box:
        """Returns the box of its bar."""
        y = row.centre[1]
        canvas.hotspots.add(row, tip=self.tip)
        canvas.icon(self.icon, (row.left + 11, y), 15)
        font = theme.BOLD if self.bold else theme.BODY
        canvas.text(self.label, (row.left + 25, y), font, theme.INK)
        bar = Box(row.left + 98, y - 5, row.width - 132, 10)
        canvas.rect(bar, theme.GROOVE, 5)
        meter(canvas, bar, self.share, self.colour)
        ink = theme.ALARM if self.low else theme.INK
        canvas.text(self.figure, (row.right - 4, y), theme.BOLD, ink, RIGHT)
        return bar


def draw_heading(canvas: Canvas, box: Box, title: str, note: str = "") -> None:
    y = box.top + 16
    left = box.left + 12 + canvas.text(title, (box.left + 3, y), theme.HEADING, theme.INK)
    right = box.right - 9 - canvas.width_of(note, theme.SMALL)
    if left < right + 4:
        canvas.text(note, (box.right - 2, y + 1), theme.SMALL, theme.SOFT_INK, RIGHT)
    if left < right:
        canvas.rect(Box(left, y + 1, right - left, 1), theme.GROOVE)


def draw_epitaph(canvas: Canvas, play: Play, text: str, box: Box) -> None:
    """Below a banner, in a box of EPITAPH_HEIGHT."""
    x, inner = box.centre[0], box.inset(PADDING)
    canvas.icon("cairn", (x, box.top + 114), 44)
    lines = canvas.wrap(text, theme.LARGE_BOLD, inner.width)[:2]
    canvas.text_rows(lines, (x, box.top + 156), 19, theme.LARGE_BOLD, theme.INK, MIDDLE)
    if play.clan:
        seat = Box(inner.left, inner.bottom - BUTTON_HEIGHT, inner.width, BUTTON_HEIGHT)
        watch = Button("Watch another", play.select_next, "Select one of your Jivas", "Tab")
        watch.draw(canvas, seat, GOLDEN)


def draw_legend(canvas: Canvas, right: Point, marks: Mapping[str, Mark]) -> None:
    """Each text with its mark, in a row from the right."""
    x, y = right
    for text, draw in marks.items():
        x -= canvas.text(text, (x, y), theme.BODY, theme.MIST, RIGHT) + 14
        draw((x, y))
        x -= 26
