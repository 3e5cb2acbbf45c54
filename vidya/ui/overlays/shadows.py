"""The part of its square that the selected Jiva cannot see."""

from functools import cache

import numpy as np
from arcade.gl import Context, Texture2D

from vidya.ui import theme
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.quads import Quads, texture_of, write_patch
from vidya.ui.play.perception import SPAN, TEXELS
from vidya.ui.play.play import Play
from vidya.ui.play.selection import SelectedJiva

INK = theme.rgb(0x0F3478)
UNKNOWN, BETWEEN_LINES, ON_LINES = 0.64, 0.16, 0.42  # opacities
PITCH = 8  # points from one line of the hatching to the next
ON_GROUND, IN_AIR = 0.7, 0.45  # of those opacities: what stands in a shadow is dimmed less


def draw_shadows(
    canvas: Canvas, play: Play, selected: SelectedJiva, square: Box, share: float
) -> None:
    cover, camera = selected.shade.cover(selected.sight, play.seconds), play.camera
    chart = Box(*camera.to_screen(selected.shade.corner), SPAN * camera.zoom, SPAN * camera.zoom)
    quads, texture = _tools_for(canvas.ctx)
    canvas.flush()
    write_patch(texture, 0, 0, cover)
    texture.use(0)
    quads.program["screen"] = canvas.bounds.width, canvas.bounds.height
    quads.program["ink"] = theme.faded(INK, share * UNKNOWN)
    quads.program["hatching"] = share * BETWEEN_LINES, share * ON_LINES
    quads.program["pitch"] = PITCH * canvas.density
    quads.draw(np.array([*square, *chart], np.float32))


@cache
def _tools_for(ctx: Context) -> tuple[Quads, Texture2D]:
    texture = texture_of(ctx, np.zeros(TEXELS, np.uint8))
    return Quads(ctx, "shadows", {"square": 4, "chart": 4}), texture


def draw_swatch(canvas: Canvas, centre: Point, remembered: bool) -> None:
    box, (x, y) = Box.around(centre, 16, 16), centre
    canvas.rect(box, theme.GRASS, 3)
    canvas.rect(box, theme.faded(INK, BETWEEN_LINES if remembered else UNKNOWN), 3)
    for offset in (-PITCH, 0, PITCH) if remembered else ():
        middle, reach = offset / 2, 7 - abs(offset) / 2
        ends = [(x + middle + way * reach, y + middle - way * reach) for way in (-1, 1)]
        canvas.line(ends[0], ends[1], theme.faded(INK, ON_LINES), 1.6)
