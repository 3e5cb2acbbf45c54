"""Tufts, flowers, reeds and the life of the sea: small things that mean nothing to the game."""

import numpy as np

from vidya.core.records import Array
from vidya.ui.paint.box import Box
from vidya.ui.scene.ground.coast import Coast
from vidya.ui.scene.ground.fields import FARTHEST, MARGIN
from vidya.ui.scene.land_looks import Decoration, LandLook
from vidya.ui.scene.sprites.figures import PLACE, SCALE, SPRITE, figures_where
from vidya.ui.scene.sprites.ids import NO_SPRITE, SPRITE_NAMES, sprite_number
from vidya.world.grids import highest_near
from vidya.world.mending import Area
from vidya.world.terrain import noise

OFFING = 48  # cells beyond each edge of the map in which the sea has life
STRAY = 4  # cells that one may wander from its own
STUBBLE = sprite_number("stubble")
BEACH_REACH = 4.5  # cells from the sea
_IS_GRASS = np.char.startswith(SPRITE_NAMES, "tuft")

Habitats = dict[str, Array]  # masks, by the names that the lands' files use


class Decorations:
    def __init__(
        self,
        look: LandLook,
        coast: Coast,
        openness: Array,
        unpaved: Array,
        deserted: Array,
        rng: np.random.Generator,
    ) -> None:
        """The grids have the margin. Nothing grows outside `unpaved`, and trees only where it is
        `deserted`, since they are in nobody's way there.
        """
        inshore = _scatter(look.on_land, _on_land(coast, openness, unpaved, deserted, rng), rng)
        sea = np.pad(coast.sea, OFFING - MARGIN, constant_values=FARTHEST)
        self._sprites = np.maximum(
            np.pad(inshore, OFFING - MARGIN, constant_values=NO_SPRITE),
            _scatter(look.at_sea, _at_sea(sea, rng), rng),
        )

    def take(self, part: "Decorations", area: Area, where: Array) -> None:
        """Copy some cells from the decorations of one area. All three have the margin."""
        inset = slice(OFFING - MARGIN, MARGIN - OFFING)
        self._sprites[inset, inset][area.slices][where] = part._sprites[inset, inset][where]

    def figures_in(self, view: Box) -> Array:
        left, top = (max(0, int(edge) + OFFING - STRAY) for edge in (view.left, view.top))
        right, bottom = (max(0, int(edge) + OFFING + STRAY) for edge in (view.right, view.bottom))
        sprites = self._sprites[top:bottom, left:right]
        there = sprites != NO_SPRITE
        figures, chance = figures_where(there, left - OFFING, top - OFFING, sprites[there])
        figures[:, PLACE] += 0.8 * (chance[:, :2] - 0.5)
        figures[:, SCALE] = 0.9 + 0.35 * chance[:, 2]
        return figures


def worn(decorations: Array, spent: Array) -> Array:
    """Where a cell is `spent`, grass is cropped to stubble and the rest is gone."""
    cropped = spent & _IS_GRASS.take(decorations[:, SPRITE].astype(int))
    left = decorations[~spent | cropped]
    left[cropped[~spent | cropped], SPRITE] = STUBBLE
    return np.asarray(left)


def _on_land(
    coast: Coast, openness: Array, unpaved: Array, deserted: Array, rng: np.random.Generator
) -> Habitats:
    grass, sand = (
        (np.maximum(coast.sand, coast.sea) < -0.7) & unpaved,
        (coast.sand > 0.5) & (np.maximum(coast.brink, coast.lake) < -0.7),
    )
    beds, hues = noise(rng, grass.shape, 1.3), noise(rng, grass.shape, 4)
    blooming = grass & (openness > -0.45) & (beds > 1.8)
    return {
        "grass": grass,
        "rough": grass & (openness < 0.5),
        "meadow": grass & (openness > 0.5),
        "shade": grass & (openness < -0.6),
        "beds": blooming,
        "common_beds": blooming & (hues > 0.2),
        "other_beds": blooming & (hues <= 0.2) & (hues > -1.2),
        "rare_beds": blooming & (hues <= -1.2),
        "beach": sand & (coast.brink > -BEACH_REACH),
        "inland_sand": sand & (coast.brink <= -BEACH_REACH) & unpaved,
        "bank": (abs(coast.lake + 0.15) < 0.5) & (beds > -0.6),
        "lake": coast.lake > 1,
        "shallows": (coast.lake > 0.8) & (coast.lake < 2.5) & (beds > -0.5),
        "islets": _spaced(deserted & (coast.brink < -1.2), rng, 3),
    }


def _at_sea(sea: Array, rng: np.random.Generator) -> Habitats:
    flocks = highest_near(rng.random(sea.shape) < 0.001, 5)
    return {
        "sea": sea > 1.5,
        "offshore": sea > 2.6,
        "lanes": ~highest_near(sea <= 2.4, (1, 9)),
        "reefs": _spaced((sea > 2) & (sea < 3.4), rng, 5),
        "flocks": flocks & (sea > 4),
    }


def _spaced(among: Array, rng: np.random.Generator, side: int) -> Array:
    """Some cells of a mask, each alone in the square of that side around it."""
    chance = rng.random(among.shape, np.float32) * among
    return np.asarray(among & (chance == highest_near(chance, side)))


def _scatter(decorations: list[Decoration], habitats: Habitats, rng: np.random.Generator) -> Array:
    """[y, x]: a sprite or NO_SPRITE. Later decorations win."""
    sprites = np.full(next(iter(habitats.values())).shape, NO_SPRITE, np.int16)
    for name, habitat, share in decorations:
        cells = np.flatnonzero(habitats[habitat])
        sprites.flat[cells[rng.random(len(cells)) < share]] = sprite_number(name)
    return sprites
