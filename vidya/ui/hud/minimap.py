"""The whole world in small, with its water, every Jiva and the camera's frame, and its buttons."""

from functools import partial

import numpy as np

from vidya.ui import theme
from vidya.ui.overlays.places import places_shown
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.widgets import OFF, Button, card
from vidya.ui.play.camera import Camera
from vidya.ui.play.play import Play
from vidya.ui.scene.ground.landscape import MUD
from vidya.ui.scene.scene import Scene
from vidya.ui.scene.sprites.figures import PLACE, SICK
from vidya.ui.scene.waters import Springs

BORDER = 6
BUTTON_SIDE = 26
BUTTON_ZOOM = 2**0.5
MOST_SPRINGS = 60
SPRING, DRY_SPRING = (theme.WHITE, theme.WATERS[2]), (theme.SOFT_INK, MUD)  # the rim and the middle


def chart_of(camera: Camera, box: Box) -> Box:
    """Where the world lies in the minimap's box."""
    (width, height), side = camera.world_size, box.height - 2 * BORDER
    scale = side / max(width, height)
    centre = box.left + box.height / 2, box.centre[1]
    return Box.around(centre, max(1, width * scale), max(1, height * scale))


def look_from_chart(camera: Camera, chart: Box, point: Point) -> None:
    scale, (x, y) = camera.world_size[0] / chart.width, Box(*point, 0, 0).kept_inside(chart).centre
    camera.roam_to(((x - chart.left) * scale, (y - chart.top) * scale))


def draw_minimap(canvas: Canvas, scene: Scene, box: Box) -> None:
    camera = scene.play.camera
    chart = chart_of(camera, box)
    scale = chart.width / camera.world_size[0]
    card(canvas, box)
    canvas.hotspots.add(chart, tip="Click or drag to look there")
    size = canvas.pixels(chart.width), canvas.pixels(chart.height)
    canvas.stamp(
        chart.centre, theme.WHITE, scene.landscape.chart, *size, scene.waters.dried_lakes()
    )
    _draw_springs(canvas, scene.waters.springs(), chart, scale)
    canvas.rect(chart.inset(-3), theme.NAVY, 9, stroke=3.5)
    _draw_places(canvas, scene.play, chart, scale)
    dots = scene.moving.jivas[:, PLACE] * scale + (chart.left, chart.top)
    ill = scene.moving.jivas[:, SICK] > 0
    canvas.discs(dots, np.where(ill, 5, 3), np.where(ill[:, None], theme.ALARM, theme.NAVY))
    colours = [
        theme.costume_of(clan).colour for clan in scene.moving.jiva_figures.jivas["clan"].tolist()
    ]
    canvas.discs(dots, np.full(len(dots), 2.2), np.reshape(colours, (-1, 4)))
    stage = scene.play.map_in_view
    (x, y), shrink = camera.to_world(stage[:2]), scale / camera.zoom
    frame = Box(
        chart.left + x * scale, chart.top + y * scale, stage.width * shrink, stage.height * shrink
    )
    canvas.rect(frame.cropped_to(chart), theme.WHITE, 3, stroke=1.5)
    _draw_buttons(canvas, scene.play, box.inset(BORDER))


def _draw_springs(canvas: Canvas, springs: Springs, chart: Box, scale: float) -> None:
    """They are square, so that none is taken for a Jiva. Among very many, each is a speck."""
    crowded = len(springs.flowing) + len(springs.dry) > MOST_SPRINGS
    for places, (rim, middle) in ((springs.dry, DRY_SPRING), (springs.flowing, SPRING)):
        centres = places * scale + (chart.left, chart.top)
        for radius, colour in [(0.6, middle)] if crowded else [(3, rim), (2, middle)]:
            canvas.discs(centres, np.full(len(centres), radius), colour, roundness=0.3)


def _draw_places(canvas: Canvas, play: Play, chart: Box, scale: float) -> None:
    """Gold rings round the selected Jiva's places: larger if you taught them, dark if bare."""
    for place in places_shown(play, play.living_jiva)[::-1] if play.living_jiva else ():
        x, y = (scale * (part + 0.5) for part in place.cell)
        centre = chart.left + x, chart.top + y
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
