"""A judged vidya's effect on trust: sparks fly into the gauge, or its loss drains away."""

import math

from vidya.beings.events import Happening
from vidya.ui import theme
from vidya.ui.paint.box import Box, Point, between
from vidya.ui.paint.canvas import Canvas
from vidya.ui.play.play import Play

SECONDS = 1.6
SPARKS = 7
SPARK_LAG = 0.05  # of the flight, behind the one before


def draw_trust_changes(canvas: Canvas, play: Play) -> None:
    """Sparks fly to the portrait of a Jiva that is not selected."""
    places, subject = canvas.hotspots.places, play.living_subject
    for event, seconds in play.news.moments:
        age = (play.seconds - seconds) / SECONDS
        if event.what != Happening.JUDGED or age >= 1:
            continue
        goal, bar = places.get(f"portrait:{event.jiva}"), places.get("trust bar")
        if bar and subject and subject.view.id == event.jiva:
            width = bar.width * abs(event.amount)
            left = bar.left + bar.width * subject.view.trust - width * (event.amount > 0)
            goal = Box(left, bar.top, width, bar.height)
            if event.amount < 0:
                canvas.rect(goal._replace(width=width * (1 - age**2)), theme.ALARM, 5)
            else:
                canvas.rect(goal, theme.faded(theme.WHITE, math.sin(math.pi * age**2)), 5)
        if goal and event.amount > 0:
            _draw_sparks(canvas, play.camera.middle_of(event.cell), goal.centre, age)


def _draw_sparks(canvas: Canvas, start: Point, end: Point, age: float) -> None:
    for spark in range(SPARKS):
        share = (age - spark * SPARK_LAG) / (1 - SPARKS * SPARK_LAG)
        if 0 < share < 1:
            x, y = between(start, end, share**2)
            arc = math.sin(math.pi * share)
            centre = x + 30 * arc * math.cos(2.4 * spark), y - arc * (50 + 9 * spark)
            canvas.icon("star", centre, 18 - spark)
