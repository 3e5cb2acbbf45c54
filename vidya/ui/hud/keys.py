"""The list of keys."""

from arcade import key

from vidya.ui import theme
from vidya.ui.menus.dialog import Dialog
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.widgets import GOLDEN, Button, dialog, key_width, keycap
from vidya.ui.play.overlay import Overlay

Section = tuple[str, list[tuple[str, str]]]

LEFT_COLUMN: list[Section] = [
    (
        "Guiding",
        [
            ("Click, Tab", "Select a Jiva. Rivals and animals can be clicked too"),
            ("V", "Aim a vidya, then click a cell in the Jiva's square"),
            ("Esc, right click", "Cancel the aim, or close the panel"),
            ("E", "Select the Jiva of the newest alert"),
            ("F", "Follow the selected one, or stop"),
            ("I", "Study the selected Jiva: step its GA by hand"),
        ],
    ),
    (
        "Overlays",
        [
            (overlay.key, f"{overlay.label}: {overlay.about[0].lower()}{overlay.about[1:]}")
            for overlay in Overlay
        ],
    ),
    ("The story so far", [("J", "The chronicle"), ("H", "Population charts")]),
]
RIGHT_COLUMN: list[Section] = [
    (
        "Time",
        [
            ("Space", "Pause or resume"),
            ("1, 2, 3, 4", "1×, 2×, 4×, flat out"),
            ("5", "Skip to the next trouble"),
            ("Y", "Timeline: go back to any day"),
        ],
    ),
    (
        "The map",
        [
            ("Drag, WASD", "Move it; so do the arrows"),
            ("Wheel, +, −", "Zoom"),
            ("0", "Show the whole world"),
            ("Home", "Go back to the camp"),
        ],
    ),
    (
        "The game",
        [
            ("Esc", "Menu and settings"),
            ("F5, F9", "Quick save, quick load"),
            ("M", "Sound on or off"),
            ("F11, F12", "Full screen, screenshot"),
            ("F1", "This list"),
        ],
    ),
]
SIZE = (940, 616)
ROW_HEIGHT = 26
KEYS_WIDTH = 124


class KeyList(Dialog):
    def __init__(self, aim: str, close: Action) -> None:
        self._aim, self._close = aim, close

    def on_key(self, symbol: int) -> None:
        if symbol == key.F1:
            self._close()

    def draw(self, canvas: Canvas) -> None:
        box = dialog(canvas, *SIZE, self._close)
        x = box.centre[0]
        canvas.text("How to play", (x, box.top + 36), theme.TITLE, theme.INK, MIDDLE)
        motto = f"Point your Jivas to water, food and safety. They may not listen. {self._aim}"
        canvas.text(motto.strip(), (x, box.top + 66), theme.SPEECH, theme.INK, MIDDLE)
        _draw_column(canvas, LEFT_COLUMN, box.left + 32, box.top + 102)
        _draw_column(canvas, RIGHT_COLUMN, box.right - 330, box.top + 102)
        Button("Close", self._close, "Back to the island (F1 or Esc)").draw(
            canvas, Box(box.right - 142, box.bottom - 56, 110, 34), GOLDEN
        )


def _draw_column(canvas: Canvas, sections: list[Section], left: float, y: float) -> None:
    for title, rows in sections:
        canvas.text(title, (left, y), theme.HEADING, theme.GOLD_INK)
        for keys, meaning in rows:
            x, y = left, y + ROW_HEIGHT
            for name in keys.split(", "):
                keycap(canvas, name, (x, y), theme.NAVY)
                x += key_width(canvas, name) + 4
            canvas.text(meaning, (left + KEYS_WIDTH, y), theme.BODY, theme.INK)
        y += 1.6 * ROW_HEIGHT
