"""What the cells in view show at one tick."""

from typing import NamedTuple

import numpy as np

from vidya.core.records import Array
from vidya.game.game import Game
from vidya.ui.play.camera import Region
from vidya.ui.play.looking import kinds_in
from vidya.ui.scene.figures import SCALE, SWAY, X, Y, figures_on, scramble
from vidya.ui.scene.landscape import Landscape
from vidya.ui.scene.wardrobe import NO_SPRITE
from vidya.world.terrain import Ground

WIND = 0.025
ROW_STRIDE = 4099  # turns a cell into one number


class Scenery(NamedTuple):
    things: Array  # figures
    trimmings: Array  # figures that lie flat
    wear: Array  # [y, x, 4] bytes, as the terrain shader reads them
    doomed: Array  # the figures of things that an announced hardship will wither


def scenery_in(region: Region, game: Game, landscape: Landscape) -> Scenery:
    wardrobe, cells = landscape.wardrobe, game.state.life.world.cells
    kinds, omens = kinds_in(region, game), cells["omens"][region] != 0
    shown = wardrobe.shown[kinds]
    spent = (kinds != cells["lasting"][region]) & ~shown
    lake = landscape.ground[region] == Ground.LAKE
    wear = np.dstack([spent & ~lake, spent & lake, lake & ~spent, lake & omens])

    kind = kinds[shown]
    things, chance = _figures_where(
        shown, region, wardrobe.things[kind, landscape.variants[region][shown]]
    )
    ornamental = ~game.state.life.world.kinds["usable"][kind]
    things[:, SCALE] += ornamental * 0.3 * (chance[:, 2] - 0.6)
    things[:, X] += ornamental * 0.4 * (chance[:, 0] - 0.5)
    things[:, SWAY] = WIND * wardrobe.sways[kind]

    trimmed = (landscape.trimmings[region] != NO_SPRITE) & ~spent
    trimmings, chance = _figures_where(trimmed, region, landscape.trimmings[region][trimmed])
    trimmings[:, X : Y + 1] += 0.7 * (chance[:, :2] - 0.5)
    return Scenery(things, trimmings, wear.astype(np.uint8) * 255, things[omens[shown]])


def _figures_where(mask: Array, region: Region, sprites: Array) -> tuple[Array, Array]:
    """A figure on each cell of the mask, and the cell's own random shares."""
    rows, columns = mask.nonzero()
    x, y = columns + region.columns.start, rows + region.rows.start
    return figures_on(x, y, sprites), scramble(y * ROW_STRIDE + x)
