"""What the pages of the sea chart share."""

from collections.abc import Callable
from functools import partial

from vidya.ui import theme
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.widgets import ON, SPENT, Button, card

PAGER_SIZE = (170, 26)


class Page:
    tab = ""  # its name, at the foot of the screen

    @property
    def heading(self) -> str:
        raise NotImplementedError

    @property
    def advice(self) -> str:
        """A sentence or two under the heading."""
        raise NotImplementedError

    @property
    def answer(self) -> str:
        """What has been chosen on it, if anything can be."""
        return ""

    def draw(self, canvas: Canvas, box: Box, seconds: float) -> None:
        raise NotImplementedError

    def move(self, dx: int, dy: int) -> None:
        """An arrow key."""

    def press(self) -> None:
        """The space bar."""


def draw_choice(canvas: Canvas, box: Box, choose: Action, chosen: bool, tip: str = "") -> None:
    """The ground of a card that can be picked."""
    card(canvas, box, theme.VELLUM)
    if chosen:
        canvas.rect(box.inset(-3), theme.GOLD, 15)
    lit = canvas.hotspots.add(box, choose, tip)
    canvas.rect(box, theme.WHITE if lit else theme.PARCHMENT if chosen else theme.VELLUM, 12)


def draw_tick(canvas: Canvas, centre: Point, chosen: bool, radius: float = 11) -> None:
    canvas.disc(centre, radius, theme.GOLD if chosen else theme.PARCHMENT)
    canvas.disc(centre, radius, theme.GOLD_INK if chosen else theme.SOFT_INK, stroke=1.2)
    if chosen:
        x, y = centre
        knee = x - 0.12 * radius, y + 0.38 * radius
        for end in ((x - 0.45 * radius, y + 0.02 * radius), (x + 0.45 * radius, y - 0.35 * radius)):
            canvas.line(knee, end, theme.INK, 0.22 * radius)


def draw_pager(
    canvas: Canvas, centre: Point, page: int, pages: int, turn: Callable[[int], None]
) -> None:
    if pages < 2:
        return
    back, middle, on = Box.around(centre, *PAGER_SIZE).split([1, 2.4, 1], 0)
    canvas.text(f"Page {page + 1} of {pages}", middle.centre, theme.BOLD, theme.WHITE, MIDDLE)
    for label, box, by, tip in (("←", back, -1, "The page before"), ("→", on, 1, "The next page")):
        look = ON if 0 <= page + by < pages else SPENT
        Button(label, partial(turn, by), tip).draw(canvas, box, look)
