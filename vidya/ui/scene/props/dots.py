"""A very wide view, in which each thing and animal is a dot of its own colour."""

import numpy as np
from arcade.gl import Context

from vidya.game.fauna import herd_of
from vidya.game.game import Game
from vidya.ui.paint.box import Box
from vidya.ui.paint.quads import texture_of, write_patch
from vidya.ui.scene.ground.landscape import Landscape
from vidya.ui.scene.ground.shader_pass import ShaderPass
from vidya.ui.scene.props.scenery import Cells
from vidya.ui.scene.sprites.by_kind import VARIANTS
from vidya.ui.scene.sprites.sheet import colour_of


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
