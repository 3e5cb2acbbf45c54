"""The look of a world's ground, made once and patched by `reshaping`. Making it needs no window."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from vidya.core.records import Array
from vidya.game.commands import Stroke
from vidya.game.game import Game
from vidya.scenario.brushes import Group
from vidya.ui.scene.ground.camps import pitch_camps, trodden_earth
from vidya.ui.scene.ground.coast import (
    bluff_layer,
    coast_of,
    crag_fields,
    crags_among,
    hearts_of,
    highland_behind,
    islets_of,
    surrounded,
)
from vidya.ui.scene.ground.decorations import Decorations
from vidya.ui.scene.ground.fields import (
    MARGIN,
    Layer,
    blurred,
    detail_for,
    enlarged,
    inner,
)
from vidya.ui.scene.land_looks import land_look
from vidya.ui.scene.sprites.ids import VARIANTS, KindSprites
from vidya.ui.scene.sprites.sheet import sprite_sheet
from vidya.ui.theme import rgb
from vidya.world.grids import dilated
from vidya.world.terrain import Ground, noise

SEA_BANDS = {"shallows": 0, "shoal": 0.8, "sea": 1.8, "deep": 3.8, "abyss": 7}  # as in sea.frag
MUD = rgb(0xC49E72)  # as in bed.frag


class Sources(NamedTuple):
    """The grids that a landscape is shaped from. They have the margin."""

    ground: Array
    islets: Array
    ripples: Array
    drifts: Array
    moods: Array
    crags: Array
    woods: Array
    earth: Array


class Landscape:
    def __init__(self, game: Game) -> None:
        rng = np.random.default_rng(game.seed)
        self.ground, self.edition = game.ground, 0  # which counts the changes of ground
        self.look = land_look(game.scenario.world.climate)
        self.lake_cells = (game.ground == Ground.LAKE.value).nonzero()
        self.kind_sprites = KindSprites(game.scenario)
        self.sheet = sprite_sheet()
        self.camps = pitch_camps(game, self.kind_sprites)
        shape = tuple(side + 2 * MARGIN for side in game.ground.shape)
        self.detail = detail_for(shape)
        ripples, drifts, moods = (noise(rng, shape, scale) for scale in (0.75, 2.6, 6))
        ground = surrounded(game.ground, drifts)
        self.lasting = lasting = game.state.life.world.cells["lasting"].copy()
        self.crags = crags_among(np.pad(self.kind_sprites.rocky[lasting], MARGIN))
        self.cliffs = Layer.over(crag_fields(self.crags, self.detail), self.crags)
        native = _unpainted(game)  # painted things shape no ground, so any day can be shown on it
        rocks, woods = (
            np.pad(sort[lasting] & native, MARGIN)
            for sort in (self.kind_sprites.rocky, self.kind_sprites.wooded)
        )
        earth = trodden_earth(self.camps, shape, MARGIN) + 0.13 * ripples
        self.sources = Sources(
            ground, islets_of(ground), ripples, drifts, moods, crags_among(rocks), woods, earth
        )
        world = game.scenario.world
        self._invents_meadows = bool(world.map) and not world.ground
        heights = self.shape(self.sources, rng, deserted=not world.map)  # a map may people islets

        stands = inner(noise(rng, shape, 3.5) + 2 * heights)
        mixed = 1.15 * stands + 1.35 * rng.standard_normal(stands.shape) + VARIANTS / 2
        self.variants = np.clip(mixed, 0, VARIANTS - 1).astype(np.int8)

    def shape(self, sources: Sources, rng: np.random.Generator, deserted: bool) -> Array:
        """Make all that follows from the ground, and return the land's heights."""
        ground, islets, ripples, drifts, moods, crags, woods, earth = sources
        self.coast = coast = coast_of(ground, islets, ripples, drifts, moods)
        shade = np.minimum(4 * blurred(woods, 1.3), 0.9)
        meadows = (ground == Ground.MEADOW) | (moods > 0.7) & self._invents_meadows
        self.openness = 0.75 * blurred(meadows, 1.1) - shade + 0.19 * drifts + 0.085 * ripples
        heights = highland_behind(crags) + blurred(coast.bluff, 1.4)
        highland = heights * (1 + 0.12 * drifts + 0.05 * ripples) - np.clip(coast.sea - 2, 0, 3)
        self._bake(coast.sand, self.openness, earth, highland)
        self.hearts = hearts_of(coast.lake + 0.01 * ripples)
        self.lake_hearts = inner(self.hearts)
        self.decorations = Decorations(
            self.look, coast, self.openness, earth < 0, islets & deserted, rng
        )
        return np.asarray(heights)

    def _bake(self, *land_fields: Array) -> None:
        coast, detail = self.coast, self.detail
        self.land = Layer.of([enlarged(field, detail) for field in land_fields], coast.brink < 0)
        waters = [enlarged(field, detail) for field in (coast.sea, coast.lake)]
        self.sea = Layer.of(waters, (coast.sea > -0.4) & (coast.sea < SEA_BANDS["abyss"]))
        self.lakes = Layer.over(self.sea.fields, coast.lake > 0)
        self.bluffs = bluff_layer(coast, detail)

    def chart(self, width: int, height: int, dried: bytes = b"", edition: int = 0) -> Image.Image:
        """The whole world as a small picture. `dried` has a truth for each of `lake_cells`.

        `edition` only keeps a cache of pictures from giving one of an earlier ground.
        """
        step = max(1, len(self.ground) // (2 * height))  # a vast world is only sampled
        grids = self.coast.sea, self.coast.lake, self.coast.sand, self.openness, self.crags
        sea, lake, sand, openness, crags = (inner(grid)[::step, ::step] for grid in grids)
        colours, named = np.empty((*sea.shape, 4), np.uint8), self.look.colours
        for colour, where in (
            (named["grass"], sand <= 0),
            (named["chart_meadow"], openness > 0.45),
            (named["chart_wood"], openness < -0.6),
            (named["chart_crag"], crags),
            (named["sand"], sand > 0),
            (named["shoal"], lake > 0),
            (MUD, (lake > 0) & self._beds(dried)[::step, ::step]),
            *((named[band], sea > depth) for band, depth in SEA_BANDS.items()),
        ):
            colours[where] = np.multiply(colour, 255)
        return Image.fromarray(colours).resize((width, height), Image.Resampling.LANCZOS)

    def _beds(self, dried: bytes) -> Array:
        """The dry cells, and the fringe that their lakes are drawn with."""
        beds = np.zeros(self.ground.shape, bool)
        beds[self.lake_cells] = np.frombuffer(dried, bool) if dried else False
        fringe = dilated(beds) & (self.ground != Ground.LAKE.value)
        return np.asarray(beds | fringe)


def _unpainted(game: Game) -> Array:
    height, width = game.ground.shape
    cells = np.ones((height, width), bool)
    things = {brush.name for brush in game.brushes if brush.group in (Group.THINGS, None)}
    for command in game.commands:
        if isinstance(command, Stroke) and command.brush in things:
            x, y = command.cell
            cells[y % height, x % width] = False  # a save's log is not audited
    return cells
