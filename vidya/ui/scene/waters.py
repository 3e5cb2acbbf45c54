"""Where in the whole world there is water to drink, and where it has dried up."""

from typing import Any, NamedTuple

import numpy as np

from vidya.core.records import Array
from vidya.game.game import Game
from vidya.ui.scene.ground.landscape import Landscape
from vidya.ui.words.things import verb_of


class Springs(NamedTuple):
    """The middles of their cells, as [spring, xy]."""

    flowing: Array
    dry: Array


class Waters:
    """It reads only the cells that can hold water, since the world may have a million."""

    def __init__(self, game: Game, landscape: Landscape) -> None:
        self._game, self._lake_cells = game, landscape.lake_cells
        drinkable = np.array([verb_of(game.scenario, kind) == "drink" for kind in game.kinds])
        self._spring_kinds = drinkable & landscape.kind_sprites.shown
        self._commands = -1

    def dried_lakes(self) -> bytes:
        """As `Landscape.chart` takes it."""
        return self._is_spent(self._lake_cells).tobytes()

    def springs(self) -> Springs:
        game = self._game
        if self._commands != len(game.commands):  # a brush may have added one
            self._commands = len(game.commands)
            self._spring_cells = self._spring_kinds[
                game.state.life.world.cells["lasting"]
            ].nonzero()
        places = np.transpose(self._spring_cells[::-1]) + 0.5
        dry = self._is_spent(self._spring_cells)
        return Springs(places[~dry], places[dry])

    def _is_spent(self, cells: Any) -> Array:
        rows = np.asarray(self._game.state.life.world.cells)[cells]
        return np.asarray((self._game.tick < rows["until"]) & (rows["passing"] != rows["lasting"]))
