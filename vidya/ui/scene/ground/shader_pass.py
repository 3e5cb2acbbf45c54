"""One shader of the ground, with the fields that it reads and the plots that it covers."""

from functools import cache
from typing import Any

from arcade.gl import Context, Texture2D

from vidya.core.records import Array
from vidya.ui.paint.box import Box
from vidya.ui.paint.quads import Quads


class ShaderPass:
    def __init__(self, ctx: Context, shader: str, fields: Texture2D, plots: Array) -> None:
        self.fields, self.plots = fields, plots
        self._quads = _quads_of(ctx, shader)
        self._uniforms: dict[str, Any] = {}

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
def _quads_of(ctx: Context, shader: str) -> Quads:
    """Each shader is compiled once, and so every coat sets all its uniforms when it draws."""
    return Quads(ctx, shader, {"plot": 4}, vertex="ground")
