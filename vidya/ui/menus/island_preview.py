"""A chart of the island that a seed makes. Another thread raises it, so that typing stays quick."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from vidya.game.islands import Island
from vidya.game.names import clan_name
from vidya.game.views.jivas import XY
from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.jiva_parts import whole_doll
from vidya.ui.paint.widgets import portrait
from vidya.ui.scene.ground.landscape import Landscape

CAMP_SIDE = 26


class Survey(NamedTuple):
    landscape: Landscape
    camps: list[XY]


class IslandPreview:
    def __init__(self) -> None:
        self._surveyor = ThreadPoolExecutor(1, "preview")
        self._asked: Island | None = None
        self._coming: Future[Survey] | None = None
        self._shown: Survey | None = None

    def draw(self, canvas: Canvas, box: Box, island: Island) -> None:
        """Until the new chart is ready, the last one stays, dimmed."""
        self._keep_up(Island(island.seed, side=island.side, rivals=island.rivals))
        canvas.rect(box, theme.WATERS[3], 10)
        if self._shown:
            side = canvas.pixels(box.width)
            canvas.stamp(box.centre, theme.WHITE, self._shown.landscape.chart, side, side)
            scale = box.width / len(self._shown.landscape.ground)
            for clan, (x, y) in enumerate(self._shown.camps):
                at = box.left + scale * x, box.top + scale * y
                tip = f"The camp of the {clan_name(clan)} clan{'' if clan else ', which is yours'}"
                canvas.hotspots.add(Box.around(at, CAMP_SIDE, CAMP_SIDE), tip=tip)
                canvas.disc(at, CAMP_SIDE / 2 + 2.5, theme.NAVY if clan else theme.GOLD)
                portrait(canvas, whole_doll(clan), at, CAMP_SIDE)
        if self._coming:
            canvas.rect(box, theme.faded(theme.NAVY, 0.35), 10)
            canvas.text("Raising the island…", box.centre, theme.BOLD, theme.WHITE, MIDDLE)
        canvas.rect(box.inset(-4), theme.NAVY, 13, stroke=5)

    def _keep_up(self, island: Island) -> None:
        if self._coming and self._coming.done():
            self._shown, self._coming = self._coming.result(), None
        if self._coming is None and island != self._asked:
            self._asked, self._coming = island, self._surveyor.submit(_survey, island)


def _survey(island: Island) -> Survey:
    game = island.game()
    return Survey(Landscape(game), [clan.camp for clan in game.clans()])
