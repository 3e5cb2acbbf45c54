"""Windows."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pyglet
from arcade import key
from pyglet.libs.win32 import _user32, constants

from vidya.ui.desktop.common import PC_PLACES, PLAIN_DPI, Desktop, Keystroke

Handler = Callable[[int, int, int], int | None]  # is given a message and its two parameters

SCANCODE_SHIFT, SCANCODE_MASK = 16, 0x1FF  # with the bit that tells a media key from a letter


class Windows(Desktop):
    def __init__(self) -> None:
        pyglet.options.dpi_scaling = "real"  # in any other unit, sizes are rounded twice
        self._screen: Any = pyglet.display.get_display().get_default_screen()
        self._key: tuple[int, int] | None = None  # the virtual key and scancode being reported

    def attach(self, window: Any) -> None:
        self._window, handlers, screen = window, window._event_handlers, self._screen
        for name in ("WM_KEYDOWN", "WM_KEYUP", "WM_SYSKEYDOWN", "WM_SYSKEYUP"):
            message = getattr(constants, name)
            handlers[message] = partial(self._on_key, handlers[message])
        handlers[constants.WM_ENDSESSION] = self._on_log_out
        spare_x, spare_y = screen.width - window.width, screen.height - window.height
        window.set_location(screen.x + spare_x // 2, screen.y + spare_y // 2)  # or it may hang off

    def scale(self, window: Any = None) -> float:
        return float(window.dpi if window else self._screen.get_dpi()) / PLAIN_DPI

    def stroke(self, symbol: int | None) -> Keystroke:
        if self._key is None:
            return Keystroke(symbol)
        virtual, code = self._key
        typed = _user32.MapVirtualKeyW(virtual, constants.MAPVK_VK_TO_CHAR)
        minus = typed == ord("-")  # AZERTY's is reported as the 6 that shares its key
        return Keystroke(key.MINUS if minus else symbol, code, PC_PLACES.get(code))

    def _on_key(self, report: Handler, message: int, virtual: int, details: int) -> int | None:
        self._key = virtual, details >> SCANCODE_SHIFT & SCANCODE_MASK
        try:
            return report(message, virtual, details)
        finally:
            self._key = None

    def _on_log_out(self, message: int, certain: int, reason: int) -> int:
        """The process may be ended as soon as this returns."""
        if certain:
            self._window.shutdown.save_unseen("Windows is logging out.")
        return 0
