"""A toy islet with a few figures on it."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas

# From the outside in, each with its share of the width.
RINGS = (
    (theme.WATERS[3], 1),
    (theme.WATERS[2], 0.87),
    (theme.WATERS[1], 0.77),
    (theme.WATERS[0], 0.7),
    (theme.SAND, 0.65),
    (theme.GRASS, 0.57),
)
SWELL = 0.01


class Islander(NamedTuple):
    """Lengths are in hundredths of the islet's width, and places count from its middle."""

    sprite: str
    x: float
    y: float
    side: float
    hop: float = 0


def draw_islet(canvas: Canvas, box: Box, islanders: Iterable[Islander], seconds: float = 0) -> None:
    (x, y), unit = box.centre, box.width / 100
    for ring, (colour, share) in enumerate(RINGS):
        share += SWELL * math.sin(1.5 * seconds + ring) * (colour in theme.WATERS)
        canvas.ellipse(Box.around(box.centre, share * box.width, share * box.height), colour)
    for each in islanders:
        lift = each.hop * abs(math.sin(3 * seconds + each.x))
        canvas.icon(each.sprite, (x + unit * each.x, y + unit * (each.y - lift)), unit * each.side)
