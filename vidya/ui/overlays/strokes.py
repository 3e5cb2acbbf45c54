"""Rings, squares and paths on the map. Each has a dark edge, so that it shows on any ground."""

import math
from itertools import pairwise

from vidya.ui import theme
from vidya.ui.paint.box import Box, Point, barbs, between
from vidya.ui.paint.canvas import Canvas
from vidya.ui.theme import Colour, faded

EDGE = faded(theme.NAVY, 0.45)
PATH_EDGE = theme.rgb(0x4C6B4A)
RING_FLATNESS = 0.68
RIPPLE_REACH = 26
BRACKET = 26
DASH = 12
ARC_BULGE = 0.14  # of its length
ARROW_HEAD, ARROW_SPREAD = 11, 0.42


def ring(canvas: Canvas, centre: Point, width: float, colour: Colour) -> None:
    box = Box.around(centre, width, width * RING_FLATNESS)
    canvas.ellipse(box, faded(colour, 0.25))
    canvas.ellipse(box.inset(-1), EDGE, 4.5)
    canvas.ellipse(box, colour, 2.5)


def ripple(canvas: Canvas, box: Box, phase: float, colour: Colour) -> None:
    """A ring that spreads from a box and fades, once for each whole number of `phase`."""
    share = phase % 1
    canvas.ellipse(box.inset(-RIPPLE_REACH * share), faded(colour, 1 - share), 3)


def frame(canvas: Canvas, box: Box, colour: Colour) -> None:
    """A thin square with heavy corners."""
    corners = [
        (box.left, box.top),
        (box.right, box.top),
        (box.right, box.bottom),
        (box.left, box.bottom),
    ]
    sides = list(pairwise([*corners, corners[0]]))
    share = min(BRACKET / box.width, 0.25)
    for start, end in sides:
        canvas.line(start, end, faded(EDGE, 0.5), 4)
        canvas.line(start, end, colour, 2)
    for start, end in sides:
        canvas.line(start, between(start, end, share), colour, 4)
        canvas.line(end, between(end, start, share), colour, 4)


def shade_around(canvas: Canvas, box: Box) -> None:
    reach = canvas.bounds.width + canvas.bounds.height
    canvas.rect(box.inset(-reach), faded(theme.NAVY, 0.3), stroke=reach)


def arrow(canvas: Canvas, points: list[Point], colour: Colour) -> None:
    """Through the points, with their corners eased."""
    eased = [
        between(here, between(before, after, 0.5), 0.6)
        for before, here, after in zip(points, points[1:], points[2:], strict=False)
    ]
    strokes = list(pairwise([points[0], *eased, points[-1]]))
    tail, tip = strokes[-1]
    left, right = barbs(tip, tail, ARROW_HEAD, ARROW_SPREAD)
    strokes += [(tip, left), (tip, right), (left, right)]
    for shade, width in ((PATH_EDGE, 6), (colour, 4)):
        for start, end in strokes:
            canvas.line(start, end, shade, width)


def dashed_arc(canvas: Canvas, start: Point, end: Point, colour: Colour) -> None:
    (x, y), dx, dy = between(start, end, 0.5), end[0] - start[0], end[1] - start[1]
    pull = x + ARC_BULGE * dy, y - ARC_BULGE * dx

    def along(share: float) -> Point:
        return between(between(start, pull, share), between(pull, end, share), share)

    dashes = int(math.hypot(dx, dy) / DASH)
    for dash in range(1, dashes - 1):
        ends = along((dash + 0.3) / dashes), along((dash + 0.7) / dashes)
        canvas.line(*ends, EDGE, 4.5)
        canvas.line(*ends, colour, 2.5)
