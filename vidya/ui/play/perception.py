"""The selected Jiva's square as it knows it: the things that it believes in, and its shadows."""

from typing import NamedTuple, Self

import numpy as np

from vidya.core.records import Array
from vidya.game.fauna import AnimalView, animals_near
from vidya.game.game import Game
from vidya.game.views.jivas import XY, JivaView
from vidya.game.views.pointing import nearest_few
from vidya.game.views.sight import Clarity, SightView
from vidya.mind.square import MIDDLE
from vidya.mind.state import MAX_THREATS
from vidya.ui.words.beliefs import BeliefLine
from vidya.world.grids import blurred

MOST_OF_A_KIND = 8
MOST_LOOKED_AT = 32  # animals of a species, of which some may be hidden
SPAN = 2 * MIDDLE + 1  # cells, with the Jiva in the middle
DETAIL = 2  # texels to a cell's side
TEXELS = DETAIL * SPAN, DETAIL * SPAN, 2
ROUNDING = 0.8  # texels of blur, which take the corners off the cells
MELT_SECONDS = 0.25


def kinds_among(game: Game, kinds: Array) -> set[str]:
    return {game.kinds[kind] for kind in np.flatnonzero(np.bincount(kinds.ravel()))}


class Threat(NamedTuple):
    animal: AnimalView
    fear: float  # as a share of the Jiva's fear of whatever it fears most


class Outlook(NamedTuple):
    """The nearest few of each kind. Of a kind that is part of the ground, only the nearest."""

    things: list[tuple[XY, BeliefLine]]
    animals: list[tuple[AnimalView, BeliefLine]]
    threats: list[Threat]

    @classmethod
    def of(cls, game: Game, jiva: JivaView, sight: SightView, beliefs: list[BeliefLine]) -> Self:
        scenario, corner = game.scenario, sight.corner
        seen = kinds_among(game, sight.kinds)
        things: list[tuple[XY, BeliefLine]] = []
        animals: list[tuple[AnimalView, BeliefLine]] = []
        for belief in (each for each in beliefs if each.kind in seen):
            if belief.kind in scenario.species:
                near = animals_near(game, belief.kind, jiva.cell, jiva.sight, MOST_LOOKED_AT)
                near = [each for each in near if sight.clarity_at(each.cell) == Clarity.SEEN]
                animals += [(animal, belief) for animal in near[:MAX_THREATS]]
            else:
                cells = np.argwhere(sight.kinds == game.kinds.index(belief.kind))[:, ::-1]
                order = np.square(cells + corner - jiva.cell).sum(axis=1).argsort()
                most = MOST_OF_A_KIND if scenario.kinds[belief.kind].sprite else 1
                things += [((x, y), belief) for x, y in (cells[order[:most]] + corner).tolist()]
        return cls(things, animals, _threats_to(game, jiva.id, sight))


def _threats_to(game: Game, jiva: int, sight: SightView) -> list[Threat]:
    """As its mind finds them: the nearest few cells that show what it believes to be a menace."""
    beliefs = game.beliefs(jiva)
    menaces = np.array([beliefs[kind].menace if kind in beliefs else 0 for kind in game.kinds])
    (left, top), middle, threats = sight.corner, len(sight.kinds) // 2, []
    for x, y in nearest_few(menaces[sight.kinds] > 0, (middle, middle), MAX_THREATS):
        kind = sight.kinds[y, x]
        if game.kinds[kind] in game.scenario.species:
            there = animals_near(game, game.kinds[kind], (left + x, top + y), 0, 1)
            threats += [Threat(animal, float(menaces[kind] / menaces.max())) for animal in there]
    return threats


class Shade:
    def __init__(self) -> None:
        self.corner: XY = 0, 0
        self._before = self._after = np.zeros(TEXELS, np.float32)
        self._sight: SightView | None = None
        self._since = 0.0

    def cover(self, sight: SightView, seconds: float) -> Array:
        """[y, x, layer] from `corner`, in bytes: how far out of sight, and how far unknown."""
        shown = self._sight
        if not (
            shown and shown.corner == sight.corner and np.array_equal(shown.clarity, sight.clarity)
        ):
            self._turn_to(sight, seconds)
        return (255 * self._blend(seconds)).astype(np.uint8)

    def _blend(self, seconds: float) -> Array:
        melted = min(1.0, (seconds - self._since) / MELT_SECONDS)
        return self._before + melted * (self._after - self._before)

    def _turn_to(self, sight: SightView, seconds: float) -> None:
        margin = (SPAN - len(sight.clarity)) // 2
        clarity = np.pad(sight.clarity, margin, "edge").repeat(DETAIL, 0).repeat(DETAIL, 1)
        veils = np.array([clarity != Clarity.SEEN, clarity == Clarity.UNKNOWN], np.float32)
        after = np.dstack([blurred(veil, ROUNDING, "symmetric") for veil in veils])
        left, top = sight.corner[0] - margin, sight.corner[1] - margin
        before = self._blend(seconds)
        for axis, moved in enumerate((top - self.corner[1], left - self.corner[0])):
            before = before.take(np.arange(len(before)) + DETAIL * moved, axis, mode="clip")
        self._before, self._after = before if self._sight else after, after
        self.corner, self._sight, self._since = (left, top), sight, seconds
