"""Arrays as textures."""

from arcade.gl import Context, Texture2D

from vidya.core.records import Array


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


def write_patch(texture: Texture2D, left: int, top: int, texels: Array, level: int = 0) -> None:
    height, width = texels.shape[:2]
    texture.write(texels.tobytes(), level, viewport=(left, top, width, height))
