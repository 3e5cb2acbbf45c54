"""Opening the window. Importing this needs neither a display nor the compiled game."""

import os
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from ctypes.util import find_library
from typing import TYPE_CHECKING

from vidya.errors import VidyaError
from vidya.ui.tracebacks import raised_in

if TYPE_CHECKING:
    from arcade.gl import Context

    from vidya.game.game import Game
    from vidya.ui.window import GameWindow, Navigation

GRAPHICS_PACKAGES = "libegl1 libgl1 libgl1-mesa-dri libfontconfig1"
GRAPHICS_CODE = ("pyglet.gl", "pyglet.display.headless", "pyglet.graphics", "arcade.gl")


def play(make_game: Callable[[], "Game"], pause_after: int | None = None) -> None:
    """Show a loading screen while `make_game` runs, then play until the window closes."""
    _run(lambda navigator: navigator.load(make_game, None, pause_after))


def title() -> None:
    """Open on the title screen."""
    _run(lambda navigator: navigator.show_title())


def _run(begin: Callable[["Navigation"], None]) -> None:
    with closing(open_window()) as window, window.shutdown.watch():
        begin(window.navigator)
        window.run()


def open_window(visible: bool = True) -> "GameWindow":
    with _opening("The window", "To simulate without a window, use `vidya run`."):
        from vidya.ui.navigator import Navigator
        from vidya.ui.window import GameWindow

        window = GameWindow(visible)
        window.navigator = Navigator(window)
        return window


def open_unseen() -> "Context":
    """A context to draw in, with nothing on any screen and nothing of the player's read."""
    if sys.platform == "linux" and (not os.environ.get("DISPLAY") or find_library("EGL")):
        os.environ["ARCADE_HEADLESS"] = "1"  # arcade reads it once, on import
    advice = f"On Debian or Ubuntu, install {GRAPHICS_PACKAGES}. No display is needed."
    with _opening("Recording", advice):
        import pyglet

        pyglet.options.audio = ("silent",)  # or importing arcade wakes the sound server
        with warnings.catch_warnings(action="ignore"):
            import arcade

            return arcade.Window(1, 1, antialiasing=False, visible=False).ctx


@contextmanager
def _opening(what: str, advice: str) -> Iterator[None]:
    try:
        import pyglet

        pyglet.options.debug_gl = False  # or it asks the driver for errors after every call
        yield
    except Exception as error:  # each platform and each missing library raises its own type
        reason, kind = str(error).strip().partition("\n")[0], type(error).__name__
        if kind == "NoOpenGLException" or raised_in(error, *GRAPHICS_CODE):
            fault = f"needs OpenGL 3.3, and could not start it ({reason or kind}).\n{advice}"
        elif kind == "NoSuchDisplayException":
            fault = f"found no display ({reason}).\nIt needs one with OpenGL 3.3. {advice}"
        elif isinstance(error, ImportError) or raised_in(error, "pyglet.libs"):
            fault = f"could not load a library ({reason or kind}).\n{advice}"
        else:
            fault = f"could not start ({kind}: {reason})."
        raise VidyaError(f"{what} {fault}") from error
