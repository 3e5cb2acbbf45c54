"""Opening the window. Importing this needs neither a display nor the compiled game."""

import os
import signal
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from ctypes.util import find_library
from typing import TYPE_CHECKING

from vidya.errors import VidyaError

if TYPE_CHECKING:
    from arcade.gl import Context

    from vidya.game.game import Game
    from vidya.ui.window import GameWindow

QUIT_SIGNALS = (signal.SIGINT, signal.SIGTERM)
GRAPHICS_PACKAGES = "libegl1 libgl1 libgl1-mesa-dri libfontconfig1"


def play(make_game: Callable[[], "Game"], pause_after: int | None = None) -> None:
    """Show a loading screen while `make_game` runs, then play until the window closes."""
    _run(lambda window: window.load(make_game, pause_after=pause_after))


def title() -> None:
    """Open on the title screen."""
    _run(lambda window: window.show_title())


def _run(begin: Callable[["GameWindow"], None]) -> None:
    with suppress(KeyboardInterrupt), closing(open_window()) as window, _closing_on_signals(window):
        begin(window)
        window.run()


@contextmanager
def _closing_on_signals(window: "GameWindow") -> Iterator[None]:
    """Ctrl-C acts like the window's close button, so it saves the game too."""
    before = {each: signal.signal(each, lambda *_: window.interrupt()) for each in QUIT_SIGNALS}
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


def open_window(visible: bool = True) -> "GameWindow":
    need = "The window needs a display with OpenGL 3.3, and could not open"
    with _opening(need, "To simulate without one, use `vidya run`."):
        from vidya.ui.window import GameWindow

        return GameWindow(visible)


def open_unseen() -> "Context":
    """A context to draw in, with nothing on any screen and nothing of the player's read."""
    if sys.platform == "linux" and (not os.environ.get("DISPLAY") or find_library("EGL")):
        os.environ["ARCADE_HEADLESS"] = "1"  # arcade reads it once, on import
    advice = f"On Debian or Ubuntu, install {GRAPHICS_PACKAGES}. No display is needed."
    with _opening("Recording needs OpenGL 3.3, and could not start it", advice):
        import pyglet

        pyglet.options.audio = ("silent",)  # or importing arcade wakes the sound server
        with warnings.catch_warnings(action="ignore"):
            import arcade

            return arcade.Window(1, 1, antialiasing=False, visible=False).ctx


@contextmanager
def _opening(need: str, advice: str) -> Iterator[None]:
    try:
        import pyglet

        pyglet.options.debug_gl = False  # or it asks the driver for errors after every call
        yield
    except Exception as error:  # each platform and each missing library raises its own type
        reason = str(error).strip().partition("\n")[0] or type(error).__name__
        raise VidyaError(f"{need} ({reason}).\n{advice}") from error
