"""The menu of the sea chart, and the ways off it."""

from functools import partial
from pathlib import Path

from vidya.ui.menus.base_menu import BaseMenu
from vidya.ui.paint.dialog import Menu
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.widgets import Button
from vidya.ui.sound.cues import Cue
from vidya.ui.window import Interlude, MakeGame


class ChartMenu(BaseMenu):
    def open(self) -> None:
        look_back = "See the island that you have just won, its epilogue and its timeline"
        buttons = [
            Button("Back to the chart", self._dialogs.close_all, "Go back (Esc)"),
            *self._save_and_load,
            Button("Look back at the island", self._look_back, look_back),
            self._settings,
            self.new_voyage,
            self.title,
            self._quit,
        ]
        self._dialogs.open(Menu("Menu", buttons))

    def sail(self, make_game: MakeGame, interlude: Interlude) -> None:
        def cast_off() -> None:
            self._window.speaker.play(Cue.SAIL)
            failed = partial(self._report_failure, "The boat did not sail")
            self._navigator.sail(make_game, failed, interlude)

        self.leave(cast_off, "Sail anyway")

    def _look_back(self) -> None:
        self.leave(partial(self._navigator.look_back, self._play.game), "Look back anyway")

    def leave(
        self, go: Action, anyway: str, spare: Path | None = None, always_save: bool = False
    ) -> None:
        """The choices at a crossing are progress, though the island is over."""
        super().leave(go, anyway, spare, not self._play.game.snapshot().is_final)
