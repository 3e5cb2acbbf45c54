"""The list of saves, newest first."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from arcade import key

from vidya.game.saves.capture import Card
from vidya.game.saves.save_folder import SaveFile
from vidya.ui import theme
from vidya.ui.menus.save_row import draw_save
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.dialog import ENTER, Dialog
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.widgets import OFF, SPENT, Button, dialog
from vidya.ui.words.saves import fault_of

WIDTH = 660
ROWS = 5
ROW_HEIGHT = 84
ROW_PITCH = 90
STEPS = {
    key.MOTION_UP: -1,
    key.MOTION_DOWN: 1,
    **dict.fromkeys((key.MOTION_LEFT, key.MOTION_PREVIOUS_PAGE), -ROWS),
    **dict.fromkeys((key.MOTION_RIGHT, key.MOTION_NEXT_PAGE), ROWS),
}


class SaveList(Dialog):
    """It shows the page of the save in focus."""

    def __init__(self, saves: list[SaveFile], load: Callable[[Path], None], back: Action) -> None:
        self._saves, self._load, self._back = saves, load, back
        self._focus = 0
        self._wheel = 0.0  # a touchpad turns it by fractions of a notch

    def _move(self, rows: int) -> None:
        self._focus = max(0, min(self._focus + rows, len(self._saves) - 1))

    def on_motion(self, motion: int) -> None:
        self._move(STEPS.get(motion, 0))

    def on_scroll(self, notches: float) -> None:
        self._wheel += notches
        self._move(-int(self._wheel))
        self._wheel -= int(self._wheel)

    def on_key(self, symbol: int) -> None:
        if symbol in ENTER and self._saves:
            self._choose(self._saves[self._focus])

    def _choose(self, save: SaveFile) -> None:
        if isinstance(save.card, Card):
            self._load(save.path)

    def draw(self, canvas: Canvas) -> None:
        box = dialog(canvas, WIDTH, 134 + ROW_PITCH * max(1, min(ROWS, len(self._saves))))
        x, first = box.centre[0], self._focus - self._focus % ROWS
        canvas.text("Load a game", (x, box.top + 38), theme.TITLE, theme.INK, MIDDLE)
        if not self._saves:
            canvas.text("Nothing is saved yet.", box.centre, theme.LARGE, theme.SOFT_INK, MIDDLE)
        for place, save in enumerate(self._saves[first : first + ROWS]):
            row = Box(box.left + 24, box.top + 68 + place * ROW_PITCH, WIDTH - 48, ROW_HEIGHT)
            sound = isinstance(save.card, Card)
            tip = "Load this game" if sound else fault_of(save)
            lit = canvas.hotspots.add(row, partial(self._choose, save), tip) and sound
            canvas.rect(row, theme.WHITE if lit else theme.VELLUM, 10)
            if first + place == self._focus:
                canvas.rect(row, theme.DEEP_GOLD, 10, stroke=2)
            draw_save(canvas, save, row.inset(6))
        footer = Box(box.left + 24, box.bottom - 58, 110, 36)
        Button("Back", self._back, "Go back", "Esc").draw(canvas, footer, OFF)
        if len(self._saves) > ROWS:
            self._draw_pager(canvas, first, footer.moved(WIDTH - 48 - footer.width, 0))

    def _draw_pager(self, canvas: Canvas, first: int, right: Box) -> None:
        count, left = len(self._saves), right.moved(-240, 0)
        last = min(first + ROWS, count)
        Button("Newer", partial(self._move, -ROWS), "The page before").draw(
            canvas, left, OFF if first else SPENT
        )
        Button("Older", partial(self._move, ROWS), "The next page").draw(
            canvas, right, OFF if last < count else SPENT
        )
        between = right.moved(-120, 0).centre
        canvas.text(f"{first + 1}–{last} of {count}", between, theme.BODY, theme.SOFT_INK, MIDDLE)
