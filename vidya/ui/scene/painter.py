"""Drawing figures."""

import numpy as np
from arcade.gl import Context, Texture2D

from vidya.core.records import Array
from vidya.ui.art import UNITS_PER_CELL
from vidya.ui.paint.box import Box
from vidya.ui.paint.quads import Quads
from vidya.ui.scene.figures import COLUMNS, DRAWN
from vidya.ui.scene.sheet import MIPMAPS, PIXELS_PER_UNIT, Sheet
from vidya.ui.scene.textures import texture_of, write_patch

FINER = 2  # times the sheet's resolution, for a close view on a dense screen
FINE_SHARPNESS = PIXELS_PER_UNIT * UNITS_PER_CELL  # pixels to a cell, from which that is needed
TILES_A_FRAME = 2


class Painter:
    def __init__(self, ctx: Context, sheet: Sheet) -> None:
        self._ctx, self._sheet = ctx, sheet
        self._quads = Quads(ctx, "figures", COLUMNS)
        self._quads.program["frames"] = 1
        self._frames = texture_of(ctx, sheet.frames)
        self._coarse = self._texture = texture_of(ctx, np.asarray(sheet.image))
        self._coarse.build_mipmaps(max_level=MIPMAPS)
        self._coarse.filter = ctx.LINEAR_MIPMAP_NEAREST, ctx.LINEAR
        self._fine: Texture2D | None = None
        self._unrefined = list(sheet.tiles)

    def begin(self, view: Box, sharpness: float, seconds: float, light: Array) -> None:
        """`sharpness` is pixels to a cell."""
        program = self._quads.program
        program["view"], program["time"], program["light"] = view, seconds, light.tolist()
        program["reduction"] = FINE_SHARPNESS / sharpness
        self._texture = self._refined() if sharpness > FINE_SHARPNESS else self._coarse

    def draw(self, figures: Array) -> None:
        if len(figures):
            self._texture.use(0)
            self._frames.use(1)
            self._quads.draw(figures[:, DRAWN])

    def _refined(self) -> Texture2D:
        """Add a little to the finer sheet, and return it once it is whole."""
        if self._fine is None:
            width, height = self._sheet.image.size
            blank = np.zeros((FINER * height, FINER * width, 4), np.uint8)
            self._fine = texture_of(self._ctx, blank)
        scale = FINER * PIXELS_PER_UNIT
        for tile in self._unrefined[:TILES_A_FRAME]:
            x, y = tile.corner
            write_patch(self._fine, scale * x, scale * y, np.asarray(tile.image(scale)))
        del self._unrefined[:TILES_A_FRAME]
        return self._coarse if self._unrefined else self._fine
