"""A belief being shared: its thing hops, in a bubble, from the teller's head to the hearer's."""

from typing import NamedTuple

import numpy as np

from vidya.beings.events import Happening
from vidya.core.records import Array
from vidya.game.views.jivas import EventView
from vidya.ui.scene.ground.landscape import Landscape
from vidya.ui.scene.sprites.figures import DX, DY, OPACITY, SCALE, X, Y, copies
from vidya.ui.scene.sprites.ids import sprite_number

HOP_SECONDS = 1.8
MOST_HOPS = 4
PERCH = 2.55  # cells above the feet, before scaling
ARC = 1.0  # cells
BUBBLE_SCALE = 1.45
ICON_WIDTH = 1.02  # cells


class Hop(NamedTuple):
    teller: int
    hearer: int
    start: float
    figures: Array


class Gossip:
    def __init__(self, landscape: Landscape) -> None:
        self._landscape = landscape
        self._hops: list[Hop] = []

    def hear(self, events: list[EventView], kinds: list[str], seconds: float) -> None:
        """Of several lessons at once, a Jiva is seen to give or to get only the first."""
        for event in events:
            if event.what == Happening.TAUGHT and len(self._hops) < MOST_HOPS:
                talking = {jiva for hop in self._hops for jiva in (hop.teller, hop.hearer)}
                if not talking & {event.other, event.jiva}:
                    bubble = self._bubble(kinds.index(event.kind))
                    self._hops.append(Hop(event.other, event.jiva, seconds, bubble))

    def _bubble(self, kind: int) -> Array:
        sprites = self._landscape.kind_sprites
        thing = sprites.things[kind, 0] if sprites.shown[kind] else sprite_number("icon-hydration")
        left, top, right, bottom = self._landscape.sheet.bodies[thing]
        scales = BUBBLE_SCALE, ICON_WIDTH / max(right - left, bottom - top)
        figures = copies(2, (0, 0), (sprite_number("bubble"), thing), scales)
        figures[1, DX], figures[1, DY] = -(left + right) / 2, -(top + bottom) / 2
        return figures

    def figures(self, jivas: Array, rows: dict[int, int], seconds: float) -> list[Array]:
        """`rows` gives each living Jiva's place among the figures `jivas`."""
        self._hops = [
            hop
            for hop in self._hops
            if seconds - hop.start < HOP_SECONDS and hop.teller in rows and hop.hearer in rows
        ]
        for hop in self._hops:
            age = (seconds - hop.start) / HOP_SECONDS
            share = max(0, min(2 * age - 0.4, 1))
            ends = jivas[[rows[hop.teller], rows[hop.hearer]]]
            x, y, size = np.dot((1 - share, share), abs(ends[:, (X, Y, SCALE)])).tolist()
            hop.figures[:, X], hop.figures[:, Y] = (
                x,
                y - PERCH * size - 4 * ARC * share * (1 - share),
            )
            hop.figures[:, OPACITY] = min(1, 12 * age, 8 * (1 - age))
        return [hop.figures for hop in self._hops]
