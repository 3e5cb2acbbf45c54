"""The way on from an aim at open ground: on the map, and on a chart if it leaves the view."""

import math

import numpy as np

from vidya.ui import theme
from vidya.ui.overlays import strokes
from vidya.ui.overlays.chart import draw_chart, fitted, on_chart
from vidya.ui.overlays.labels import Labels
from vidya.ui.paint.box import Box, barbs, between
from vidya.ui.paint.canvas import Canvas
from vidya.ui.play.heading import Heading
from vidya.ui.scene.scene import Scene

CHEVRON_PITCH, CHEVRON_ARM, CHEVRON_SPREAD = 30, 12, 0.75  # points, points and radians
FAINTEST = 0.5
CHART_SIDE, CHART_MARGIN = 168, 18
POINTER_BERTH = 90  # points from the chart, within which the pointer drives it to another corner


def draw_heading(
    canvas: Canvas, labels: Labels, scene: Scene, heading: Heading, badges: list[Box]
) -> None:
    """No arrowhead is drawn over one of the `badges`."""
    play = scene.play
    start, end = map(play.camera.to_screen, (heading.start, heading.end))
    pitches = math.dist(start, end) / CHEVRON_PITCH
    for step in range(1, int(pitches) + 1):
        share = step / pitches
        tip, opacity = between(start, end, share), 1 - (1 - FAINTEST) * share
        if not canvas.bounds.contains(tip):
            break
        if any(badge.inset(-CHEVRON_ARM).contains(tip) for badge in badges):
            continue
        labels.keep_clear(Box.around(tip, CHEVRON_ARM, CHEVRON_ARM))
        arms = barbs(tip, start, CHEVRON_ARM, CHEVRON_SPREAD)
        for colour, width in ((theme.GOLD_INK, 7), (theme.GOLD, 4)):
            for arm in arms:
                canvas.line(tip, arm, theme.faded(colour, opacity), width)
    if heading.cell:
        strokes.ring(canvas, play.camera.middle_of(heading.cell), 36, theme.GOLD)
    if not play.camera.stage.contains(end):
        _draw_on_chart(canvas, labels, scene, heading)


def _draw_on_chart(canvas: Canvas, labels: Labels, scene: Scene, heading: Heading) -> None:
    """It takes no clicks, and keeps out of the pointer's way."""
    room = scene.play.camera.stage.inset(CHART_MARGIN)
    square = Box(room.left, room.bottom - CHART_SIDE, CHART_SIDE, CHART_SIDE)
    if square.inset(-POINTER_BERTH).contains(canvas.hotspots.pointer):
        square = square._replace(left=room.right - CHART_SIDE)
    chart = fitted(scene.play.camera.world_size, square)
    labels.keep_clear(chart.inset(-6))
    canvas.rect(chart.inset(-5), theme.NAVY, 9)
    draw_chart(canvas, scene, chart)
    start, end = map(tuple, on_chart(scene, chart, np.array(heading[:2])).tolist())
    if math.dist(start, end) > 1:
        strokes.arrow(canvas, [start, end], theme.GOLD)
    if heading.cell:
        centre = scene.play.camera.on_chart(heading.cell, chart)
        canvas.disc(centre, 9, theme.NAVY, 4)
        canvas.disc(centre, 8, theme.GOLD, 2)
