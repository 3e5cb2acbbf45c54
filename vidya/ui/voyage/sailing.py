"""The boat at sea, between two islands."""

import math

from vidya.scenario.voyage import ISLANDS
from vidya.ui import theme
from vidya.ui.menus.illustrations import SKY, draw_boat
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.voyage.way import Way
from vidya.ui.words.crossing import land_title
from vidya.voyage.plan import Plan

HORIZON = 0.46  # of the height
HAZE = theme.rgb(0xFFF3D0)
CLOUDS = ((0.1, 0.2, 170), (0.4, 0.33, 110), (0.74, 0.12, 150), (0.95, 0.3, 120))  # x, y, width
GULLS = ((0.3, 0.25), (0.34, 0.21), (0.62, 0.3))
ISLAND_WIDTH, FLATNESS = 500, 0.22
BOAT_WIDTH = 380
CREST = 120  # points from one to the next
SWELLS = ((0.62, 2), (0.72, 3), (0.835, 3), (0.92, 4))  # the top of each, and its place in WATERS
BOAT_SWELL = 2  # the boat sails behind this one
HEADING = theme.Font("Serif_Bold", 40)


class Sailing:
    seconds = 4.0

    def __init__(self, way: Way, plan: Plan) -> None:
        self._ahead = way.pictures_ahead[plan.island]
        self._crew = [way.face_of(jiva) for jiva in plan.aboard]
        self._title = f"To the {land_title(plan.offer.land).lower()}"
        self._number = f"Island {plan.offer.number} of {ISLANDS}"

    def draw(self, canvas: Canvas, seconds: float) -> None:
        screen = canvas.bounds
        width, height = screen.width, screen.height
        _draw_sky(canvas, seconds)
        canvas.rect(screen._replace(top=HORIZON * height).inset(-1), theme.WATERS[1])
        at = width - ISLAND_WIDTH / 2 - 10, HORIZON * height + 30
        canvas.stamp(at, theme.WHITE, self._ahead.image, canvas.pixels(ISLAND_WIDTH), FLATNESS)
        for swell, (top, water) in enumerate(SWELLS):
            if swell == BOAT_SWELL:
                x = width * (0.12 + 0.42 * math.tanh(seconds / self.seconds))
                keel = top * height + 30 + 5 * math.sin(2.4 * seconds)
                draw_boat(canvas, (x, keel), BOAT_WIDTH, self._crew)
            _draw_swell(canvas, top * height, theme.WATERS[water], seconds * (swell + 1) + swell)
        canvas.text(self._number, (width / 2, 44), theme.BOLD_SPEECH, theme.NAVY, MIDDLE)
        canvas.text(self._title, (width / 2, 80), HEADING, theme.NAVY, MIDDLE)
        hint = "Click or press any key to land"
        canvas.text(hint, (width / 2, height - 20), theme.BODY, theme.WHITE, MIDDLE)


def _draw_sky(canvas: Canvas, seconds: float) -> None:
    screen = canvas.bounds
    width, height = screen.width, screen.height
    canvas.rect(screen.inset(-1), SKY)
    canvas.rect(Box(-300, 0.36 * height, width + 600, height), HAZE, blur=220)
    sun = 0.16 * width, 0.3 * height
    for radius, opacity in ((96, 0.3), (74, 0.5), (54, 1)):
        canvas.disc(sun, radius, theme.faded(theme.PALE_GOLD, opacity))
    for x, y, side in CLOUDS:
        canvas.icon("cloud", (x * width - 0.06 * side * seconds, y * height), side)
    for x, y in GULLS:
        canvas.icon(
            "gull", (x * width + 22 * seconds, y * height + 4 * math.sin(3 * seconds + 40 * x)), 34
        )


def _draw_swell(canvas: Canvas, top: float, colour: theme.Colour, phase: float) -> None:
    screen, shift = canvas.bounds, 26 * phase % CREST
    for lift, ink in ((3, theme.faded(theme.WHITE, 0.45)), (0, colour)):
        for crest in range(math.ceil(screen.width / CREST) + 2):
            canvas.ellipse(
                Box.around((crest * CREST - shift, top + 26 - lift), 1.5 * CREST, 52), ink
            )
    canvas.rect(screen._replace(top=top + 24).inset(-1), colour)
