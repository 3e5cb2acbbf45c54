"""The strangers on the map, or the way to them if they are out of view."""

import math

from vidya.ui import theme
from vidya.ui.overlays import strokes
from vidya.ui.overlays.labels import Labels
from vidya.ui.overlays.places import toward_edge
from vidya.ui.overlays.signs import RADIUS, REACH, draw_arrowhead
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.play.play import Play
from vidya.ui.words import strangers as words

HEIGHT = 2.4  # cells
LEAST_HEIGHT, HEIGHT_STEP = 30, 6  # points. Each height is a picture to be made


def draw_strangers(canvas: Canvas, labels: Labels, play: Play) -> None:
    if not (strangers := play.secrets.strangers) or play.game.over:
        return
    x, y = spot = play.camera.middle_of(strangers.cell)
    if not play.map_in_view.contains(spot):
        if not play.aiming:
            centre = toward_edge(play.map_in_view.inset(REACH + 2), spot, play.camera.covered)
            draw_arrowhead(canvas, centre, spot, theme.SAND)
            canvas.disc(centre, RADIUS + 4, theme.SAND)
            canvas.disc(centre, RADIUS + 2, theme.NAVY)
            canvas.icon(words.FIGURES[0], centre, 1.8 * RADIUS)
        return
    height = max(LEAST_HEIGHT, HEIGHT_STEP * math.ceil(HEIGHT * play.camera.zoom / HEIGHT_STEP))
    ground = Box.around(spot, 0.5 * height * (1 + strangers.count), 0.4 * height)
    canvas.ellipse(ground.inset(3), theme.SHADOW)
    strokes.ripple(canvas, ground, play.seconds, theme.SAND)
    for place, figure in enumerate(words.FIGURES[: strangers.count]):
        aside = 0.55 * height * (place - (strangers.count - 1) / 2)
        canvas.icon(figure, (x + aside, y - 0.45 * height), height)
    body = ground._replace(top=y - height, height=height)
    labels.keep_clear(body)
    if not play.aiming:
        text = f"{words.party(strangers.count)} · {words.time_left(play.game, strangers)}"
        labels.tag(text, body, theme.SAND, theme.INK)
