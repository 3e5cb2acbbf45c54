"""The whole world in small, with every Jiva and the camera's frame. A click goes there."""

from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.widgets import card
from vidya.ui.scene.figures import SICK, X, Y
from vidya.ui.scene.scene import Scene

BORDER = 6
MOST_DOTS = 200


def draw_minimap(canvas: Canvas, scene: Scene, box: Box) -> None:
    camera = scene.play.camera
    width, height = camera.world_size
    scale = (box.width - 2 * BORDER) / max(width, height)
    chart = Box.around(box.centre, max(1, width * scale), max(1, height * scale))

    def go_to_pointer() -> None:
        x, y = canvas.hotspots.pointer
        camera.roam_to(((x - chart.left) / scale, (y - chart.top) / scale))

    card(canvas, box)
    canvas.hotspots.add(chart, go_to_pointer, "Click to look there")
    size = canvas.pixels(chart.width), canvas.pixels(chart.height)
    canvas.stamp(chart.centre, theme.WHITE, scene.landscape.chart, *size)
    canvas.rect(chart.inset(-3), theme.NAVY, 9, stroke=3.5)
    dots = scene.jiva_figures[:MOST_DOTS, [X, Y, SICK]].tolist()
    for (x, y, sick), clan in zip(dots, scene.jivas["clan"].tolist(), strict=False):
        centre = chart.left + x * scale, chart.top + y * scale
        canvas.disc(centre, 5 if sick else 3, theme.ALARM if sick else theme.NAVY)
        canvas.disc(centre, 2.2, theme.costume_of(clan).colour)
    view = camera.view
    left, top = max(view.left, 0) * scale, max(view.top, 0) * scale
    right, bottom = min(view.right, width) * scale, min(view.bottom, height) * scale
    frame = Box(chart.left + left, chart.top + top, right - left, bottom - top)
    canvas.rect(frame, theme.WHITE, 3, stroke=1.5)
