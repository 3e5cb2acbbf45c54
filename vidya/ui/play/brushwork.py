"""The sandbox's brushes in the player's hands, and the export of what they have painted."""

import math
from pathlib import Path

import platformdirs

from vidya.errors import VidyaError
from vidya.files.disk import write_uniquely
from vidya.game.game import Game
from vidya.game.palette import Brush
from vidya.game.views.jivas import XY
from vidya.scenario.brushes import Group
from vidya.ui.paint.box import Box, Point, between
from vidya.ui.paint.toast import Toast

OFF_THE_MAP = "That is beyond the edge of the world."
SAMPLES_A_CELL = 2
SIZES = (1, 3, 5, 9)  # cells across
READING_SECONDS = 12.0  # for a path


class Tray:
    """What the player has chosen in the tray."""

    def __init__(self, brushes: list[Brush]) -> None:
        self.groups = [group for group in Group if any(b.group == group for b in brushes)]
        self.group = next(iter(self.groups), None)
        self.page, self.size = 0, 1

    def open(self, group: Group) -> None:
        self.group, self.page = group, 0

    def turn_page(self) -> None:
        self.page += 1

    def resize(self, size: int) -> None:
        self.size = size


class Brushwork:
    """One brush in the hand. A stroke paints each cell once. Places are in cells."""

    def __init__(self, game: Game, brush: Brush, tray: Tray) -> None:
        self._game, self.brush, self._tray = game, brush, tray
        self._painted: set[XY] = set()
        self._last: XY | None = None

    @property
    def size(self) -> int:
        return self._tray.size if self.brush.sizable else 1

    def refusal(self, cell: XY) -> str | None:
        height, width = self._game.ground.shape
        inside = Box(0, 0, width, height).contains(cell)
        return self._game.brush_refusal(self.brush.name, cell, self.size) if inside else OFF_THE_MAP

    def has_just_painted(self, cell: XY) -> bool:
        """Then a refusal is no news."""
        return cell == self._last

    def lift(self) -> None:
        self._painted.clear()

    def dab(self, cell: XY) -> None:
        if cell not in self._painted and not self.refusal(cell):
            self._painted.add(cell)
            self._last = cell
            self._game.paint(self.brush.name, cell, self.size)

    def sweep(self, start: Point, end: Point) -> None:
        samples = 1 + math.ceil(SAMPLES_A_CELL * math.dist(start, end))
        for sample in range(samples + 1):
            x, y = between(start, end, sample / samples)
            self.dab((math.floor(x), math.floor(y)))


def export_island(game: Game, toast: Toast) -> None:
    """To a new file among the player's documents."""
    wish = Path(platformdirs.user_documents_dir(), "Vidya", f"island-{game.seed}.toml")
    try:
        path = write_uniquely(wish, game.as_scenario().encode())
    except VidyaError as error:
        toast.warn(f"The island was not exported. {error}")
    else:
        toast.tell(f"Exported as {path}, which “vidya play” opens.", READING_SECONDS)
