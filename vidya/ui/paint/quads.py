"""Drawing many quads with one call, and arrays as their textures."""

import re
from importlib.resources import files

import numpy as np
from arcade.gl import BufferDescription, Context, Texture2D

from vidya.core.records import Array

_SHADERS = files("vidya_assets") / "shaders"
_CORNERS = np.array([-1, -1, 1, -1, -1, 1, 1, 1], np.float32).tobytes()


class Quads:
    """A shader that draws one quad for each row of an array. Colours are premultiplied.

    `columns` names the shader's inputs in a row's order, with the number of floats in each.
    `vertex` names a vertex shader that several share. `defines` go at the top of the other.
    """

    def __init__(
        self,
        ctx: Context,
        shader: str,
        columns: dict[str, int],
        vertex: str = "",
        defines: str = "",
    ) -> None:
        self._ctx = ctx
        self.program = ctx.program(
            vertex_shader=_source(f"{vertex or shader}.vert"),
            fragment_shader=_source(f"{shader}.frag").replace("\n", f"\n{defines}", 1),
        )
        self._row_bytes = 4 * sum(columns.values())
        self._rows = ctx.buffer(reserve=self._row_bytes, usage="stream")
        layout = " ".join(f"{floats}f" for floats in columns.values())
        buffers = [
            BufferDescription(ctx.buffer(data=_CORNERS), "2f", ["corner"]),
            BufferDescription(self._rows, layout, list(columns), instanced=True),
        ]
        self._geometry = ctx.geometry(buffers, mode=ctx.TRIANGLE_STRIP)

    def draw(self, rows: Array, blend: bool = True) -> None:
        if rows.size == 0:
            return
        self._rows.orphan(rows.nbytes)
        self._rows.write(rows.tobytes())
        (self._ctx.enable if blend else self._ctx.disable)(self._ctx.BLEND)
        self._ctx.blend_func = self._ctx.ONE, self._ctx.ONE_MINUS_SRC_ALPHA
        self._geometry.render(self.program, instances=rows.nbytes // self._row_bytes)


def _source(name: str) -> str:
    text = (_SHADERS / name).read_text(encoding="utf-8")
    return re.sub(r'#include "(.+)"', lambda included: _source(included[1]), text)


def texture_of(ctx: Context, texels: Array) -> Texture2D:
    """`texels` is [y, x, channel], of bytes or of floats."""
    (height, width, channels), edge = texels.shape, ctx.CLAMP_TO_EDGE
    return ctx.texture(
        (width, height),
        components=channels,
        dtype=f"f{texels.itemsize}",
        data=texels.tobytes(),
        wrap_x=edge,
        wrap_y=edge,
    )


def clear_texture(ctx: Context, size: tuple[int, int]) -> Texture2D:
    """Transparent. Clearing a large one takes a fraction of the time that sending it zeros does."""
    texture = ctx.texture(size, wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
    ctx.framebuffer(color_attachments=[texture]).clear()
    return texture


def write_patch(texture: Texture2D, left: int, top: int, texels: Array, level: int = 0) -> None:
    height, width = texels.shape[:2]
    texture.write(texels.tobytes(), level, viewport=(left, top, width, height))
