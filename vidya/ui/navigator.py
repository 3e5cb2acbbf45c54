"""The way from one screen to the next.

Whatever needs the engine is imported on first use, once the loading screen is up.
"""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from vidya.errors import VidyaError
from vidya.ui.screens.loading import Done, InterludeScreen, LoadingScreen
from vidya.ui.screens.screen import Screen
from vidya.ui.window import GameWindow, Interlude, MakeGame, OnFailure

if TYPE_CHECKING:
    from vidya.game.game import Game
    from vidya.ui.screens.title import Backdrop

MakeScreen = Callable[[GameWindow], Screen]  # the part of an opening that needs the window's thread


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
        """A failure comes back to the present screen with `on_failure`, or else is raised.

        An island of a voyage that is already won opens on the sea chart.
        """
        self._show_loading(partial(_prepare, make_game, pause_after), on_failure)

    def sail(self, make_game: MakeGame, on_failure: OnFailure, interlude: Interlude) -> None:
        job, begin = partial(_prepare, make_game, None), self._beginning(on_failure)
        self._window.show_view(InterludeScreen(self._window, job, begin, interlude))

    def look_back(self, game: "Game") -> None:
        """From the sea chart to the island that was won."""
        self._show_loading(partial(_prepare_island, game, None), None)

    def _show_loading(self, job: Callable[[], MakeScreen], on_failure: OnFailure | None) -> None:
        self._window.show_view(LoadingScreen(self._window, job, self._beginning(on_failure)))

    def _beginning(self, on_failure: OnFailure | None) -> Done[MakeScreen]:
        window, from_view = self._window, self._window.current_view

        def begin(loading: Future[MakeScreen]) -> None:
            error = loading.exception()
            if isinstance(error, VidyaError) and on_failure and from_view:
                window.show_view(from_view)
                on_failure(error)
            else:
                window.show_view(loading.result()(window))

        return begin

    def resume(self, path: Path, on_failure: OnFailure) -> None:
        from vidya.game.game import Game

        self.load(partial(Game.load, path), on_failure)


def _make_backdrop() -> "Backdrop":
    from vidya.ui.screens.title import Backdrop

    return Backdrop.make()


def _prepare(make_game: MakeGame, pause_after: int | None) -> MakeScreen:
    game = make_game()
    return (_prepare_voyage if game.origin.passage else _prepare_island)(game, pause_after)


def _prepare_voyage(game: "Game", pause_after: int | None) -> MakeScreen:
    from vidya.ui.voyage.way import Way
    from vidya.voyage.voyage import Stage, Voyage

    stage = Voyage(game).stage
    if stage not in (Stage.CROSSING, Stage.FINISHED):
        return _prepare_island(game, pause_after)
    way = Way(Voyage(game))

    def make_screen(window: GameWindow) -> Screen:
        from vidya.ui.screens.crossing import CrossingScreen
        from vidya.ui.screens.ending import EndingScreen

        return (CrossingScreen if stage == Stage.CROSSING else EndingScreen)(window, way)

    return make_screen


def _prepare_island(game: "Game", pause_after: int | None) -> MakeScreen:
    from vidya.ui.play.history import opened_timeline
    from vidya.ui.scene.ground.landscape import Landscape

    timeline, landscape = opened_timeline(game), Landscape(game)

    def make_screen(window: GameWindow) -> Screen:
        from vidya.ui.screens.playing import PlayScreen

        return PlayScreen.opening(window, timeline, landscape, pause_after)

    return make_screen
