"""Drawing the ground, a shader to a layer. The land's picture is kept between frames."""

import math
from functools import cache
from typing import Any

import numpy as np
from arcade.gl import Context, Texture2D

from vidya.core.records import Array
from vidya.ui.paint.box import Box
from vidya.ui.paint.quads import Quads, clear_texture, texture_of, write_patch
from vidya.ui.play.camera import Region
from vidya.ui.scene.ground.coast import REACH, crag_fields
from vidya.ui.scene.ground.fields import MARGIN, Layer, plots_over
from vidya.ui.scene.ground.landscape import Landscape
from vidya.ui.theme import Colour
from vidya.world.mending import Area

SPARE = 64  # pixels kept beyond each edge of the window
BLEED = 0.75  # cells around a changed one that change with it
MOST_TOUCHES = 200  # changed cells repainted one by one
GRAZED, DRY = 0, 1  # channels of the wear

Uniforms = dict[str, Any]


class ShaderPass:
    def __init__(
        self, ctx: Context, shader: str, fields: Texture2D, plots: Array, defines: str = ""
    ) -> None:
        self.fields, self.plots = fields, plots
        self._quads = _quads_of(ctx, shader, defines)
        self._uniforms: Uniforms = {}

    def set(self, **uniforms: Any) -> None:
        """Those that the shader does not use are ignored."""
        self._uniforms |= uniforms

    def draw(
        self, view: Box, blend: bool = True, plots: Array | None = None, **uniforms: Any
    ) -> None:
        """Its own plots, unless others are given."""
        plots = self.plots if plots is None else plots
        if len(plots):
            self.set(view=view, **uniforms)
            for name, value in self._uniforms.items():
                self._quads.program.set_uniform_safe(name, value)
            self.fields.use(0)
            self._quads.draw(plots, blend)


@cache
def _quads_of(ctx: Context, shader: str, defines: str) -> Quads:
    """Each shader is compiled once for a land, so a pass sets all its uniforms when it draws."""
    return Quads(ctx, shader, {"plot": 4}, vertex="ground", defines=defines)


class LandCache:
    def __init__(self, ctx: Context, land: ShaderPass, abyss: Colour) -> None:
        self._ctx, self._land, self._abyss = ctx, land, abyss
        self._film = ctx.framebuffer(color_attachments=[ctx.texture((1, 1))])
        self._print = ShaderPass(ctx, "print", self._film.color_attachments[0], np.zeros(0))
        self._box = Box(0, 0, 0, 0)  # the cells that the film shows
        self._filmed: Uniforms = {}  # the sharpness and the weather that it shows
        self._last: Uniforms = {}
        self._touched: list[Array] = []

    def touch(self, cells: Array) -> None:
        """Note rows of (x, y) whose wear has changed."""
        plots = np.hstack([cells - BLEED, cells + 1 + BLEED]).astype(np.float32)
        self._touched.append(plots)
        if sum(map(len, self._touched)) > MOST_TOUCHES:
            plots = np.concatenate(self._touched)
            self._touched = [np.hstack([plots[:, :2].min(axis=0), plots[:, 2:].max(axis=0)])[None]]

    def forget(self) -> None:
        self._filmed = {}

    def draw(self, view: Box, look: Uniforms) -> None:
        """While the zoom or the weather is changing, keeping a picture would only add work."""
        steady, self._last = look in (self._last, self._filmed), look
        if not steady:
            self._paint(view, look)
            return
        if look != self._filmed or view.kept_inside(self._box) != view:
            self._expose(view, look)
        elif self._touched:
            with self._film.activate():
                self._paint(self._box, look, np.concatenate(self._touched))
        self._touched.clear()
        self._print.draw(view, blend=False)

    def _expose(self, view: Box, look: Uniforms) -> None:
        sharpness = look["sharpness"]
        width, height = (round(side * sharpness) + 2 * SPARE for side in view[2:])
        if self._film.size != (width, height):
            self._print.fields = clear_texture(self._ctx, (width, height))
            self._print.fields.filter = self._ctx.NEAREST, self._ctx.NEAREST
            self._film = self._ctx.framebuffer(color_attachments=[self._print.fields])
        left, top = (math.floor(edge * sharpness) - SPARE for edge in view[:2])
        self._box = box = Box(*(pixels / sharpness for pixels in (left, top, width, height)))
        self._filmed = look
        self._print.plots = np.array([(box.left, box.top, box.right, box.bottom)], np.float32)
        self._print.set(extent=(box.left, box.bottom, box.width, -box.height))
        with self._film.activate():
            self._paint(box, look)

    def _paint(self, view: Box, look: Uniforms, plots: Array | None = None) -> None:
        if plots is None:
            wash = np.array(look["water"])
            abyss = wash + (1 - wash[-1]) * np.array(self._abyss)
            self._ctx.active_framebuffer.clear(color_normalized=tuple(abyss.tolist()))
        self._land.draw(view, blend=False, plots=plots, **look)


class Terrain:
    def __init__(self, ctx: Context, landscape: Landscape) -> None:
        self._ctx, self._landscape = ctx, landscape
        height, width = landscape.ground.shape
        self._worn = np.zeros((height, width, 4), np.uint8)
        self._wear, self._any_dry = texture_of(ctx, self._worn), False
        self._land_pass = self._pass_for("land", landscape.land)
        self._land = LandCache(ctx, self._land_pass, landscape.look.colours["abyss"])
        self._sea = self._pass_for("sea", landscape.sea)
        self._lakes = self._pass_for("lake", landscape.lakes, self._sea.fields)
        self._beds = self._pass_for("bed", landscape.lakes, self._sea.fields)
        self._bluffs = self._pass_for("cliff", landscape.bluffs)
        self._cliffs = self._pass_for("cliff", landscape.cliffs)

    def _pass_for(self, shader: str, layer: Layer, fields: Texture2D | None = None) -> ShaderPass:
        fields = fields or texture_of(self._ctx, layer.fields)
        defines = self._landscape.look.defines
        shader_pass = ShaderPass(self._ctx, shader, fields, layer.plots, defines)
        height, width = self._landscape.ground.shape
        across, down = width + 2 * MARGIN, height + 2 * MARGIN
        shader_pass.set(extent=(-MARGIN, -MARGIN, across, down), texel=(1 / across, 1 / down))
        shader_pass.set(world=(width, height), wear=1)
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

    def reshape(self, area: Area) -> None:
        """Catch up with an area of the landscape that was shaped anew. It has the margin."""
        landscape = self._landscape
        fine = area.scaled(landscape.detail)
        for shader_pass, layer in (
            (self._land_pass, landscape.land),
            (self._sea, landscape.sea),
            (self._bluffs, landscape.bluffs),
        ):
            write_patch(shader_pass.fields, fine.left, fine.top, layer.fields[fine.slices])
            shader_pass.plots = layer.plots
        self._lakes.plots = self._beds.plots = landscape.lakes.plots
        self._land.forget()

    def recut(self, crags: Array, changed: Array) -> None:
        """Shape the cliffs anew around the changed cells. Both masks have the margin."""
        (top, left), (bottom, right) = (edge(np.argwhere(changed), 0) for edge in (np.min, np.max))
        detail, around = self._landscape.detail, 2 * REACH
        window = crags[top - around : bottom + around, left - around : right + around]
        trim = slice(detail * REACH, -detail * REACH)
        fields = crag_fields(window, detail)[trim, trim]
        write_patch(self._cliffs.fields, detail * (left - REACH), detail * (top - REACH), fields)
        self._cliffs.plots = plots_over(crags)

    def draw_flats(self, view: Box, sharpness: float, seconds: float, weather: Uniforms) -> None:
        """`sharpness` is pixels to a cell."""
        self._wear.use(1)
        look = {"sharpness": sharpness, **weather}
        self._land.draw(view, look)
        self._sea.draw(view, time=seconds, **look)
        self._lakes.draw(view, time=seconds, **look)
        if self._any_dry:
            self._beds.draw(view, **look)

    def draw_cliffs(self, view: Box, sharpness: float, weather: Uniforms) -> None:
        for shader_pass in (self._bluffs, self._cliffs):
            shader_pass.draw(view, sharpness=sharpness, **weather)
