"""Painting the world with a sandbox's brushes."""

import math

from vidya.game.brushes import Brush
from vidya.game.game import Game
from vidya.game.views.jivas import XY
from vidya.ui.paint.box import Box, Point, between

OFF_THE_MAP = "That is beyond the edge of the world."
SAMPLES_A_CELL = 2


class Brushwork:
    """One brush in the hand. A stroke paints each cell once. Places are in cells."""

    def __init__(self, game: Game, brush: Brush) -> None:
        self._game, self.brush = game, brush
        self._painted: set[XY] = set()

    def refusal(self, cell: XY) -> str | None:
        height, width = self._game.ground.shape
        inside = Box(0, 0, width, height).contains(cell)
        return self._game.brush_refusal(self.brush.name, cell) if inside else OFF_THE_MAP

    def lift(self) -> None:
        self._painted.clear()

    def dab(self, cell: XY) -> None:
        if cell not in self._painted and not self.refusal(cell):
            self._painted.add(cell)
            self._game.paint(self.brush.name, cell)

    def sweep(self, start: Point, end: Point) -> None:
        samples = 1 + math.ceil(SAMPLES_A_CELL * math.dist(start, end))
        for sample in range(samples + 1):
            x, y = between(start, end, sample / samples)
            self.dab((math.floor(x), math.floor(y)))
