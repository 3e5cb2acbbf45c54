"""An island as the sea chart shows it: its real coast and ground, with a few of its own trees."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from vidya.beings.state import PLAYER
from vidya.core.records import Array
from vidya.game.game import Game
from vidya.ui import art, theme
from vidya.ui.scene.ground.landscape import Landscape
from vidya.ui.scene.sprites.ids import SPRITE_NAMES
from vidya.world.grids import blurred, distances_to
from vidya.world.terrain import Ground

MARGIN = 0.07  # of the map's side, for the shallows
COAST = 0.014  # of the side: so far out, the sea is the land's own
SHALLOWS = ((0.07, 0.13), (0.042, 0.3))  # how far out each band reaches, and its opacity
SOFTNESS = 0.007  # of the side
OVERSAMPLING = 2
TREE_SIDE, HUT_SIDE = 0.085, 0.115
TREE_GAP, CAMP_GAP = 0.062, 0.1
MOST_TREES = 46


class Figure(NamedTuple):
    """Lengths are shares of the picture's side."""

    y: float
    x: float
    sprite: str
    side: float


class IslandPicture:
    def __init__(self, game: Game) -> None:
        landscape, side = Landscape(game), max(game.ground.shape)
        height, width = game.ground.shape
        whole = round(side * (1 + 2 * MARGIN))
        top, left = (whole - height) // 2, (whole - width) // 2
        padding = (top, whole - height - top), (left, whole - width - left)
        colours = np.asarray(landscape.chart(width, height)).view(np.uint32)[..., 0]
        colours = np.pad(colours, padding, mode="edge")
        self._palette, ground = np.unique(colours, return_inverse=True)
        self._ground = ground.reshape(whole, whole)
        sea = np.pad(game.ground == Ground.SEA.value, padding, constant_values=True)
        self._offing = blurred(distances_to(~sea, whole) / whole, 1.2, "symmetric")
        x, y = game.clans()[PLAYER].camp
        camp = Figure((y + top) / whole, (x + left) / whole, "hut", HUT_SIDE)
        trees = [
            Figure((y + top) / whole, (x + left) / whole, sprite, TREE_SIDE)
            for y, x, sprite in _scenery_of(landscape, game.seed)
        ]
        self._figures = sorted(_spaced(camp, trees))

    def image(self, side: int, flatness: float = 1) -> Image.Image:
        """A `flatness` under 1 shows it from the sea, with its figures still upright."""
        size = side, round(side * flatness)
        fine = OVERSAMPLING * size[0], OVERSAMPLING * size[1]
        image = Image.fromarray(self._pixels(fine)).resize(size, Image.Resampling.LANCZOS)
        headroom = round(side * HUT_SIDE) * (flatness < 1)
        whole = Image.new("RGBA", (size[0], size[1] + 2 * headroom))
        whole.paste(image, (0, headroom))
        icons = {
            (name, share): art.icon_image(name, max(1, round(side * share)))
            for name, share in {(each.sprite, each.side) for each in self._figures}
        }
        for figure in self._figures:
            icon = icons[figure.sprite, figure.side]
            x, y = figure.x * size[0] - icon.width / 2, figure.y * size[1] - 0.85 * icon.height
            whole.alpha_composite(icon, (max(0, round(x)), max(0, round(y) + headroom)))
        return whole

    def _pixels(self, size: tuple[int, int]) -> Array:
        """Each pixel takes the colour that is commonest around it, so edges are smooth curves."""
        sigma = SOFTNESS * len(self._ground)
        shares = [
            _enlarged(blurred(1.0 * (self._ground == colour), sigma, "symmetric"), size)
            for colour in range(len(self._palette))
        ]
        pixels = self._palette[np.argmax(shares, axis=0)][..., None].view(np.uint8)
        offing = _enlarged(self._offing, size)
        pixels[offing > COAST] = np.multiply(theme.faded(theme.WATERS[0], 0), 255)
        for reach, opacity in SHALLOWS:
            pixels[(offing > COAST) & (offing < reach), 3] = 255 * opacity
        return np.asarray(pixels)


def _enlarged(field: Array, size: tuple[int, int]) -> Array:
    image = Image.fromarray(field.astype(np.float32))
    return np.asarray(image.resize(size, Image.Resampling.BILINEAR))


def _scenery_of(landscape: Landscape, seed: int) -> list[tuple[int, int, str]]:
    """The y, x and sprite of a sample of the tall things."""
    sprites, kinds = landscape.kind_sprites, landscape.lasting
    cells = np.random.default_rng(seed).permutation(np.argwhere(sprites.wooded[kinds]))
    return [
        (y, x, SPRITE_NAMES[sprites.things[kinds[y, x], landscape.variants[y, x]]])
        for y, x in cells[: 6 * MOST_TREES].tolist()
    ]


def _spaced(camp: Figure, trees: list[Figure]) -> list[Figure]:
    kept = [camp]
    for tree in trees:
        gaps = [np.hypot(tree.x - other.x, tree.y - other.y) for other in kept]
        if gaps[0] > CAMP_GAP and min(gaps) > TREE_GAP and len(kept) <= MOST_TREES:
            kept.append(tree)
    return kept
