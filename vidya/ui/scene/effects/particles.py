"""Figures that fly for a moment: sparks and petals, and the bubble of a belief being shared."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from vidya.beings.events import Happening
from vidya.core.records import Array
from vidya.game.views.jivas import EventView
from vidya.ui.scene.ground.landscape import Landscape
from vidya.ui.scene.sprites.figures import (
    DX,
    DY,
    LEAN,
    NO_FIGURES,
    OPACITY,
    PHASE,
    PLACE,
    SCALE,
    X,
    Y,
    copies,
)
from vidya.ui.scene.sprites.ids import sprite_number

MOST_PARTICLES = 200
FADING = 3  # it fades over the last of so many parts of its life
FLIGHT = np.dtype(
    [("start", float), ("life", float), ("way", float, 2), ("arc", float), ("spin", float)]
)
HOP_SECONDS = 1.8
MOST_HOPS = 4
PERCH = 2.55  # cells above the feet, before scaling
ARC = 1.0  # cells
BUBBLE_SCALE = 1.45
ICON_WIDTH = 1.02  # cells


class Particles:
    def __init__(self) -> None:
        self._figures = NO_FIGURES
        self._flights = np.zeros(0, FLIGHT)

    def launch(self, figures: Array, **flight: ArrayLike) -> None:
        """`start` and `life` are seconds. Each goes `way` cells, rising by `arc` as it does."""
        flights = np.zeros(len(figures), FLIGHT)
        for name, value in flight.items():
            flights[name] = value
        self._figures = np.concatenate([self._figures, figures])[-MOST_PARTICLES:]
        self._flights = np.concatenate([self._flights, flights])[-MOST_PARTICLES:]

    def at(self, seconds: float) -> Array:
        if len(self._flights) == 0:
            return NO_FIGURES
        age = (seconds - self._flights["start"]) / self._flights["life"]
        flying = age < 1
        self._figures, self._flights = self._figures[flying], self._flights[flying]
        age = age[flying]
        figures, flights = self._figures.copy(), self._flights
        figures[:, PLACE] += flights["way"] * (age * (2 - age))[:, None]
        figures[:, Y] -= 4 * flights["arc"] * age * (1 - age)
        figures[:, LEAN] = flights["spin"] * np.sin(9 * age + 6 * figures[:, PHASE])
        figures[:, OPACITY] = np.minimum(FADING * (1 - age), 1) * (age >= 0)
        return np.asarray(figures)


class Hop(NamedTuple):
    teller: int
    hearer: int
    start: float
    figures: Array
    secret: bool

    def involves(self, jivas: set[int]) -> bool:
        return self.teller in jivas or self.hearer in jivas


class Gossip:
    def __init__(self, landscape: Landscape) -> None:
        self._landscape = landscape
        self._hops: list[Hop] = []

    def hear(self, events: list[EventView], kinds: list[str], seconds: float) -> None:
        """Of several beliefs at once, a Jiva is seen to give or to get only the first.

        A secret always shows, in place of any plain gossip of the two.
        """
        for event in events:
            secret, pair = event.what == Happening.LEARNT, {event.other, event.jiva}
            if event.other < 0 or not (secret or event.what == Happening.TAUGHT):
                continue
            apart = [hop for hop in self._hops if not hop.involves(pair)]
            if secret or len(apart) == len(self._hops) < MOST_HOPS:
                self._hops = [hop for hop in self._hops if hop.secret or not hop.involves(pair)]
                bubble = self._bubble(kinds.index(event.kind))
                self._hops.append(Hop(event.other, event.jiva, seconds, bubble, secret))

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
