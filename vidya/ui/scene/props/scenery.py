"""What the cells in view show at one tick: as figures, or as dots in a very wide view."""

from typing import NamedTuple

import numpy as np
from arcade.gl import Context

from vidya.core.records import Array
from vidya.game.fauna import herd_of
from vidya.game.game import Game
from vidya.game.views.jivas import kinds_shown
from vidya.ui.paint.box import Box
from vidya.ui.paint.quads import texture_of, write_patch
from vidya.ui.play.camera import Region
from vidya.ui.scene.ground.coast import tops_of
from vidya.ui.scene.ground.fields import inner
from vidya.ui.scene.ground.landscape import Landscape
from vidya.ui.scene.ground.terrain import ShaderPass
from vidya.ui.scene.props.weather import Weather
from vidya.ui.scene.sprites.figures import (
    DY,
    KIND,
    NO_FIGURES,
    PHASE,
    PLACE,
    SCALE,
    SPRITE,
    figures_where,
)
from vidya.ui.scene.sprites.ids import VARIANTS, sprite_number
from vidya.ui.scene.sprites.sheet import colour_of
from vidya.world.grids import sums_near
from vidya.world.terrain import Ground

USABLE_SCALE = 1.08
GRAZING_SPREAD = np.array([1, 2, 1], np.int16)  # rounds a grazed cell into a patch
GRAZING_DEPTH = 30


class Cells(NamedTuple):
    """Grids over a region."""

    region: Region
    kinds: Array
    lasting: Array
    omens: Array  # an announced hardship will wither it
    spent: Array  # grazed bare, or dried up


class Scenery(NamedTuple):
    things: Array  # figures
    beneath: Array  # figures that lie flat under them
    above: Array  # figures that go with them, and are not picked
    veiled: Array  # [y, x] over the region: a canopy hides whoever stands there


def read_cells(region: Region, game: Game, landscape: Landscape) -> Cells:
    life = game.state.life
    cells, kinds = np.asarray(life.world.cells)[region], kinds_shown(life, region)
    spent = (kinds != cells["lasting"]) & ~landscape.kind_sprites.shown.take(kinds)
    return Cells(region, kinds, cells["lasting"], cells["omens"] != 0, spent)


def wear_of(cells: Cells, landscape: Landscape) -> Array:
    """[y, x, 4] bytes, as the ground's shaders read them."""
    lake = landscape.ground[cells.region] == Ground.LAKE.value
    grazed = sums_near(cells.spent & ~lake, GRAZING_SPREAD, "edge")
    wear = np.empty((*lake.shape, 4), np.uint8)
    wear[..., 0] = np.minimum(GRAZING_DEPTH * grazed, 255)
    for channel, mask in enumerate((cells.spent, ~cells.spent, cells.omens), 1):
        wear[..., channel] = (mask & lake) * np.uint8(255)
    return wear


def unseen_cells(crags: Array, trees: Array) -> Array:
    """Things that get no sprite: a cliff stands for them, or the trees all round hide them.

    `crags` has the margin, and `trees` does not.
    """
    rows, columns = np.ogrid[: len(trees), : trees.shape[1]]
    odd = (rows % 2 == 0) ^ (columns % 2 == 0)
    hemmed_in = sums_near(trees, np.ones(3, np.uint8), "constant") >= 7
    return np.asarray(inner(crags) & (odd | ~inner(tops_of(crags))) | trees & hemmed_in & odd)


def scenery_of(
    cells: Cells, game: Game, landscape: Landscape, weather: Weather, unseen: Array
) -> Scenery:
    """`unseen` is as `unseen_cells` gives it."""
    sprites, (rows, columns) = landscape.kind_sprites, cells.region
    shown = sprites.shown.take(cells.kinds) & ~unseen[cells.region]
    kind, lasting, variant = (
        cells.kinds[shown],
        cells.lasting[shown],
        landscape.variants[cells.region][shown],
    )
    usual = sprites.frosted if weather.snowing else sprites.things
    sprite = np.where(
        weather.withering[lasting], sprites.withered[kind, variant], usual[kind, variant]
    )
    things, chance = figures_where(shown, columns.start, rows.start, sprite)
    things[:, KIND] = kind
    table = game.state.life.world.kinds
    ornamental = ~(table["usable"][kind] | table["usable"][lasting])
    things[:, SCALE] = np.where(
        ornamental, 0.86 + 0.32 * chance[:, 2], np.where(table["blocks"][kind], USABLE_SCALE, 0.92)
    )
    things[:, PLACE] += ornamental[:, None] * 0.62 * (chance[:, :2] - 0.5)

    doomed, watery = cells.omens[shown], sprites.watery[kind]
    above = [
        _upon(things[watery], "ripple", 0.85, -0.03),
        _upon(things[doomed & watery], "icon-warning", 1, -0.9),
        *_falling_leaves(things[doomed & ~watery & sprites.tall[kind]]),
    ]
    lakes, _ = figures_where(
        cells.omens & landscape.lake_hearts[cells.region], columns.start, rows.start, 0
    )
    above.append(_upon(lakes, "icon-warning", 1.1, 0.2))
    rings = _upon(things[doomed], "omen", np.where(watery[doomed], 1.75, 1), -0.05)
    return Scenery(things, rings, np.concatenate(above), _veiled(sprites.tall.take(cells.kinds)))


def _upon(things: Array, sprite: str, scale: Array | float, rise: float) -> Array:
    """Turn copies of figures into others at the same places."""
    if len(things) == 0:
        return NO_FIGURES
    things[:, SPRITE], things[:, SCALE], things[:, DY] = sprite_number(sprite), scale, rise
    return things


def _falling_leaves(trees: Array) -> list[Array]:
    leaves = _upon(trees, "leaf", 1, -1.2)
    others = leaves.copy()
    others[:, PHASE] += 0.5
    others[:, SCALE] = -1
    return [leaves, others]


def _veiled(tall: Array) -> Array:
    wide = tall.copy()
    wide[:, 1:] |= tall[:, :-1]
    wide[:, :-1] |= tall[:, 1:]
    veiled = wide.copy()
    veiled[:-1] |= wide[1:]
    veiled[:-2] |= wide[2:]
    return veiled


class Dots:
    def __init__(self, ctx: Context, game: Game, landscape: Landscape) -> None:
        self._game = game
        self._things = game.kind_map().astype(np.uint8)
        height, width = self._things.shape
        sprites, palette = landscape.kind_sprites, np.zeros((1, len(game.kinds), 4), np.uint8)
        for kind in sprites.shown.nonzero()[0]:
            colour = colour_of(landscape.sheet.tiles[sprites.things[kind, VARIANTS // 2]])
            palette[0, kind] = colour
        self._palette = texture_of(ctx, palette)
        plot = np.array([(0, 0, width, height)], np.float32)
        self._pass = ShaderPass(ctx, "specks", texture_of(ctx, self._things[..., None]), plot)
        self._pass.set(palette=1)

    def note(self, cells: Cells) -> None:
        self._things[cells.region] = cells.kinds

    def update(self) -> None:
        """Lay the animals over the things that were last noted."""
        dots = self._things.copy()
        for layer, kind in enumerate(self._game.state.life.species["kind"].tolist()):
            herd = herd_of(self._game, layer)
            cells = herd["place"]["y"] * np.intp(dots.shape[1]) + herd["place"]["x"]
            dots.ravel()[cells[herd["alive"]]] = kind
        write_patch(self._pass.fields, 0, 0, dots)

    def draw(self, view: Box, sharpness: float) -> None:
        self._palette.use(1)
        self._pass.draw(view, sharpness=sharpness)
