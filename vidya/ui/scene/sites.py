"""What matters in the whole world now: its water, its prominent things, omens and man-eaters."""

from typing import Any, NamedTuple

import numpy as np

from vidya.analysis.life_left import man_eaters
from vidya.core.records import Array
from vidya.game.fauna import herd_of
from vidya.game.game import Game
from vidya.ui.paint.box import Point
from vidya.ui.play.prominent import prominent_kinds, waters_of
from vidya.ui.scene.ground.landscape import Landscape
from vidya.world.terrain import Ground

CELLS_A_TICK = 2**15  # a larger world is read less often than at every tick
GROVE = 4  # cells; things alike in a square of this side count as one
MOST_OMENS = 400


class Site(NamedTuple):
    place: Point
    sprite: str  # that it shows now
    watery: bool
    spent: bool
    doomed: bool


class Survey(NamedTuple):
    """Places are the middles of cells, as [place, xy]."""

    sites: list[Site]
    places: Array  # of the sites
    doomed_lakes: Array  # places
    omens: Array  # places of any other things that are doomed


class Sites:
    """A site is a thing of one of the `prominent_kinds`, whether or not it is spent."""

    def __init__(self, game: Game, landscape: Landscape) -> None:
        self._game, self._landscape = game, landscape
        self._prominent = np.isin(game.kinds, prominent_kinds(game.scenario))
        self._watery = np.isin(game.kinds, waters_of(game.scenario))
        self._sprites = np.array([thing.sprite for thing in game.scenario.things.values()])
        self._stamp: tuple[int, int] | None = None

    def dried_lakes(self) -> bytes:
        """As `Landscape.chart` takes it."""
        rows = self._rows(self._landscape.lake_cells)
        return np.asarray(self._shown(rows) != rows["lasting"]).tobytes()

    def survey(self) -> Survey:
        game = self._game
        stamp = game.tick // (1 + game.ground.size // CELLS_A_TICK), len(game.commands)
        if stamp != self._stamp:
            if self._stamp is None or stamp[1] != self._stamp[1]:  # a brush may have added one
                self._cells = self._prominent[self._rows(...)["lasting"]].nonzero()
            self._stamp, self._survey = stamp, Survey(*self._sites(), *self._omens())
        return self._survey

    def man_eaters(self) -> dict[str, Array]:
        """The places of each species that hunts Jivas."""
        game, places = self._game, {}
        for species in man_eaters(game.scenario):
            herd = herd_of(game, game.scenario.layer_of(species))
            place = herd["place"]
            places[species] = _middles((place["y"], place["x"]))[herd["alive"]]
        return places

    def _sites(self) -> tuple[list[Site], Array]:
        rows, (ys, xs) = self._rows(self._cells), self._cells
        kinds, doomed = self._shown(rows), rows["omens"] != 0
        alike = np.ravel_multi_index(
            (ys // GROVE, xs // GROVE, kinds, doomed),
            (*self._game.ground.shape, len(self._watery), 2),
        )
        kept = np.unique(alike, return_index=True)[1]
        kept = kept[self._landscape.kind_sprites.shown[kinds[kept]]]
        kinds, lasting = kinds[kept], rows["lasting"][kept]
        places = _middles(self._cells)[kept]
        watery, spent = self._watery[lasting], kinds != lasting
        columns = places, self._sprites[kinds], watery, spent, doomed[kept]
        sites = zip(*(column.tolist() for column in columns), strict=True)
        return [Site((x, y), *rest) for (x, y), *rest in sites], places

    def _omens(self) -> tuple[Array, Array]:
        ground = self._game.ground
        cells = np.unravel_index(np.flatnonzero(self._rows(...)["omens"] != 0), ground.shape)
        places, on_land = _middles(cells), ground[cells] != Ground.LAKE.value
        lakes = places[self._landscape.lake_hearts[cells]]
        others = places[on_land & ~self._prominent[self._rows(...)["lasting"][cells]]]
        return lakes, others[:: 1 + len(others) // MOST_OMENS]

    def _rows(self, cells: Any) -> Array:
        return np.asarray(np.asarray(self._game.state.life.world.cells)[cells])

    def _shown(self, rows: Array) -> Array:
        return np.where(self._game.tick < rows["until"], rows["passing"], rows["lasting"])


def _middles(cells: tuple[Array, ...]) -> Array:
    return np.asarray(np.transpose(cells[::-1]) + 0.5)
