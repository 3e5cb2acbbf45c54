"""The player's settings. Each takes effect, and is kept, as soon as it is changed."""

from collections.abc import Callable
from functools import partial
from typing import Any

from vidya.ui import theme
from vidya.ui.menus.form import Form, Level, Option, Segments, switch
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.dialog import LINE_HEIGHT, PADDING
from vidya.ui.paint.widgets import Button
from vidya.ui.window import GameWindow

WIDTH = 500
LABEL_WIDTH = 170
MOST_FAULT_LINES = 5
SCROLLING = (
    Option("Zooms", False, "For a mouse: the wheel zooms"),
    Option("Moves the map", True, "For a trackpad: scrolling moves the map, and Ctrl+scroll zooms"),
)


class SettingsForm(Form):
    def __init__(self, window: GameWindow) -> None:
        self._window = window
        danger = "Pause, and select the Jiva, whenever one of yours is in danger"
        fields = [
            Level("Volume", "How loud the sounds are", *self._bound("volume")),
            switch("Mute", "Silence every sound (M, in play)", *self._bound("muted")),
            switch("Full screen", "Fill the whole screen (F11)", *self._bound("full_screen")),
            switch("Pause on danger", danger, *self._bound("pause_on_danger")),
            Segments("Scrolling", "What scrolling does", *self._bound("scroll_pans"), SCROLLING),
        ]
        super().__init__("Settings", fields, [Button("Done", self.close, "Go back (Esc)")])

    def _bound(self, name: str) -> tuple[Callable[[], Any], Callable[[Any], None]]:
        window = self._window
        return partial(getattr, window.preferences, name), partial(window.prefer, name)

    def draw(self, canvas: Canvas) -> None:
        fault = canvas.wrap(self._window.preferences.fault, theme.BODY, WIDTH - 2 * PADDING)
        fault = fault[:MOST_FAULT_LINES]
        body = self.draw_card(canvas, WIDTH, self.fields_height + LINE_HEIGHT * len(fault))
        self.draw_fields(canvas, body, LABEL_WIDTH)
        at = body.left, body.top + self.fields_height + LINE_HEIGHT / 2
        canvas.text_rows(fault, at, LINE_HEIGHT, theme.BODY, theme.ALARM)
