"""Typing the name of a save."""

import unicodedata
from collections.abc import Callable

from arcade import key

from vidya.ui.menus.choices import Choices
from vidya.ui.menus.fields import draw_entry
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.widgets import Button
from vidya.ui.words.saves import LONGEST_TITLE

WIDTH = 520
FIELD_HEIGHT = 38
NOT_TEXT = ("Cc", "Cs")  # control characters, and halves of a character


class Naming(Choices):
    """An empty name stands for the `suggestion`."""

    def __init__(self, suggestion: str, save: Callable[[str], None], cancel: Action) -> None:
        accept = Button("Save", lambda: save(self._name.strip() or suggestion), "Save (Enter)")
        super().__init__("Name this save", [accept, Button("Cancel", cancel, "Go back (Esc)")])
        self._suggestion, self._name = suggestion, ""

    def on_text(self, text: str) -> None:
        typed = "".join(each for each in text if unicodedata.category(each) not in NOT_TEXT)
        self._name = (self._name + typed)[:LONGEST_TITLE]

    def on_motion(self, motion: int) -> None:
        """The arrows do nothing, so that Enter always saves."""
        if motion == key.MOTION_BACKSPACE:
            self._name = self._name[:-1]

    def draw(self, canvas: Canvas) -> None:
        field = self.draw_card(canvas, WIDTH, FIELD_HEIGHT)
        draw_entry(canvas, field, self._name, self._suggestion)
