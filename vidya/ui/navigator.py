"""The way from one screen to the next.

Whatever needs the engine is imported on first use, once the loading screen is up.
"""

from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from vidya.errors import VidyaError
from vidya.ui.screens.loading import LoadingScreen
from vidya.ui.window import GameWindow, MakeGame, OnFailure

if TYPE_CHECKING:
    from vidya.analysis.history.timeline import Timeline
    from vidya.ui.scene.ground.landscape import Landscape
    from vidya.ui.screens.title import Backdrop


class Navigator:
    def __init__(self, window: GameWindow) -> None:
        self._window = window

    def show_title(self) -> None:
        def begin(loading: "Future[Backdrop]") -> None:
            from vidya.ui.screens.title import TitleScreen

            self._window.show_view(TitleScreen(self._window, loading.result()))

        self._window.show_view(LoadingScreen(self._window, _make_backdrop, begin))

    def load(
        self,
        make_game: MakeGame,
        on_failure: OnFailure | None = None,
        pause_after: int | None = None,
    ) -> None:
        """A failure comes back to the present screen with `on_failure`, or else is raised."""
        window, from_view = self._window, self._window.current_view

        def begin(loading: "Future[tuple[Timeline, Landscape]]") -> None:
            from vidya.ui.screens.playing import PlayScreen

            error = loading.exception()
            if isinstance(error, VidyaError) and on_failure and from_view:
                window.show_view(from_view)
                on_failure(error)
            else:
                window.show_view(PlayScreen.opening(window, *loading.result(), pause_after))

        window.show_view(LoadingScreen(window, partial(_prepare, make_game), begin))

    def resume(self, path: Path, on_failure: OnFailure) -> None:
        from vidya.game.game import Game

        self.load(partial(Game.load, path), on_failure)


def _make_backdrop() -> "Backdrop":
    from vidya.ui.screens.title import Backdrop

    return Backdrop.make()


def _prepare(make_game: MakeGame) -> "tuple[Timeline, Landscape]":
    from vidya.ui.play.history import opened_timeline
    from vidya.ui.scene.ground.landscape import Landscape

    game = make_game()
    return opened_timeline(game), Landscape(game)
