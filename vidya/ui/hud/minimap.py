"""The minimap: the chart of the world, with the camera's frame and its buttons."""

from functools import partial

from vidya.ui import theme
from vidya.ui.overlays.chart import draw_chart, fitted
from vidya.ui.overlays.places import places_shown
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.widgets import OFF, Button, card
from vidya.ui.play.camera import Camera
from vidya.ui.play.play import Play
from vidya.ui.scene.scene import Scene

BORDER = 6
BUTTON_SIDE = 26
BUTTON_ZOOM = 2**0.5


def chart_of(camera: Camera, box: Box) -> Box:
    """Where the world lies in the minimap's box."""
    return fitted(camera.world_size, box._replace(width=box.height).inset(BORDER))


def look_from_chart(camera: Camera, chart: Box, point: Point) -> None:
    scale, (x, y) = camera.world_size[0] / chart.width, Box(*point, 0, 0).kept_inside(chart).centre
    camera.roam_to(((x - chart.left) * scale, (y - chart.top) * scale))


def draw_minimap(canvas: Canvas, scene: Scene, box: Box) -> None:
    camera = scene.play.camera
    chart = chart_of(camera, box)
    scale = chart.width / camera.world_size[0]
    card(canvas, box)
    canvas.hotspots.add(chart, tip="Click or drag to look there")
    draw_chart(canvas, scene, chart)
    canvas.rect(chart.inset(-3), theme.NAVY, 9, stroke=3.5)
    _draw_places(canvas, scene.play, chart)
    stage = scene.play.map_in_view
    (x, y), shrink = camera.to_world(stage[:2]), scale / camera.zoom
    frame = Box(
        chart.left + x * scale, chart.top + y * scale, stage.width * shrink, stage.height * shrink
    )
    canvas.rect(frame.cropped_to(chart), theme.WHITE, 3, stroke=1.5)
    _draw_buttons(canvas, scene.play, box.inset(BORDER))


def _draw_places(canvas: Canvas, play: Play, chart: Box) -> None:
    """Gold rings round the selected Jiva's places: larger if you taught them, dark if bare."""
    for place in places_shown(play, play.living_jiva)[::-1] if play.living_jiva else ():
        centre = play.camera.on_chart(place.cell, chart)
        radius = 2 if place.bare else 6 if place.taught else 3.2
        canvas.disc(centre, radius + 1, theme.NAVY, radius + 1 if place.bare else 4)
        canvas.disc(centre, radius, theme.GOLD, 1 if place.bare else 2)


def _draw_buttons(canvas: Canvas, play: Play, box: Box) -> None:
    zoom = play.camera.zoom_by
    buttons = (
        Button("", partial(zoom, BUTTON_ZOOM), "Zoom in (+)", icon="icon-plus"),
        Button("", partial(zoom, 1 / BUTTON_ZOOM), "Zoom out (−)", icon="icon-minus"),
        Button("", play.camera.show_whole, "Show all the land (0)", icon="icon-whole"),
        Button("", play.go_home, "Go home, to your clan (Home)", icon="icon-home"),
    )
    pitch = (box.height - BUTTON_SIDE) / (len(buttons) - 1)
    for place, button in enumerate(buttons):
        seat = Box(box.right - BUTTON_SIDE, box.top + place * pitch, BUTTON_SIDE, BUTTON_SIDE)
        button.draw(canvas, seat, OFF)
