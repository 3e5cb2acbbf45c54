"""The sandbox's tray of brushes, and the brush in the hand."""

import math
from functools import partial

from vidya.game.brushes import Brush
from vidya.game.views.jivas import XY
from vidya.ui import theme
from vidya.ui.overlays.labels import Labels
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.widgets import card
from vidya.ui.play.aim import Brushwork
from vidya.ui.play.play import Play
from vidya.ui.scene.scene import Scene
from vidya.ui.words.things import sentence_case

SEAT, PITCH, PADDING = 34, 37, 6
TITLE_HEIGHT = 20
ROWS = 6


def draw_tray(canvas: Canvas, play: Play, corner: Point) -> Box:
    columns, rows = max(2, math.ceil(len(play.brushes) / ROWS)), min(ROWS, len(play.brushes))
    rim = 2 * PADDING + SEAT - PITCH
    box = Box(*corner, columns * PITCH + rim, rows * PITCH + rim + TITLE_HEIGHT)
    card(canvas, box)
    canvas.text("Brushes", (box.centre[0], box.top + 14), theme.HEADING, theme.PARCHMENT, MIDDLE)
    first = Box(box.left + PADDING, box.top + PADDING + TITLE_HEIGHT, SEAT, SEAT)
    for place, brush in enumerate(play.brushes):
        seat = first.moved(place // ROWS * PITCH, place % ROWS * PITCH)
        held = play.brushwork is not None and play.brushwork.brush == brush
        tip = f"{sentence_case(brush.label)}\nPick it up, then click or drag on the map."
        hovered = canvas.hotspots.add(seat, partial(play.toggle_brush, brush), tip)
        canvas.rect(seat, theme.GOLD if held else theme.WHITE if hovered else theme.PALE_GREEN, 8)
        _draw_brush(canvas, brush, seat.centre, theme.WHITE)
    return box


def _draw_brush(canvas: Canvas, brush: Brush, centre: Point, tint: theme.Colour) -> None:
    if brush.sprite:
        canvas.icon(brush.sprite, centre, 28, tint)
    else:
        canvas.icon("icon-cross", centre, 14, theme.ALARM)


def cell_to_paint(scene: Scene, brushwork: Brushwork, point: Point) -> XY:
    """A brush that adds something means the ground. One that clears means the sprite."""
    x, y = scene.play.camera.to_world(point)
    return (math.floor(x), math.floor(y)) if brushwork.brush.sprite else scene.cell_at(point)


def draw_brush_in_hand(canvas: Canvas, labels: Labels, scene: Scene, brushwork: Brushwork) -> None:
    camera, cell = scene.play.camera, cell_to_paint(scene, brushwork, canvas.hotspots.pointer)
    square, refusal = (
        Box.around(camera.middle_of(cell), camera.zoom, camera.zoom),
        brushwork.refusal(cell),
    )
    canvas.rect(square.inset(-2), theme.ALARM if refusal else theme.GOLD, 4, stroke=2.5)
    if refusal:
        labels.tag(refusal, square.inset(-8))
    else:
        _draw_brush(
            canvas, brushwork.brush, square.moved(0, -6).centre, theme.faded(theme.WHITE, 0.7)
        )
