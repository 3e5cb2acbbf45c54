"""Where a vidya on open ground leads: the Jiva walks on that way until its zeal has faded."""

import math
from typing import NamedTuple

import numpy as np

from vidya.core.records import Array
from vidya.game.game import Game
from vidya.game.views.jivas import XY, DecisionView, JivaView
from vidya.mind.decide import LEAST_ZEAL, ZEAL_KEPT
from vidya.ui.paint.box import Point
from vidya.ui.play.prominent import prominent_kinds, waters_of
from vidya.world.terrain import Ground

STRIDE = 0.3  # of its sight, that a Jiva can be counted on to gain with each decision
BERTH = 0.6  # of its sight, to each side of the way, within which it will hardly miss a thing


class Heading(NamedTuple):
    """Places are in cells."""

    start: Point
    end: Point
    words: str
    cell: XY | None  # of the thing that it leads toward


class Headings:
    """Those that one Jiva could be given, while time stands still."""

    def __init__(self, game: Game, jiva: JivaView) -> None:
        self._game, self._jiva, self._beliefs = game, jiva, game.beliefs(jiva.id)
        self._kinds = game.kind_map()
        self._notable = {*prominent_kinds(game.scenario), *waters_of(game.scenario)}
        self._notable.update(game.scenario.looks)

    def toward(self, cell: XY, decision: DecisionView) -> Heading | None:
        """`decision` is what a vidya at the cell leads to. It is None if no zeal is kindled."""
        jiva, zeal = self._jiva, decision.answer.bonus if decision.answer else 0
        if zeal < LEAST_ZEAL or cell == jiva.cell:
            return None
        aimed = math.dist(jiva.cell, cell)
        way = np.subtract(cell, jiva.cell) / aimed
        decisions = 1 + int(math.log(LEAST_ZEAL / zeal, ZEAL_KEPT))
        length, words = self._over_land(way, aimed + STRIDE * jiva.sight * decisions)
        found = None
        if find := self._best_find(way, length, decision):
            kind, found, sought = find
            words = f"leads toward {self._game.scenario.label_of(kind)}"
            if sought:  # it will stop there
                length = min(length, float(np.subtract(found, jiva.cell) @ way))
        x, y = (np.add(jiva.cell, 0.5) + max(length, aimed) * way).tolist()
        start = cell[0] + 0.5, cell[1] + 0.5
        return Heading(start, (x, y), words, found)

    def _over_land(self, way: Array, length: float) -> tuple[float, str]:
        """How much of the length can be walked, and what to say if nothing is on the way."""
        ground = self._game.ground
        height, width = ground.shape
        for step in range(1, int(length) + 1):
            x, y = np.rint(self._jiva.cell + step * way).astype(int).tolist()
            if not (0 <= x < width and 0 <= y < height):
                return step - 1, "toward the edge of the world"
            if ground[y, x] == Ground.SEA:
                return step - 1, "toward the sea"
        return length, "nothing that way"

    def _best_find(
        self, way: Array, length: float, decision: DecisionView
    ) -> tuple[str, XY, bool] | None:
        """Of what is on the way and out of sight: its kind, its cell, and whether it is sought.

        What the Jiva searches for comes first, then water and the prominent, and then anything
        else for its pressing need. Of equals, the nearest wins.
        """
        game, jiva = self._game, self._jiva
        reach = int(length) + jiva.sight
        left, top = (max(0, part - reach) for part in jiva.cell)
        kinds = self._kinds[top : jiva.cell[1] + reach + 1, left : jiva.cell[0] + reach + 1]
        cells = np.argwhere(game.usable_kinds[kinds])[:, ::-1] + (left, top)
        offsets = cells - jiva.cell
        ahead, aside = offsets @ way, offsets @ (-way[1], way[0])
        gaps = np.hypot(aside, ahead - np.clip(ahead, 0, length))
        met = (gaps <= BERTH * jiva.sight) & (abs(offsets).max(axis=1, initial=0) > jiva.sight)
        finds = []
        for (x, y), distance in zip(cells[met].tolist(), ahead[met].tolist(), strict=True):
            kind = game.kinds[self._kinds[y, x]]
            effect = self._beliefs[kind].effect
            needed = effect[decision.need] > 0 and min(effect) >= 0
            notable = kind in self._notable
            if needed or notable:
                finds.append((needed and decision.searching, notable, -distance, kind, (x, y)))
        if not finds:
            return None
        sought, _, _, kind, cell = max(finds)
        return kind, cell, sought
