"""The screen on which a game is played, saved and ended."""

from functools import partial
from typing import TYPE_CHECKING, Self

from arcade import key

from vidya.analysis.history.timeline import Timeline
from vidya.game.saves.save_folder import SaveFolder
from vidya.ui.menus.game_menu import GameMenu
from vidya.ui.paint.hotspots import Action
from vidya.ui.play.keeper import Keeper
from vidya.ui.play.play import Play
from vidya.ui.scene.ground.landscape import Landscape
from vidya.ui.scene.thumbnail import photograph
from vidya.ui.screens.looking_back import TimelineScreen
from vidya.ui.screens.map_screen import MapScreen
from vidya.ui.study.view import open_lesson
from vidya.ui.words.hindsight import branch_notice

if TYPE_CHECKING:
    from vidya.ui.window import GameWindow

ENDING_DELAY = 1.0  # seconds in which to see the last moment


class PlayScreen(MapScreen):
    def __init__(
        self, window: "GameWindow", play: Play, timeline: Timeline, landscape: Landscape
    ) -> None:
        super().__init__(window, landscape)
        self.timeline, self._seconds_over = timeline, 0.0
        self.show(play)
        shelf = SaveFolder()
        self.keeper = Keeper(play, shelf, partial(photograph, window.ctx, self.scene))
        self._menu = GameMenu(self, shelf)

    @classmethod
    def opening(
        cls, window: "GameWindow", timeline: Timeline, landscape: Landscape, pause_after: int | None
    ) -> Self:
        """On a game that has just been started or loaded."""
        game = timeline.game
        play = Play(game, game.loaded, window.preferences)
        if pause_after is not None:
            play.pace.last_tick = game.tick_after(pause_after)
        screen = cls(window, play, timeline, landscape)
        play.begin()
        open_lesson(play, screen.dialogs)
        return screen

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        self.keeper.update()
        self.timeline.note()
        if self.play.game.over:
            self._linger(seconds)

    def _linger(self, seconds: float) -> None:
        before, self._seconds_over = self._seconds_over, self._seconds_over + seconds
        if before == 0:
            self._menu.note_ending()
        if before < ENDING_DELAY <= self._seconds_over:
            self._menu.show_ending()

    def open_menu(self) -> None:
        self._menu.open()

    def on_escape(self) -> None:
        play, charts = self.play, self.hud.populations
        if charts.shown and not play.can_cancel:
            charts.toggle()
        elif play.game.over or not play.can_cancel:
            self.open_menu()
        else:
            play.cancel()

    def open_timeline(self) -> None:
        self._look_back()

    def revisit(self, tick: int, jiva: int | None) -> None:
        self._look_back().revisit(tick, jiva)

    def _look_back(self) -> TimelineScreen:
        self.play.aim, screen = None, TimelineScreen(self.game_window, self)
        self.game_window.show_view(screen)
        return screen

    def come_back(self) -> None:
        """From the timeline. The game waits until the player has their bearings again."""
        if not self.play.game.over:
            self.play.pause_for("You are back in the present. Space resumes.")
        self.hud.touch()
        self.game_window.show_view(self)

    def branch(self, timeline: Timeline, watched: Play) -> None:
        """Leave this game for a branch of it, looking at what was being watched."""

        def begin() -> None:
            window, game = self.game_window, timeline.game
            play = Play(game, False, window.preferences)
            play.take_view_of(watched)
            play.pace.speed = 1
            play.pause_for(branch_notice(game, self.play.game))
            window.show_view(PlayScreen(window, play, timeline, self.scene.landscape))

        self._menu.leave(begin, "Branch anyway", always_save=True)

    def on_close(self) -> bool:
        """Returning True keeps the window from closing by itself."""
        self._menu.quit()
        return True

    def bind_keys(self) -> dict[int, Action]:
        return {
            **super().bind_keys(),
            key.F5: lambda: self.keeper.quick_save(),
            key.F9: lambda: self._menu.quick_load(),
        }
