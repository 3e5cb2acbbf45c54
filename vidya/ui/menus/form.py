"""A dialog of labelled fields. The arrows move among them and change them, and Enter accepts."""

from collections.abc import Sequence

from arcade import key

from vidya.ui import theme
from vidya.ui.menus.choices import Choices
from vidya.ui.menus.fields import Field
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.widgets import Button

ROW_HEIGHT = 32
ROW_PITCH = 44
MOVES = {key.MOTION_UP: -1, key.MOTION_DOWN: 1}
CHANGES = {key.MOTION_LEFT: -1, key.MOTION_RIGHT: 1}


class Form(Choices):
    def __init__(self, title: str, fields: Sequence[Field], buttons: list[Button]) -> None:
        super().__init__(title, buttons)
        self.fields = fields
        self._row: int | None = None  # until an arrow is pressed

    @property
    def fields_height(self) -> float:
        return ROW_PITCH * len(self.fields)

    def on_motion(self, motion: int) -> None:
        if motion in MOVES:
            self._row = 0 if self._row is None else (self._row + MOVES[motion]) % len(self.fields)
        elif motion in CHANGES and self._row is not None:
            self.fields[self._row].step(CHANGES[motion])

    def draw_fields(self, canvas: Canvas, box: Box, label_width: float) -> None:
        for place, field in enumerate(self.fields):
            row = box._replace(top=box.top + 4 + place * ROW_PITCH, height=ROW_HEIGHT)
            if place == self._row:
                canvas.rect(row.inset(-5), theme.DEEP_GOLD, 11, stroke=1.5)
            canvas.hotspots.add(row._replace(width=label_width), tip=field.tip)
            canvas.text(field.label, (row.left + 4, row.centre[1]), theme.LARGE_BOLD, theme.INK)
            field.draw(
                canvas, row._replace(left=row.left + label_width, width=row.width - label_width)
            )
