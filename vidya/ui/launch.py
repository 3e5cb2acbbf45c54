"""Opening the window. Importing this needs neither a display nor the compiled game."""

from collections.abc import Callable
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from vidya.errors import VidyaError

if TYPE_CHECKING:
    from vidya.game.game import Game
    from vidya.ui.window import GameWindow


def play(make_game: Callable[[], "Game"]) -> None:
    """Show a loading screen while `make_game` runs, then play until the window closes."""
    with suppress(KeyboardInterrupt), closing(open_window()) as window:
        window.load(make_game)
        window.run()


def open_window(visible: bool = True) -> "GameWindow":
    try:
        import pyglet

        pyglet.options.debug_gl = False  # or it asks the driver for errors after every call
        from vidya.ui.window import GameWindow

        return GameWindow(visible)
    except Exception as error:  # each platform and each missing library raises its own type
        reason = str(error).strip().partition("\n")[0] or type(error).__name__
        raise VidyaError(
            f"The window needs a display with OpenGL 3.3, and could not open ({reason}).\n"
            "To simulate without one, use `vidya run`."
        ) from error
