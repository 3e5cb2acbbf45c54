"""Saves in the menus: naming one, listing them all, and showing one with its picture."""

import unicodedata
from collections.abc import Callable
from functools import partial
from pathlib import Path

from arcade import key

from vidya.game.saves.capture import Card
from vidya.game.saves.save_folder import SaveFile
from vidya.ui import theme
from vidya.ui.menus.form import draw_entry
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.dialog import ENTER, Choices, Dialog
from vidya.ui.paint.widgets import OFF, SPENT, Button, dialog
from vidya.ui.scene import thumbnail
from vidya.ui.words import saves as words

NAMING_WIDTH = 520
FIELD_HEIGHT = 38
NOT_TEXT = ("Cc", "Cs")  # control characters, and halves of a character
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
LINE_HEIGHT = 22


class Naming(Choices):
    """An empty name stands for the `suggestion`."""

    def __init__(self, suggestion: str, save: Callable[[str], None]) -> None:
        accept = Button("Save", lambda: save(self._name.strip() or suggestion), "Save (Enter)")
        super().__init__("Name this save", [accept, Button("Cancel", self.close, "Go back (Esc)")])
        self._suggestion, self._name = suggestion, ""

    def on_text(self, text: str) -> None:
        typed = "".join(each for each in text if unicodedata.category(each) not in NOT_TEXT)
        self._name = (self._name + typed)[: words.LONGEST_TITLE]

    def on_motion(self, motion: int) -> None:
        """The arrows do nothing, so that Enter always saves."""
        if motion == key.MOTION_BACKSPACE:
            self._name = self._name[:-1]

    def draw(self, canvas: Canvas) -> None:
        field = self.draw_card(canvas, NAMING_WIDTH, FIELD_HEIGHT)
        draw_entry(canvas, field, self._name, self._suggestion)


class SaveList(Dialog):
    """It shows the page of the save in focus."""

    def __init__(self, saves: list[SaveFile], load: Callable[[Path], None]) -> None:
        self._saves, self._load = saves, load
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
            tip = "Load this game" if sound else words.fault_of(save)
            lit = canvas.hotspots.add(row, partial(self._choose, save), tip) and sound
            canvas.rect(row, theme.WHITE if lit else theme.VELLUM, 10)
            if first + place == self._focus:
                canvas.rect(row, theme.DEEP_GOLD, 10, stroke=2)
            draw_save(canvas, save, row.inset(6))
        footer = Box(box.left + 24, box.bottom - 58, 110, 36)
        Button("Back", self.close, "Go back", "Esc").draw(canvas, footer, OFF)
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


def draw_save(canvas: Canvas, save: SaveFile, box: Box) -> None:
    picture = box._replace(width=box.height * thumbnail.SIZE[0] / thumbnail.SIZE[1])
    card, (_, y), x = save.card, box.centre, picture.right + 16
    canvas.rect(picture, theme.GROOVE, thumbnail.CORNER * box.height)
    if isinstance(card, Card):
        canvas.icon("palm", picture.centre, 40)  # shows if there is no thumbnail
        size = canvas.pixels(picture.width), canvas.pixels(picture.height)
        canvas.stamp(picture.centre, theme.WHITE, thumbnail.thumbnail_image, card.thumbnail, *size)
        about, ink, date = (
            words.progress_of(card),
            theme.INK,
            f"{words.date_of(save)} · {words.origin_of(card)}",
        )
    else:
        canvas.icon("icon-warning", picture.centre, 30)
        about, ink, date = words.fault_of(save), theme.ALARM, words.date_of(save)
    room = box.right - x
    canvas.text(words.heading_of(save), (x, y - LINE_HEIGHT), theme.HEADING, theme.INK, room=room)
    canvas.text(about, (x, y), theme.BODY, ink, room=room)
    canvas.text(date, (x, y + LINE_HEIGHT), theme.SMALL, theme.SOFT_INK, room=room)
