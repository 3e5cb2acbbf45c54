"""What is drawn under a point."""

from functools import cache
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from vidya.core.records import Array
from vidya.game.views.jivas import XY
from vidya.ui.art import FEET, SIDE, UNITS_PER_CELL, silhouette
from vidya.ui.paint.box import Box, Point
from vidya.ui.play.camera import Camera
from vidya.ui.scene.sprites.figures import PLACE, SCALE, SPRITE, X, Y
from vidya.ui.scene.sprites.ids import SPRITE_NAMES

SOLID = 64  # the least opacity that counts as part of a sprite


class Hit(NamedTuple):
    kind: str  # as in `Game.kinds`, or "jiva"
    cell: XY
    box: Box  # its drawn extent on the screen
    jiva: int | None = None
    animal: int | None = None  # its permanent id


def figure_at(
    figures: Array, bodies: Array, place: Point, slack: float, favoured: Array
) -> int | None:
    """The row of the figure that is drawn at a place, give or take `slack` cells.

    Of several, one that is `favoured` wins, then one that is hit exactly, then the foremost.
    """
    scale = figures[:, SCALE]
    x, y = (place[0] - figures[:, X]) / scale, (place[1] - figures[:, Y]) / abs(scale)
    left, top, right, bottom = bodies.take(figures[:, SPRITE].astype(int), axis=0).T
    misses = np.maximum(np.maximum(left - x, x - right), np.maximum(top - y, y - bottom))
    hits = []
    for row in (misses * abs(scale) <= slack).nonzero()[0].tolist():
        gap = abs(scale[row]) * _gap_to(int(figures[row, SPRITE]), x[row], y[row])
        if gap <= slack:
            hits.append((favoured[row], -gap, figures[row, Y], row))
    return int(max(hits)[-1]) if hits else None


def box_of(figure: Array, bodies: Array, camera: Camera) -> Box:
    """A figure's extent on the screen."""
    size = abs(float(figure[SCALE])) * camera.zoom
    left, top, right, bottom = (size * bodies[int(figure[SPRITE])]).tolist()
    x, y = camera.to_screen(figure[PLACE].tolist())
    return Box(x + (left if figure[SCALE] > 0 else -right), y + top, right - left, bottom - top)


def _gap_to(sprite: int, x: float, y: float) -> float:
    """Cells from a place about a sprite's feet to the nearest that it covers."""
    gaps = _gaps(sprite)
    column, row = (
        max(0, min(int(feet + UNITS_PER_CELL * at), SIDE - 1))
        for feet, at in zip(FEET, (x, y), strict=True)
    )
    return float(gaps[row, column])


@cache
def _gaps(sprite: int) -> Array:
    clear = np.asarray(silhouette(SPRITE_NAMES[sprite])) < SOLID
    return np.asarray(ndimage.distance_transform_edt(clear) / UNITS_PER_CELL)
