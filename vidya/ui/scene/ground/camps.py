"""Each clan's fire and huts. They are decoration, pitched where they hide nothing real."""

import math
from typing import NamedTuple

import numpy as np

from vidya.core.records import Array
from vidya.game.game import Game
from vidya.game.views.jivas import XY
from vidya.ui.paint.box import nearest_of
from vidya.ui.scene.sprites.figures import CELL_X, CELL_Y, DY, FEET_IN_CELL, PLACE, copies
from vidya.ui.scene.sprites.ids import KindSprites, sprite_number
from vidya.ui.theme import costume_of
from vidya.world.grids import with_room

FIRE_SITES = (
    (2, -1),
    (-2, -1),
    (2, 0),
    (-2, 0),
    (1, -2),
    (-1, -2),
    (2, 1),
    (-2, 1),
    (0, 2),
    (0, 0),
)  # from the camp
HUT_SITES = tuple(  # from the fire: close by and behind it if there is room
    sorted(
        ((dx, dy) for dx in range(-7, 8) for dy in range(-6, 5) if math.hypot(dx, dy) > 2.9),
        key=lambda site: math.hypot(*site) + 0.35 * abs(site[1] + 2.6),
    )
)
HUT_SCALES = (1.25, 1.05, 1.0)
HUT_GAP = 3.1  # cells
PUFFS = 5
YARD = (4.1, 2.7)  # half the width and the height of the trodden earth
# Half the width and the depth, in cells, of the ellipses that feet stay out of.
HUT, FIRE = (1.22, 0.62), (1.0, 0.6)
MIDDLE = np.subtract(FEET_IN_CELL, (0, 0.15))  # of such an ellipse, in its cell
REACH = 3  # cells from it of anyone who is on it, or stepping off it


class Camp(NamedTuple):
    clan: int
    fire: XY
    huts: list[XY]

    def left_on(self, bare: Array) -> "Camp | None":
        """What remains of it on the cells that are still bare."""
        huts = [(x, y) for x, y in self.huts if bare[y, x]]
        return self._replace(huts=huts) if huts and bare[self.fire[::-1]] else None

    def figures(self, lit: bool) -> Array:
        """Its huts, and the flame and smoke while the clan lives."""
        hut = sprite_number(f"hut:{costume_of(self.clan).name}")
        count, hearth = len(self.huts), np.add(self.fire, FEET_IN_CELL)
        huts = copies(count, np.add(self.huts, FEET_IN_CELL), hut, HUT_SCALES[:count])
        smoke = copies(PUFFS, hearth, sprite_number("smoke"))
        smoke[:, DY] = -0.9
        flame = copies(1, hearth, sprite_number("flame"), 1.1)
        return np.concatenate([huts, flame, smoke]) if lit else huts


def pitch_camps(game: Game, sprites: KindSprites) -> list[Camp]:
    """A clan with no room for a hut has no camp."""
    roomy = np.roll(with_room(bare_cells(game, sprites), 5, 3), 1, axis=0)  # more lies behind
    camps = []
    for number, clan in enumerate(game.state.life.clans):
        for fire in _sites((int(clan.camp_x), int(clan.camp_y)), FIRE_SITES, roomy)[:1]:
            huts: list[XY] = []
            for site in _sites(fire, HUT_SITES, roomy):
                if all(math.dist(site, hut) >= HUT_GAP for hut in huts):
                    huts.append(site)
            if huts:
                camps.append(Camp(number, fire, huts[: len(HUT_SCALES)]))
    return camps


def bare_cells(game: Game, sprites: KindSprites) -> Array:
    world = game.state.life.world
    return np.asarray(~(sprites.shown | world.kinds["blocks"])[world.cells["lasting"]])


def trodden_earth(camps: list[Camp], shape: tuple[int, ...], margin: int) -> Array:
    """[y, x]: about how many cells into a camp's yard, on a grid with a margin."""
    earth = np.full(shape, -3, np.float32)
    down, across = np.ogrid[-margin : margin + 1, -margin : margin + 1]
    yard = YARD[1] * (1 - np.hypot(across / YARD[0], (down + 0.6) / YARD[1]))
    for x, y in (camp.fire for camp in camps):
        around = earth[y : y + 2 * margin + 1, x : x + 2 * margin + 1]
        np.maximum(around, yard, out=around)
    return earth


def _sites(centre: XY, offsets: tuple[XY, ...], free: Array) -> list[XY]:
    height, width = free.shape
    cells = ((centre[0] + dx, centre[1] + dy) for dx, dy in offsets)
    return [(x, y) for x, y in cells if 0 <= x < width and 0 <= y < height and free[y, x]]


class Detours:
    """The game knows no huts or fires, so beings who cross one are drawn going round it."""

    def __init__(self, camps: list[Camp], shape: tuple[int, ...]) -> None:
        obstacles = [(camp.fire, FIRE) for camp in camps] + [
            (hut, (scale * HUT[0], scale * HUT[1]))
            for camp in camps
            for hut, scale in zip(camp.huts, HUT_SCALES, strict=False)
        ]
        self._middles = np.reshape([cell for cell, _ in obstacles], (-1, 2)) + MIDDLE
        self._radii = np.reshape([radii for _, radii in obstacles], (-1, 2))
        self._near = np.zeros(shape, bool)
        for (x, y), _ in obstacles:
            self._near[max(0, y - REACH) : y + REACH + 1, max(0, x - REACH) : x + REACH + 1] = True

    def steer(self, figures: Array) -> None:
        """Move each figure that is inside an ellipse straight out to its rim."""
        near = self._near[figures[:, CELL_Y].astype(int), figures[:, CELL_X].astype(int)]
        if near.any():
            places = figures[near, PLACE]
            nearest = nearest_of(self._middles, places)
            middles = self._middles[nearest]
            offsets = places - middles + (0, 1e-4)  # so that the very middle has a way out
            depths = np.hypot(*(offsets / self._radii[nearest]).T)
            figures[near, PLACE] += offsets * np.maximum(1 / depths - 1, 0)[:, None]
