"""The screen on which a game is played, saved and ended."""

from functools import partial
from typing import Self

from vidya.analysis.history.timeline import Timeline
from vidya.game.saves.save_folder import SaveFolder
from vidya.ui.hud.keys import Keys, KeyTable
from vidya.ui.menus.game_menu import GameMenu
from vidya.ui.play.play import Play
from vidya.ui.play.saving import Saver
from vidya.ui.scene.ground.landscape import Landscape
from vidya.ui.scene.thumbnail import photograph
from vidya.ui.screens.map_screen import MapScreen
from vidya.ui.screens.timeline import TimelineScreen
from vidya.ui.sound.events import SILENCE
from vidya.ui.study.view import open_lesson
from vidya.ui.window import GameWindow
from vidya.ui.words.epilogue import branch_notice
from vidya.ui.words.seasons import is_silent

ENDING_DELAY = 1.0  # seconds in which to see the last moment


class PlayScreen(MapScreen):
    def __init__(
        self, window: GameWindow, play: Play, timeline: Timeline, landscape: Landscape
    ) -> None:
        super().__init__(window, landscape)
        self.timeline, self._seconds_over = timeline, 0.0
        self.show(play)
        self.saver = Saver(play, SaveFolder(), partial(photograph, window.ctx, self.scene))
        self._menu = GameMenu(
            window, self.dialogs, self.saver, timeline, self.open_timeline, self.revisit
        )

    @classmethod
    def opening(
        cls, window: GameWindow, timeline: Timeline, landscape: Landscape, pause_after: int | None
    ) -> Self:
        """On a game that has just been started or loaded."""
        game = timeline.game
        play = Play(game, game.loaded, window.preferences)
        if pause_after is not None:
            play.pace.last_tick = game.tick_after(pause_after)
        screen = cls(window, play, timeline, landscape)
        play.begin()
        if game.origin.passage and not (game.loaded or game.over):
            screen.saver.autosave()  # so that Continue means this shore, and not the crossing
        if game.tick == 0 and is_silent(game):
            window.speaker.play(SILENCE)
        open_lesson(play, screen.dialogs)
        return screen

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        self.saver.update()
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

    def _escape(self) -> None:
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
        self.play.aim, screen = None, TimelineScreen(self, self.timeline, self.branch)
        self.game_window.show_view(screen)
        return screen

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
        self._menu.quit()
        return True

    def own_keys(self, speeds: list[Keys], view: list[Keys], window: list[Keys]) -> KeyTable:
        pause = Keys("Space", "Pause or resume", [self.play.toggle_pause])
        timeline = Keys("Y", "Timeline: go back to any day", [self.open_timeline])
        menu = Keys("Esc", "Menu and settings", [self._escape])
        quick = [lambda: self.saver.quick_save(), lambda: self._menu.quick_load()]
        second = Keys("Enter", "Give the second vidya", [self.play.answer_sighting], False)
        hunch = Keys("X", "Have her look it over instead", [self.play.ask_for_hunch], False)
        return {
            "Time": [pause, second, hunch, *speeds, timeline],
            "The map": view,
            "The game": [menu, Keys("F5, F9", "Quick save, quick load", quick), *window],
        }
