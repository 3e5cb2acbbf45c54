"""Drawing the ground, layer by layer."""

from typing import Any

import numpy as np
from arcade.gl import Context, Texture2D

from vidya.core.records import Array
from vidya.ui.paint.box import Box
from vidya.ui.paint.quads import Quads
from vidya.ui.play.camera import Region
from vidya.ui.scene.crags import REACH, crag_fields
from vidya.ui.scene.fields import MARGIN, Layer, plots_over
from vidya.ui.scene.landscape import Landscape
from vidya.ui.scene.textures import texture_of, write_patch
from vidya.ui.theme import WATERS


class Coat:
    """One shader of the ground, with the fields and plots of its layer."""

    def __init__(self, ctx: Context, shader: str, fields: Texture2D, plots: Array) -> None:
        self.fields, self.plots = fields, plots
        self._quads = Quads(ctx, shader, {"plot": 4}, vertex="ground")

    def set(self, **uniforms: Any) -> None:
        """A shader is told only what it uses."""
        for name, value in uniforms.items():
            self._quads.program.set_uniform_safe(name, value)

    def draw(self, view: Box, sharpness: float, blend: bool = True, **uniforms: Any) -> None:
        if len(self.plots):
            self.set(view=view, sharpness=sharpness, **uniforms)
            self.fields.use(0)
            self._quads.draw(self.plots, blend)


class Terrain:
    def __init__(self, ctx: Context, landscape: Landscape) -> None:
        self._ctx, self._landscape = ctx, landscape
        height, width = landscape.ground.shape
        self._wear = texture_of(ctx, np.zeros((height, width, 4), np.uint8))
        self._land = self._coat("land", landscape.land)
        self._sea = self._coat("sea", landscape.sea)
        self._lakes = self._coat("lake", landscape.lakes, self._sea.fields)
        self._bluffs = self._coat("cliff", landscape.bluffs)
        self._cliffs = self._coat("cliff", landscape.cliffs)

    def _coat(self, shader: str, layer: Layer, fields: Texture2D | None = None) -> Coat:
        coat = Coat(self._ctx, shader, fields or texture_of(self._ctx, layer.fields), layer.plots)
        height, width = self._landscape.ground.shape
        across, down = width + 2 * MARGIN, height + 2 * MARGIN
        coat.set(extent=(-MARGIN, -MARGIN, across, down), texel=(1 / across, 1 / down))
        coat.set(world=(width, height), wear=1, abyss=WATERS[-1][:3])
        return coat

    def wear(self, region: Region, wear: Array) -> None:
        write_patch(self._wear, region.columns.start, region.rows.start, wear)

    def recut(self, crags: Array, changed: Array) -> None:
        """Shape the cliffs anew around the changed cells. Both masks have the margin."""
        (top, left), (bottom, right) = (edge(np.argwhere(changed), 0) for edge in (np.min, np.max))
        detail, around = self._landscape.detail, 2 * REACH
        window = crags[top - around : bottom + around, left - around : right + around]
        trim = slice(detail * REACH, -detail * REACH)
        fields = crag_fields(window, detail)[trim, trim]
        write_patch(self._cliffs.fields, detail * (left - REACH), detail * (top - REACH), fields)
        self._cliffs.plots = plots_over(crags)

    def draw_flats(self, view: Box, sharpness: float, seconds: float, weathering: Array) -> None:
        """`sharpness` is pixels to a cell."""
        self._ctx.active_framebuffer.clear(color_normalized=WATERS[-1])
        self._wear.use(1)
        self._land.draw(view, sharpness, blend=False, weathering=weathering.tolist())
        self._sea.draw(view, sharpness, time=seconds)
        self._lakes.draw(view, sharpness, time=seconds)

    def draw_cliffs(self, view: Box, sharpness: float) -> None:
        self._bluffs.draw(view, sharpness)
        self._cliffs.draw(view, sharpness)
