"""Everything in view that stands still: the ground's wear, things, decorations and camps."""

import numpy as np
from arcade.gl import Context

from vidya.core.records import Array
from vidya.game.game import Game
from vidya.ui.play.camera import Camera, Region
from vidya.ui.scene.ground.camps import Detours, bare_cells
from vidya.ui.scene.ground.coast import crags_among
from vidya.ui.scene.ground.decorations import worn
from vidya.ui.scene.ground.fields import MARGIN
from vidya.ui.scene.ground.landscape import Landscape
from vidya.ui.scene.ground.reshaping import reshape
from vidya.ui.scene.ground.terrain import Terrain
from vidya.ui.scene.props.scenery import Cells, read_cells, scenery_of, unseen_cells, wear_of
from vidya.ui.scene.props.weather import Weather
from vidya.ui.scene.sprites.figures import (
    CELL_X,
    CELL_Y,
    FEET_IN_CELL,
    KIND,
    NO_FIGURES,
    SCALE,
    X,
    Y,
    copies,
)
from vidya.ui.scene.sprites.ids import sprite_number
from vidya.world.terrain import Ground

DETAIL_ZOOM = 9  # points to a cell, below which tufts are left out and springs stop shrinking


class StaticLayer:
    """Its figures are `flat` on the ground, or `standing` among the beings."""

    def __init__(self, ctx: Context, game: Game, landscape: Landscape) -> None:
        self._game, self._landscape = game, landscape
        self.terrain, self.weather = Terrain(ctx, landscape), Weather(game)
        self._crags, self._camps = landscape.crags, landscape.camps
        self._lasting = landscape.lasting
        self._unseen = unseen_cells(self._crags, landscape.kind_sprites.wooded[self._lasting])
        self._commands = -1  # the landscape may be of this island before or after any brushwork
        self.detours = Detours(self._camps, game.ground.shape)
        self._lit: list[bool] | None = None
        self._decorated_view: tuple[int, ...] = ()
        self.clear()

    def clear(self) -> None:
        self.things = self.flat = self.standing = NO_FIGURES

    def follow_brushes(self) -> None:
        """Reshape the ground and cliffs, and strike the huts that a brush has planted on."""
        game, sprites = self._game, self._landscape.kind_sprites
        if area := reshape(self._landscape, game):
            self.terrain.reshape(area)
            self._decorated_view = ()
        commands, self._commands = self._commands, len(game.commands)
        lasting = game.state.life.world.cells["lasting"]
        if commands == self._commands or np.array_equal(lasting, self._lasting):
            return
        self._lasting = lasting.copy()
        crags = crags_among(np.pad(sprites.rocky[lasting], MARGIN))
        if (changed := crags != self._crags).any():
            self._crags = crags
            self.terrain.recut(crags, changed)
        self._unseen = unseen_cells(crags, sprites.wooded[lasting])
        bare = bare_cells(game, sprites)
        self._camps = [left for camp in self._camps if (left := camp.left_on(bare))]
        self.detours = Detours(self._camps, game.ground.shape)
        self._lit = None

    def wear(self, region: Region) -> Cells:
        """Bring a part of the ground up to date."""
        cells = read_cells(region, self._game, self._landscape)
        self.terrain.wear(region, wear_of(cells, self._landscape))
        return cells

    def rebuild(self, camera: Camera) -> None:
        """Make the figures for the camera's view."""
        region, detailed = camera.region(), camera.zoom >= DETAIL_ZOOM
        cells = self.wear(region)
        scenery = scenery_of(cells, self._game, self._landscape, self.weather, self._unseen)
        if not detailed:
            springs = self._landscape.kind_sprites.watery[scenery.things[:, KIND].astype(int)]
            scenery.things[springs, SCALE] *= DETAIL_ZOOM / camera.zoom
        self._pitch()
        hearths, camps = (
            figures[region.holds(figures[:, X], figures[:, Y])] for figures in self._camp_figures
        )
        self.things, self._veiled, self._region = scenery.things, scenery.veiled, region
        decorations = self._decorations(camera, cells) if detailed else NO_FIGURES
        self.flat = np.concatenate([decorations, hearths, scenery.beneath])
        self.standing = np.concatenate([scenery.things, scenery.above, camps])
        for x, y in (hut for camp in self._camps for hut in camp.huts):
            x, y = x - region.columns.start, y - region.rows.start
            self._veiled[max(0, y - 2) : max(0, y + 1), max(0, x - 1) : max(0, x + 2)] = True

    def veils(self, figures: Array) -> Array:
        """Which of these figures stand behind a canopy or a roof."""
        return _sample(self._veiled, self._region, figures)

    def _pitch(self) -> None:
        lit = (self._game.state.life.clans["alive"] > 0).tolist()
        if lit != self._lit:
            self._lit = lit
            fires = np.reshape([camp.fire for camp in self._camps], (-1, 2)) + FEET_IN_CELL
            camps = [camp.figures(lit[camp.clan]) for camp in self._camps]
            hearths = copies(len(fires), fires, sprite_number("hearth"), 1.1)
            self._camp_figures = hearths, np.concatenate([NO_FIGURES, *camps])

    def _decorations(self, camera: Camera, cells: Cells) -> Array:
        if (view := (*map(int, camera.view),)) != self._decorated_view:
            self._decorated_view, self._unworn = (
                view,
                self._landscape.decorations.figures_in(camera.view),
            )
        bare = cells.spent
        if self.weather.snowing:
            bare = bare | (self._landscape.ground[cells.region] != Ground.SEA.value)
        return worn(self._unworn, _sample(bare, cells.region, self._unworn))


def _sample(mask: Array, region: Region, figures: Array) -> Array:
    """A mask over a region, at each figure's cell. It is false outside the region."""
    height, width = mask.shape
    rows = figures[:, CELL_Y].astype(int) - region.rows.start
    columns = figures[:, CELL_X].astype(int) - region.columns.start
    inside = (rows.view(np.uintp) < height) & (columns.view(np.uintp) < width)
    return np.asarray(inside & mask.take(rows * width + columns, mode="clip"))
