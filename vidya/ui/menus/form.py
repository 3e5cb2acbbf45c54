"""A dialog of labelled fields. The arrows move among them and change them, and Enter accepts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from arcade import key

from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, RIGHT, Canvas
from vidya.ui.paint.dialog import Choices
from vidya.ui.paint.widgets import GOLDEN, Button, ButtonStyle

PLAIN = ButtonStyle(theme.VELLUM, theme.WHITE, theme.INK, theme.SOFT_INK)
GAP = 4
ARROW_WIDTH = 34
LEVEL_STEPS = 10
ROW_HEIGHT = 32
ROW_PITCH = 44
MOST_HEIGHT = 484  # of all the rows, so that a form fits the smallest window
MOVES = {key.MOTION_UP: -1, key.MOTION_DOWN: 1}
CHANGES = {key.MOTION_LEFT: -1, key.MOTION_RIGHT: 1}


class Option(NamedTuple):
    label: str
    value: Any
    tip: str = ""


@dataclass
class Field:
    label: str
    tip: str
    value: Callable[[], Any]
    choose: Callable[[Any], None]

    def draw(self, canvas: Canvas, box: Box) -> None:
        raise NotImplementedError

    def step(self, by: int) -> None:
        raise NotImplementedError


@dataclass
class Segments(Field):
    """Every option side by side."""

    options: Sequence[Option]

    @property
    def place(self) -> int:
        return [option.value for option in self.options].index(self.value())

    def step(self, by: int) -> None:
        self.choose(self.options[(self.place + by) % len(self.options)].value)

    def draw(self, canvas: Canvas, box: Box) -> None:
        seats = box.split([1] * len(self.options), GAP)
        for place, (option, seat) in enumerate(zip(self.options, seats, strict=True)):
            choose, tip = partial(self.choose, option.value), option.tip or self.tip
            look = GOLDEN if place == self.place else PLAIN
            Button(option.label, choose, tip).draw(canvas, seat, look)


@dataclass
class Carousel(Segments):
    """One option at a time, for a list of any length."""

    def draw(self, canvas: Canvas, box: Box) -> None:
        middle = Box.around(box.centre, box.width - 2 * (ARROW_WIDTH + GAP), box.height)
        option = self.options[self.place]
        canvas.hotspots.add(middle, partial(self.step, 1), option.tip or self.tip)
        canvas.rect(middle, theme.WHITE, 8)
        canvas.text(option.label, box.centre, theme.BOLD, theme.INK, MIDDLE, middle.width - 16)
        for label, by, left in (("←", -1, box.left), ("→", 1, box.right - ARROW_WIDTH)):
            seat = box._replace(left=left, width=ARROW_WIDTH)
            Button(label, partial(self.step, by), self.tip).draw(canvas, seat, PLAIN)


@dataclass
class Level(Field):
    """A share, as rising bars."""

    def step(self, by: int) -> None:
        steps = round(self.value() * LEVEL_STEPS) + by
        self.choose(max(0, min(steps, LEVEL_STEPS)) / LEVEL_STEPS)

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.text(f"{self.value():.0%}", (box.right, box.centre[1]), theme.BOLD, theme.INK, RIGHT)
        seats = box._replace(width=box.width - 44).split([1] * LEVEL_STEPS, GAP)
        for count, seat in enumerate(seats, 1):
            share = count / LEVEL_STEPS
            tip = f"{self.tip}: {share:.0%}"
            hovered = canvas.hotspots.add(seat.inset(-GAP / 2), partial(self.choose, share), tip)
            lit = count <= round(self.value() * LEVEL_STEPS)
            height = seat.height * (0.3 + 0.7 * share)
            bar = seat._replace(top=seat.bottom - height, height=height)
            canvas.rect(bar, theme.DEEP_GOLD if hovered else theme.GOLD if lit else theme.GROOVE, 4)


def switch(label: str, tip: str, value: Callable[[], Any], choose: Callable[[Any], None]) -> Field:
    return Segments(label, tip, value, choose, (Option("Off", False), Option("On", True)))


def draw_entry(canvas: Canvas, box: Box, text: str, blank: str) -> None:
    """A box to type in. It shows the end of a long text, and `blank` in place of none."""
    canvas.rect(box, theme.WHITE, 8)
    canvas.rect(box, theme.DEEP_GOLD, 8, stroke=1.5)
    x, y = box.left + 12, box.centre[1]
    while canvas.width_of(text, theme.LARGE) > box.width - 28:
        text = text[1:]
    if text:
        x += canvas.text(text, (x, y), theme.LARGE, theme.INK)
    else:
        canvas.text(blank, (x + 5, y), theme.LARGE, theme.SOFT_INK, room=box.width - 28)
    canvas.rect(Box(x + 1, y - 10, 1.5, 20), theme.INK)


class Form(Choices):
    def __init__(self, title: str, fields: Sequence[Field], buttons: list[Button]) -> None:
        super().__init__(title, buttons)
        self.fields = fields
        self._row: int | None = None  # until an arrow is pressed

    @property
    def fields_height(self) -> float:
        return min(ROW_PITCH * len(self.fields), MOST_HEIGHT)

    def on_motion(self, motion: int) -> None:
        if motion in MOVES:
            self._row = 0 if self._row is None else (self._row + MOVES[motion]) % len(self.fields)
        elif motion in CHANGES and self._row is not None:
            self.fields[self._row].step(CHANGES[motion])

    def draw_fields(self, canvas: Canvas, box: Box, label_width: float) -> None:
        pitch = self.fields_height // len(self.fields)
        for place, field in enumerate(self.fields):
            row = box._replace(top=box.top + 4 + place * pitch, height=ROW_HEIGHT)
            if place == self._row:
                canvas.rect(row.inset(-5), theme.DEEP_GOLD, 11, stroke=1.5)
            canvas.hotspots.add(row._replace(width=label_width), tip=field.tip)
            canvas.text(field.label, (row.left + 4, row.centre[1]), theme.LARGE_BOLD, theme.INK)
            field.draw(
                canvas, row._replace(left=row.left + label_width, width=row.width - label_width)
            )
