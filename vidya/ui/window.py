"""The window, and the way from one screen to the next."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import arcade

from vidya.ui.paint.canvas import Canvas
from vidya.ui.screens.loading import LoadingScreen

if TYPE_CHECKING:
    from vidya.game.game import Game
    from vidya.ui.scene.landscape import Landscape

FIRST_SIZE = (1280, 720)
LEAST_SIZE = (1024, 640)


class GameWindow(arcade.Window):
    def __init__(self, visible: bool) -> None:
        # The shaders smooth their own edges, and multisampling doubles a software frame's cost.
        super().__init__(*FIRST_SIZE, "Vidya", resizable=True, antialiasing=False, visible=visible)
        self.set_minimum_size(*LEAST_SIZE)
        self.canvas = Canvas(self.ctx)

    def load(self, make_game: Callable[[], "Game"]) -> None:
        self.show_view(LoadingScreen(self.canvas, make_game, self._begin))

    def _begin(self, game: "Game", landscape: "Landscape") -> None:
        from vidya.ui.screens.playing import PlayScreen  # imports the engine, so not before now

        self.show_view(PlayScreen(self.canvas, game, landscape, self.load))
