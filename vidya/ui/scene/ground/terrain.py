"""Drawing the ground, layer by layer."""

import numpy as np
from arcade.gl import Context, Texture2D

from vidya.core.records import Array
from vidya.ui.paint.box import Box
from vidya.ui.paint.quads import texture_of, write_patch
from vidya.ui.play.camera import Region
from vidya.ui.scene.ground.coast import REACH, crag_fields
from vidya.ui.scene.ground.fields import MARGIN, Layer, plots_over
from vidya.ui.scene.ground.landscape import Landscape
from vidya.ui.scene.ground.shader_pass import LandCache, ShaderPass
from vidya.ui.theme import WATERS

GRAZED, DRY = 0, 1  # channels of the wear


class Terrain:
    def __init__(self, ctx: Context, landscape: Landscape) -> None:
        self._ctx, self._landscape = ctx, landscape
        height, width = landscape.ground.shape
        self._worn = np.zeros((height, width, 4), np.uint8)
        self._wear, self._any_dry = texture_of(ctx, self._worn), False
        self._land = LandCache(ctx, self._pass_for("land", landscape.land))
        self._sea = self._pass_for("sea", landscape.sea)
        self._lakes = self._pass_for("lake", landscape.lakes, self._sea.fields)
        self._beds = self._pass_for("bed", landscape.lakes, self._sea.fields)
        self._bluffs = self._pass_for("cliff", landscape.bluffs)
        self._cliffs = self._pass_for("cliff", landscape.cliffs)

    def _pass_for(self, shader: str, layer: Layer, fields: Texture2D | None = None) -> ShaderPass:
        shader_pass = ShaderPass(
            self._ctx, shader, fields or texture_of(self._ctx, layer.fields), layer.plots
        )
        height, width = self._landscape.ground.shape
        across, down = width + 2 * MARGIN, height + 2 * MARGIN
        shader_pass.set(extent=(-MARGIN, -MARGIN, across, down), texel=(1 / across, 1 / down))
        shader_pass.set(world=(width, height), wear=1, abyss=WATERS[-1][:3])
        return shader_pass

    def wear(self, region: Region, wear: Array) -> None:
        corner, before = (region.columns.start, region.rows.start), self._worn[region]
        if np.array_equal(wear.view(np.uint32), before.view(np.uint32)):
            return
        self._land.touch(np.argwhere(wear[..., GRAZED] != before[..., GRAZED])[:, ::-1] + corner)
        drying = not np.array_equal(wear[..., DRY], before[..., DRY])
        before[:] = wear
        write_patch(self._wear, *corner, wear)
        if drying:
            self._any_dry = bool(self._worn[..., DRY].any())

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
        self._wear.use(1)
        self._land.draw(view, sharpness, weathering)
        self._sea.draw(view, sharpness=sharpness, time=seconds)
        self._lakes.draw(view, sharpness=sharpness, time=seconds)
        if self._any_dry:
            self._beds.draw(view, sharpness=sharpness)

    def draw_cliffs(self, view: Box, sharpness: float, weathering: Array) -> None:
        for shader_pass in (self._bluffs, self._cliffs):
            shader_pass.draw(view, sharpness=sharpness, weathering=weathering.tolist())
