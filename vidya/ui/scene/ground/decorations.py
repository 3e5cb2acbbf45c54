"""Tufts, flowers, reeds and the life of the sea: small things that mean nothing to the game."""

import numpy as np
from scipy import ndimage

from vidya.core.records import Array
from vidya.ui.paint.box import Box
from vidya.ui.scene.ground.coast import Coast
from vidya.ui.scene.ground.fields import FARTHEST, MARGIN
from vidya.ui.scene.sprites.figures import PLACE, SCALE, SPRITE, figures_where
from vidya.ui.scene.sprites.ids import NO_SPRITE, sprite_number, sprite_numbers
from vidya.world.mending import Area
from vidya.world.terrain import noise

OFFING = 48  # cells beyond each edge of the map in which the sea has life
STRAY = 4  # cells that one may wander from its own
STUBBLE = sprite_number("stubble")
_GRASSES = sprite_numbers(("tuft", "tuft-pale"))


class Decorations:
    def __init__(
        self,
        coast: Coast,
        openness: Array,
        unpaved: Array,
        deserted: Array,
        rng: np.random.Generator,
    ) -> None:
        """The grids have the margin. Nothing grows outside `unpaved`, and palms only where it is
        `deserted`, since they are in nobody's way there.
        """
        inshore = _scatter(_on_land(coast, openness, unpaved, deserted, rng), openness.shape, rng)
        sea = np.pad(coast.sea, OFFING - MARGIN, constant_values=FARTHEST)
        self._sprites = np.maximum(
            np.pad(inshore, OFFING - MARGIN, constant_values=NO_SPRITE),
            _scatter(_at_sea(sea, rng), sea.shape, rng),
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
    sprites = decorations[:, SPRITE]
    cropped = spent & ((sprites == _GRASSES[0]) | (sprites == _GRASSES[1]))
    left = decorations[~spent | cropped]
    left[cropped[~spent | cropped], SPRITE] = STUBBLE
    return np.asarray(left)


Habitats = list[tuple[str, Array, float]]  # a sprite, where it may be, and on what share of that


def _on_land(
    coast: Coast, openness: Array, unpaved: Array, deserted: Array, rng: np.random.Generator
) -> Habitats:
    green, beach = (
        (np.maximum(coast.sand, coast.sea) < -0.7) & unpaved,
        (coast.sand > 0.5) & (np.maximum(coast.brink, coast.lake) < -0.7),
    )
    beds, hues = noise(rng, green.shape, 1.3), noise(rng, green.shape, 4)
    blooming = green & (openness > -0.45) & (beds > 1.8)
    margins = (coast.lake > 0.8) & (coast.lake < 2.5) & (beds > -0.5)
    return [
        ("tuft", green, 0.2),
        ("tuft-pale", green & (openness < 0.5), 0.09),
        ("fern", green & (openness < -0.6), 0.22),
        ("flowers", blooming & (hues > 0.2), 0.62),
        ("flowers-pink", blooming & (hues <= 0.2) & (hues > -1.2), 0.62),
        ("flowers-blue", blooming & (hues <= -1.2), 0.62),
        ("butterfly", blooming, 0.035),
        ("pebbles", beach, 0.2),
        ("shell", beach, 0.025),
        ("starfish", beach, 0.012),
        ("reeds", (abs(coast.lake + 0.15) < 0.5) & (beds > -0.6), 0.2),
        ("sparkle", coast.lake > 1, 0.06),
        ("lily-pad", margins, 0.17),
        ("lily", margins, 0.1),
        ("palm", _spaced(deserted & (coast.brink < -1.2), rng, 3), 0.8),
    ]


def _at_sea(sea: Array, rng: np.random.Generator) -> Habitats:
    flocks = ndimage.maximum_filter(rng.random(sea.shape) < 0.001, 5)
    return [
        ("wave", sea > 2.6, 0.03),
        ("sparkle", sea > 1.5, 0.008),
        ("fish", ndimage.minimum_filter1d(sea, 9, axis=1) > 2.4, 0.0028),
        ("sea-rock", _spaced((sea > 2) & (sea < 3.4), rng, 5), 0.06),
        ("gull", flocks & (sea > 4), 0.13),
    ]


def _spaced(among: Array, rng: np.random.Generator, side: int) -> Array:
    """Some cells of a mask, each alone in the square of that side around it."""
    chance = rng.random(among.shape, np.float32) * among
    return np.asarray(among & (chance == ndimage.maximum_filter(chance, side)))


def _scatter(habitats: Habitats, shape: tuple[int, ...], rng: np.random.Generator) -> Array:
    """[y, x]: a sprite or NO_SPRITE. Later habitats win."""
    sprites = np.full(shape, NO_SPRITE, np.int16)
    for name, where, share in habitats:
        cells = np.flatnonzero(where)
        sprites.flat[cells[rng.random(len(cells)) < share]] = sprite_number(name)
    return sprites
