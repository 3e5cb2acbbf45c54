"""What the weather puts over the map: things that fall or drift, mist, and vignettes."""

import math
from functools import cache, lru_cache

import numpy as np
from arcade.gl import Context

from vidya.core.records import Array
from vidya.ui.paint.quads import Quads
from vidya.ui.play.camera import Camera
from vidya.ui.scene.props.weather import Shares
from vidya.ui.scene.sprites.figures import NO_FIGURES, OPACITY, PLACE, SCALE, figures_where
from vidya.ui.scene.sprites.ids import sprite_number

MOTE_ZOOM = 20  # points to a cell, below which motes stop shrinking with the map
MOTES = {  # each look's sprite, and the least cells between two at MOTE_ZOOM
    "parched": ("dust", 6),
    "blighted": ("leaf-dead", 4),
    "snow": ("snowflake", 2),
    "miasma": ("spore", 5),
    "dusk": ("firefly", 5),
}
MOST_DRIFT = 2  # squares of the lattice from which a mote may come into view
VEIL_TILES = (32, 20)  # the veil is worked out at their corners alone, which is cheap


def motes(shares: Shares, camera: Camera) -> Array:
    """They stand on a lattice that coarsens as the view widens, so that their number is bounded."""
    size, view, figures = max(1, MOTE_ZOOM / camera.zoom), camera.view, [NO_FIGURES]
    for look, (sprite, spacing) in MOTES.items():
        if share := getattr(shares, look):
            side = spacing * 2 ** round(math.log2(size))
            edges = (int(edge // side) for edge in (view.left, view.top, view.right, view.bottom))
            scattered = _scattered(sprite, side, *edges).copy()
            scattered[:, SCALE] *= size
            scattered[:, OPACITY] = share
            figures.append(scattered)
    return np.concatenate(figures)


@lru_cache(maxsize=len(MOTES))
def _scattered(sprite: str, side: int, left: int, top: int, right: int, bottom: int) -> Array:
    """A mote somewhere in each square of a lattice. The edges are counted in squares."""
    squares = np.ones((bottom - top + 2 * MOST_DRIFT, right - left + 2 * MOST_DRIFT), bool)
    figures, chance = figures_where(
        squares, left - MOST_DRIFT, top - MOST_DRIFT, sprite_number(sprite)
    )
    figures[:, PLACE] = side * (figures[:, PLACE] + chance[:, :2])
    figures[:, SCALE] = 1 + 0.6 * chance[:, 2]
    return figures


def draw_veil(ctx: Context, shares: Shares, camera: Camera, seconds: float) -> None:
    if shares.miasma or shares.dusk or shares.silence:
        quads, tiles = _veil_for(ctx)
        for name, value in {**shares._asdict(), "view": camera.view, "time": seconds}.items():
            quads.program.set_uniform_safe(name, value)
        quads.draw(tiles)


@cache
def _veil_for(ctx: Context) -> tuple[Quads, Array]:
    quads = Quads(ctx, "veil", {"tile": 2})
    quads.program["tiles"] = VEIL_TILES
    return quads, np.array(list(np.ndindex(VEIL_TILES)), np.float32)
