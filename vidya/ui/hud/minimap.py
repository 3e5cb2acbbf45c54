"""The whole world in small, with every Jiva and the camera's frame, and the camera's buttons."""

from functools import partial

import numpy as np

from vidya.ui import theme
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.widgets import OFF, Button, card
from vidya.ui.play.camera import Camera
from vidya.ui.play.play import Play
from vidya.ui.scene.figures import PLACE, SICK
from vidya.ui.scene.scene import Scene

BORDER = 6
BUTTON_SIDE = 26
BUTTON_ZOOM = 2**0.5


def chart_of(camera: Camera, box: Box) -> Box:
    """Where the world lies in the minimap's box."""
    (width, height), side = camera.world_size, box.height - 2 * BORDER
    scale = side / max(width, height)
    centre = box.left + box.height / 2, box.centre[1]
    return Box.around(centre, max(1, width * scale), max(1, height * scale))


def look_from_chart(camera: Camera, chart: Box, point: Point) -> None:
    scale = camera.world_size[0] / chart.width
    camera.roam_to(((point[0] - chart.left) * scale, (point[1] - chart.top) * scale))


def draw_minimap(canvas: Canvas, scene: Scene, box: Box) -> None:
    camera = scene.play.camera
    chart = chart_of(camera, box)
    scale = chart.width / camera.world_size[0]
    card(canvas, box)
    canvas.hotspots.add(chart, tip="Click or drag to look there")
    size = canvas.pixels(chart.width), canvas.pixels(chart.height)
    canvas.stamp(chart.centre, theme.WHITE, scene.landscape.chart, *size)
    canvas.rect(chart.inset(-3), theme.NAVY, 9, stroke=3.5)
    dots = scene.troupe.jivas[:, PLACE] * scale + (chart.left, chart.top)
    ill = scene.troupe.jivas[:, SICK] > 0
    canvas.discs(dots, np.where(ill, 5, 3), np.where(ill[:, None], theme.ALARM, theme.NAVY))
    colours = [theme.costume_of(clan).colour for clan in scene.troupe.folk.jivas["clan"].tolist()]
    canvas.discs(dots, np.full(len(dots), 2.2), np.reshape(colours, (-1, 4)))
    (x, y), stage = camera.to_world(camera.stage[:2]), camera.stage
    shrink = scale / camera.zoom
    frame = Box(
        chart.left + x * scale, chart.top + y * scale, stage.width * shrink, stage.height * shrink
    )
    canvas.rect(frame.cropped_to(chart), theme.WHITE, 3, stroke=1.5)
    _draw_buttons(canvas, scene.play, box.inset(BORDER))


def _draw_buttons(canvas: Canvas, play: Play, box: Box) -> None:
    zoom = play.camera.zoom_by
    buttons = (
        Button("", partial(zoom, BUTTON_ZOOM), "Zoom in (+)", icon="icon-plus"),
        Button("", partial(zoom, 1 / BUTTON_ZOOM), "Zoom out (−)", icon="icon-minus"),
        Button("", play.camera.show_whole, "Show the whole world (0)", icon="icon-whole"),
        Button("", play.go_home, "Go back to the camp (Home)", icon="icon-home"),
    )
    pitch = (box.height - BUTTON_SIDE) / (len(buttons) - 1)
    for place, button in enumerate(buttons):
        seat = Box(box.right - BUTTON_SIDE, box.top + place * pitch, BUTTON_SIDE, BUTTON_SIDE)
        button.draw(canvas, seat, OFF)
