"""X11, and Wayland through it."""

import os
from collections.abc import Callable
from functools import partial
from typing import Any

import pyglet
import pyglet.window.xlib
from arcade import key
from pyglet.display.xlib import XlibScreen
from pyglet.libs.x11 import xlib
from pyglet.window.key import user_key

from vidya.ui.desktop.common import PC_PLACES, PLAIN_DPI, Desktop, Keystroke

FIRST_KEYCODE = 8  # that of scancode 0
MOST_DPI = 960
TAB_KEYCODE = 23  # with Shift, Tab has a symbol that pyglet does not know
NO_DISPLAY = 1  # an exit status
# Mostly the keypad without NumLock. Under these names, pyglet repeats the keys for menus.
RENAMED = {
    key.NUM_LEFT: key.LEFT,
    key.NUM_RIGHT: key.RIGHT,
    key.NUM_UP: key.UP,
    key.NUM_DOWN: key.DOWN,
    key.NUM_HOME: key.HOME,
    key.NUM_PAGE_UP: key.PAGEUP,
    key.NUM_PAGE_DOWN: key.PAGEDOWN,
    user_key(TAB_KEYCODE): key.TAB,
}


class X11(Desktop):
    def __init__(self) -> None:
        pyglet.options.dpi_scaling = "real"  # in any other unit, sizes are rounded twice
        XlibScreen.get_dpi = _dpi_of  # type: ignore[method-assign, assignment]
        pyglet.window.xlib._have_utf8 = True  # or, in other locales, typing é is an error
        self._screen = pyglet.display.get_display().get_default_screen()
        self._code: int | None = None  # of the key being reported
        self._down: set[int] = set()

    def attach(self, window: Any) -> None:
        self._window, self._look_up = window, window._event_text_symbol
        window._event_text_symbol = self._read_key
        window._recreate = partial(self._recreate, window._recreate)
        window._event_handlers[xlib.DestroyNotify] = self._on_destroyed
        self._on_io_error = xlib.XIOErrorHandler(self._on_lost)  # Xlib keeps only its address
        xlib.XSetIOErrorHandler(self._on_io_error)

    def scale(self, window: Any = None) -> float:
        return float(window.dpi if window else _dpi_of(self._screen)) / PLAIN_DPI

    def stroke(self, symbol: int | None) -> Keystroke:
        code, self._code = self._code, None
        return Keystroke(symbol, code, code and PC_PLACES.get(code - FIRST_KEYCODE))

    def forget_keys(self) -> None:
        self._down.clear()

    def _read_key(self, event: Any) -> tuple[str | None, int | None]:
        """pyglet knows a repeat by its symbol, which Shift can change. The keycode is surer."""
        self._code = code = event.xkey.keycode
        event.xkey.window = self._window._window  # accents combine only in the outer window
        try:
            text, symbol = self._look_up(event)
        except TypeError:  # pyglet's answer to a key that types two letters at once
            return None, None
        symbol = RENAMED.get(symbol, symbol)
        self._window.pressed_keys = {symbol} if code in self._down else set()
        (self._down.add if event.type == xlib.KeyPress else self._down.discard)(code)
        return text, symbol

    def _recreate(self, recreate: Callable[[Any], None], changes: Any) -> None:
        """Full screen makes a new window, and accents need a new input context for it."""
        xlib.XDestroyIC(self._window._x_ic)
        self._window._x_ic = None
        recreate(changes)

    def _on_destroyed(self, event: Any) -> None:
        self._on_lost(event.xany.display)

    def _on_lost(self, display: Any) -> None:
        """Nothing may be asked of the display again, not even to close the window."""
        try:
            self._window.shutdown.save_unseen("The window was taken away, or its display was lost.")
        finally:
            os._exit(NO_DISPLAY)


def _dpi_of(screen: Any) -> float:
    """In place of pyglet's, which fails on a fraction."""
    try:
        dpi = float(xlib.XGetDefault(screen.display._display, b"Xft", b"dpi") or PLAIN_DPI)
    except ValueError:
        return PLAIN_DPI
    return dpi if PLAIN_DPI <= dpi <= MOST_DPI else PLAIN_DPI
