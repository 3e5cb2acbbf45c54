"""Drawing figures."""

from functools import cache, cached_property

import numpy as np
from arcade.gl import Context

from vidya.core.records import Array
from vidya.ui.art import UNITS_PER_CELL
from vidya.ui.paint.box import Box
from vidya.ui.paint.quads import Quads, clear_texture, texture_of, write_patch
from vidya.ui.scene.sprites.figures import COLUMNS, DRAWN, SPRITE
from vidya.ui.scene.sprites.sheet import MIPMAPS, PIXELS_PER_UNIT, Sheet, image_of, sprite_sheet

FINER = 2  # times the usual resolution, for a close view on a dense screen
USUAL_SHARPNESS = PIXELS_PER_UNIT * UNITS_PER_CELL  # pixels to a cell
FINE_TILES_A_DRAW = 2  # so that a frame is never held up for long


class Atlas:
    """The sheet as a texture, to which each sprite is added when it is first drawn."""

    def __init__(self, ctx: Context, sheet: Sheet, pixels_per_unit: int, mipmaps: int) -> None:
        self._tiles, self._scale, self._mipmaps = sheet.tiles, pixels_per_unit, mipmaps
        self._missing = np.ones(len(sheet.tiles), bool)
        width, height = (pixels_per_unit * side for side in sheet.size)
        self.texture = clear_texture(ctx, (width, height))
        if mipmaps:
            self.texture.build_mipmaps(max_level=mipmaps)
            self.texture.filter = ctx.LINEAR_MIPMAP_NEAREST, ctx.LINEAR

    def stock(self, sprites: Array, most: int | None = None) -> bool:
        """Add the sprites that it lacks, or `most` of them. Returns whether it has them all."""
        lacking = set(sprites[self._missing.take(sprites)].tolist())
        for sprite in sorted(lacking)[:most]:
            tile, self._missing[sprite] = self._tiles[sprite], False
            image = image_of(tile, self._scale)
            for level in range(self._mipmaps + 1):
                left, top = (self._scale * edge >> level for edge in tile.corner)
                write_patch(self.texture, left, top, np.asarray(image.reduce(2**level)), level)
        return most is None or len(lacking) <= most


class Painter:
    def __init__(self, ctx: Context, sheet: Sheet) -> None:
        self._ctx, self._sheet = ctx, sheet
        self._quads = Quads(ctx, "figures", COLUMNS)
        self._quads.program["frames"] = 1
        self._frames = texture_of(ctx, sheet.frames)
        self._usual = Atlas(ctx, sheet, PIXELS_PER_UNIT, MIPMAPS)
        self._close = False

    @cached_property
    def _fine(self) -> Atlas:
        return Atlas(self._ctx, self._sheet, FINER * PIXELS_PER_UNIT, mipmaps=0)

    def begin(self, view: Box, sharpness: float, seconds: float, light: Array, wind: bool) -> None:
        """`sharpness` is pixels to a cell."""
        program = self._quads.program
        program["view"], program["time"], program["light"] = view, seconds, light.tolist()
        program["reduction"], program["breeze"] = USUAL_SHARPNESS / sharpness, float(wind)
        self._close = sharpness > USUAL_SHARPNESS

    def draw(self, figures: Array) -> None:
        if len(figures) == 0:
            return
        sprites = figures[:, SPRITE].astype(int)
        if self._close and self._fine.stock(sprites, FINE_TILES_A_DRAW):
            self._fine.texture.use(0)
        else:
            self._usual.stock(sprites)
            self._usual.texture.use(0)
        self._frames.use(1)
        self._quads.draw(figures[:, DRAWN])


@cache
def painter_for(ctx: Context) -> Painter:
    """All scenes share one, so that a new scene need not fill an atlas again."""
    return Painter(ctx, sprite_sheet())
