"""The window, and the way from one screen to the next.

Whatever needs the engine is imported on first use, once the loading screen is up.
"""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import arcade

from vidya.errors import VidyaError
from vidya.ui.paint.canvas import Canvas
from vidya.ui.preferences import Preferences
from vidya.ui.screens.loading import LoadingScreen
from vidya.ui.screens.screen import LEAST_SIZE
from vidya.ui.screenshots import Screenshots
from vidya.ui.sound.speaker import Speaker

if TYPE_CHECKING:
    from vidya.game.game import Game
    from vidya.game.history.timeline import Timeline
    from vidya.game.islands import Island
    from vidya.ui.scene.landscape import Landscape
    from vidya.ui.screens.title import Backdrop

FIRST_SIZE = (1280, 720)

OnFailure = Callable[[VidyaError], None]


class GameWindow(arcade.Window):
    def __init__(self, visible: bool) -> None:
        # The shaders smooth their own edges, and multisampling doubles a software frame's cost.
        super().__init__(*FIRST_SIZE, "Vidya", resizable=True, antialiasing=False, visible=visible)
        self.set_minimum_size(*LEAST_SIZE)
        self.easel = Canvas(self.ctx)  # pyglet keeps the name `canvas` for itself
        self.preferences, self.speaker = Preferences.load(), Speaker()
        self.screenshots = Screenshots()
        self.last_island: Island | None = None  # whose choices the next one starts from
        self.apply_preferences()
        self._interrupted = False

    def apply_preferences(self) -> None:
        self.speaker.volume, self.speaker.muted = self.preferences.volume, self.preferences.muted
        if self.fullscreen != self.preferences.full_screen:
            self.set_fullscreen(self.preferences.full_screen)
            self.set_minimum_size(*LEAST_SIZE)  # the switch makes a new window

    def prefer(self, name: str, value: Any) -> None:
        """Change one setting, keep it, and put it into effect."""
        self.preferences.change(**{name: value})
        self.apply_preferences()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if symbol == arcade.key.F12:
            self.screenshots.wanted = True

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        """Not on the press: the new window would miss the release, and so the next press too."""
        if symbol == arcade.key.F11:
            self.prefer("full_screen", not self.preferences.full_screen)

    def interrupt(self) -> None:
        """Ask to close between two frames, when the game is whole. Safe in a signal handler."""
        self._interrupted = True

    def on_update(self, delta_time: float) -> None:
        self.screenshots.toast.advance(delta_time)
        if self._interrupted:
            self._interrupted = False
            self.dispatch_event("on_close")

    def show_title(self) -> None:
        def begin(loading: "Future[Backdrop]") -> None:
            from vidya.ui.screens.title import TitleScreen

            self.show_view(TitleScreen(self, loading.result()))

        self.show_view(LoadingScreen(self.easel, _make_backdrop, begin))

    def load(
        self,
        make_game: Callable[[], "Game"],
        on_failure: OnFailure | None = None,
        pause_after: int | None = None,
    ) -> None:
        """A failure comes back to the present screen with `on_failure`, or else is raised."""
        from_view = self.current_view

        def begin(loading: "Future[tuple[Timeline, Landscape]]") -> None:
            from vidya.ui.screens.playing import PlayScreen

            error = loading.exception()
            if isinstance(error, VidyaError) and on_failure and from_view:
                self.show_view(from_view)
                on_failure(error)
            else:
                self.show_view(PlayScreen.opening(self, *loading.result(), pause_after))

        self.show_view(LoadingScreen(self.easel, partial(_prepare, make_game), begin))

    def resume(self, path: Path, on_failure: OnFailure) -> None:
        from vidya.game.game import Game

        self.load(partial(Game.load, path), on_failure)


def _make_backdrop() -> "Backdrop":
    from vidya.ui.screens.title import Backdrop

    return Backdrop.make()


def _prepare(make_game: Callable[[], "Game"]) -> "tuple[Timeline, Landscape]":
    from vidya.ui.play.seeker import opened_timeline
    from vidya.ui.scene.landscape import Landscape

    game = make_game()
    return opened_timeline(game), Landscape(game)
