"""The screen that plain `vidya` opens on when there is a game to go on with."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from vidya.errors import VidyaError
from vidya.game.game import Game
from vidya.game.saves.shelf import SaveFile, offer_among
from vidya.ui import theme
from vidya.ui.menus.choices import Question
from vidya.ui.menus.save_list import SaveList
from vidya.ui.menus.welcome import Welcome
from vidya.ui.paint.widgets import Button
from vidya.ui.screens.screen import Screen

if TYPE_CHECKING:
    from vidya.ui.window import GameWindow


class WelcomeScreen(Screen):
    frames_a_second = 30

    def __init__(
        self, window: "GameWindow", saves: list[SaveFile], new_game: Callable[[], Game]
    ) -> None:
        super().__init__(window.canvas)
        self._game_window, self._saves, self._new_game = window, saves, new_game
        self._greet()

    def _greet(self) -> None:
        save_list = SaveList(self._saves, self._load, self.dialogs.back)
        others = [
            Button("New island", partial(self._game_window.load, self._new_game)),
            Button("Load…", partial(self.dialogs.open, save_list)),
        ]
        self.dialogs.close_all()
        offer = offer_among(self._saves)
        self.dialogs.open(Welcome(offer, lambda save: self._load(save.path), others))

    def _load(self, path: Path) -> None:
        self._game_window.resume(path, partial(self._report_failure, path))

    def _report_failure(self, path: Path, error: VidyaError) -> None:
        """A sound card can hide a game that will not load. From now on it counts as damaged."""
        next(save for save in self._saves if save.path == path).card = error
        self._greet()
        okay = Button("OK", self.dialogs.back)
        self.dialogs.open(Question("The game was not loaded", [str(error)], [okay]))

    def paint(self) -> None:
        self.clear(color_normalized=theme.WATERS[1])

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.dialogs.on_key(symbol)
        if self.dialogs.top is None:
            self._greet()
