"""Everything about a world's look that never changes. Making it needs no window."""

import numpy as np
from PIL import Image
from scipy import ndimage

from vidya.core.records import Array
from vidya.game.game import Game
from vidya.ui.scene.fields import bake_fields
from vidya.ui.scene.figures import NO_FIGURES, SCALE, figures_on
from vidya.ui.scene.sheet import sprite_number, sprite_sheet
from vidya.ui.scene.wardrobe import NO_SPRITE, VARIANTS, Wardrobe
from vidya.ui.theme import costume_of
from vidya.world.terrain import Ground, noise

HUT_SITES = ((-3, -1), (0, -3), (3, -1), (-2, -3), (2, -3), (-4, 1), (4, 1))  # from the camp
HUTS = 3
CLEARING_SCALE = 3.2
CHART_COLOURS = {
    Ground.SEA: (34, 141, 182),
    Ground.LAKE: (79, 200, 206),
    Ground.SAND: (246, 226, 172),
    Ground.GRASS: (147, 199, 94),
    Ground.MEADOW: (183, 216, 112),
    Ground.FOREST: (63, 143, 85),
}


class Landscape:
    def __init__(self, game: Game) -> None:
        rng = np.random.default_rng(game.seed)
        self.ground = game.ground
        self.wardrobe = Wardrobe(game.scenario)
        self.sheet = sprite_sheet()
        self.fields = bake_fields(game.ground, rng)
        patches = noise(rng, game.ground.shape, 3) + 0.6 * rng.standard_normal(game.ground.shape)
        self.variants = np.clip(2 * patches + VARIANTS / 2, 0, VARIANTS - 1).astype(np.int8)
        self.trimmings = _scatter_trimmings(game.ground, rng)
        self.clearings, self.camps = _pitch_camps(game, self.wardrobe)

    def chart(self, width: int, height: int) -> Image.Image:
        """The whole world as a small picture."""
        colours = np.array([CHART_COLOURS[ground] for ground in Ground], np.uint8)[self.ground]
        sea = self.ground == Ground.SEA
        colours[sea & ndimage.binary_dilation(~sea, iterations=3)] = CHART_COLOURS[Ground.LAKE]
        image = Image.fromarray(colours).convert("RGBA")
        return image.resize((width, height), Image.Resampling.BICUBIC)


def _scatter_trimmings(ground: Array, rng: np.random.Generator) -> Array:
    """[y, x]: the sprite of a tuft, a flower or the like, or NO_SPRITE."""
    green = ground >= Ground.GRASS
    blooming = green & (ground != Ground.FOREST) & (noise(rng, ground.shape, 1.5) > 1.3)
    trimmings = np.full(ground.shape, NO_SPRITE, np.int16)
    for sprite, where, share in (
        ("tuft", green, 0.2),
        ("flowers", blooming, 0.35),
        ("flowers-pink", blooming, 0.12),
        ("reeds", green & ndimage.binary_dilation(ground == Ground.LAKE), 0.2),
        ("wave", ndimage.binary_erosion(ground == Ground.SEA, iterations=2), 0.035),
    ):
        trimmings[where & (rng.random(ground.shape) < share)] = sprite_number(sprite)
    return trimmings


def _pitch_camps(game: Game, wardrobe: Wardrobe) -> tuple[Array, Array]:
    """Figures for each camp's bare earth, and for its fire and huts. They hide nothing real."""
    world = game.state.life.world
    bare = ~(wardrobe.shown | world.kinds["blocks"])[world.cells["lasting"]]
    roomy = ndimage.minimum_filter(bare, 3, mode="constant")
    height, width = bare.shape
    clearings, camps = [NO_FIGURES], [NO_FIGURES]
    for number, clan in enumerate(game.state.life.clans):
        x, y = int(clan.camp_x), int(clan.camp_y)
        huts: list[tuple[int, int]] = []
        for hut_x, hut_y in np.add(HUT_SITES, (x, y)).tolist():
            free = 0 <= hut_x < width and 0 <= hut_y < height and roomy[hut_y, hut_x]
            if free and all(abs(hut_x - at_x) + abs(hut_y - at_y) > 2 for at_x, at_y in huts):
                huts.append((hut_x, hut_y))
        if huts:
            hut = sprite_number(f"hut-{costume_of(number).name}")
            cell_x, cell_y = np.array([(x, y), *huts[:HUTS]]).T
            sprites = [sprite_number("fire")] + [hut] * len(cell_x[1:])
            camps.append(figures_on(cell_x, cell_y, sprites))
            clearings.append(figures_on(cell_x[:1], cell_y[:1], sprite_number("clearing")))
            clearings[-1][:, SCALE] = CLEARING_SCALE
    return np.concatenate(clearings), np.concatenate(camps)
