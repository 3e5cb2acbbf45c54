"""Reading parts of the map as a Jiva would see them with nothing in the way."""

from typing import NamedTuple, Self

import numpy as np
from scipy import ndimage

from vidya.core.records import Array
from vidya.game.game import Game
from vidya.game.views import XY, JivaView, kinds_shown
from vidya.ui.play.camera import Region
from vidya.world.state import EDGE


def kinds_among(game: Game, kinds: Array) -> set[str]:
    return {game.kinds[kind] for kind in np.flatnonzero(np.bincount(kinds.ravel()))}


class Glimpse(NamedTuple):
    """The kinds in a square at one moment. An animal hides what it stands on."""

    region: Region
    kinds: Array

    @classmethod
    def take(cls, game: Game, centre: XY, radius: int) -> Self:
        life, region = game.state.life, Region.around(centre, radius)
        kinds, occupants = kinds_shown(life, region), life.world.cells["occupants"][region]
        # Where species share a cell, a feared one is seen first, and then the first listed.
        menaces = [species.menace > 0 for species in game.scenario.species.values()]
        for layer in sorted(range(len(menaces)), key=lambda layer: (menaces[layer], -layer)):
            kinds[occupants & 1 << layer != 0] = life.species[layer].kind
        return cls(region, kinds)

    def kind_at(self, cell: XY) -> int:
        row, column = cell[1] - self.region.rows.start, cell[0] - self.region.columns.start
        height, width = self.kinds.shape
        return int(self.kinds[row, column]) if 0 <= row < height and 0 <= column < width else EDGE


class Target(NamedTuple):
    cell: XY
    kind: str


def target_for(game: Game, jiva: JivaView, cell: XY) -> Target | None:
    """What a vidya aimed at `cell` would point to, or None if it is outside the Jiva's square.

    Only the rim of a body of water can be reached, so an aim inside one moves to its shore.
    """
    glimpse, table = Glimpse.take(game, jiva.cell, jiva.sight), game.state.life.world.kinds
    kind = glimpse.kind_at(cell)
    if kind == EDGE:
        return None
    blocks, usable = bool(table[kind].blocks), bool(table[kind].usable)
    if blocks and usable:
        shore = (glimpse.kinds == kind) & ndimage.binary_dilation(~table["blocks"][glimpse.kinds])
        corner = glimpse.region.columns.start, glimpse.region.rows.start
        cells = np.argwhere(shore)[:, ::-1] + corner
        if len(cells) and not game.scenario.things[game.kinds[kind]].sprite:
            # Of shores equally near the aim, the one nearest the Jiva.
            gaps = np.square(cells - jiva.cell).sum(axis=1), np.square(cells - cell).sum(axis=1)
            x, y = cells[np.lexsort(gaps)[0]].tolist()
            cell = x, y
    return Target(cell, game.kinds[kind])
