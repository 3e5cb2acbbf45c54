"""The sea chart itself: the water, the islands that are won, and the route between them."""

import io
import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image

from vidya.scenario.voyage import ISLANDS, boons
from vidya.ui import art, theme
from vidya.ui.paint.box import Box, Point, along, between
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.scene import thumbnail
from vidya.ui.voyage.island_picture import IslandPicture
from vidya.ui.voyage.way import Way
from vidya.ui.words.crossing import land_title, outcome_of
from vidya.ui.words.voyage_story import island_story

WATER = theme.WATERS[3]
RHUMBS = 16
WAVES = 34
DASH = 13  # points from one dot of a route to the next
SHORE = 0.42  # of a picture's side, from its middle
LABEL_SIZE = (142, 42)
BOON_SIDE = 40


def draw_sea(canvas: Canvas, rose: Point, seconds: float) -> None:
    """Its lines of bearing meet at `rose`."""
    screen = canvas.bounds
    canvas.rect(screen.inset(-1), WATER)
    canvas.rect(screen.inset(-40), theme.WATERS[4], 80, stroke=110, blur=110)
    for rhumb in range(RHUMBS):
        end = along(rose, math.tau * rhumb / RHUMBS, screen.width + screen.height)
        canvas.line(rose, end, theme.faded(theme.WHITE, 0.07), 1)
    for x, y, phase in np.random.default_rng(0).random((WAVES, 3)).tolist():
        swell = 0.6 * seconds + math.tau * phase
        at = x * screen.width + 5 * math.cos(swell), y * screen.height
        canvas.icon("wave", at, 24, theme.faded(theme.WHITE, 0.5 + 0.4 * math.sin(swell)))


def draw_island(canvas: Canvas, picture: IslandPicture, box: Box) -> None:
    canvas.stamp(box.centre, theme.WHITE, picture.image, canvas.pixels(box.width))


def draw_route(
    canvas: Canvas, start: Point, end: Point, ink: theme.Colour, drift: float = 0
) -> None:
    """A line of dots, which have moved on by `drift` times their spacing."""
    dots = max(1, round(math.dist(start, end) / DASH))
    for dot in range(dots):
        canvas.disc(between(start, end, (dot + drift % 1) / dots), 2.8, ink)


def shores_between(start: Box, end: Box) -> tuple[Point, Point]:
    """Where the straight way from one island leaves it, and where it reaches the other."""
    (x, y), (to_x, to_y) = start.centre, end.centre
    bearing = math.atan2(to_y - y, to_x - x)
    return (
        along(start.centre, bearing, SHORE * start.width),
        along(end.centre, bearing, -SHORE * end.width),
    )


def draw_way(canvas: Canvas, way: Way, places: list[Box]) -> None:
    """Each island that is won, in its place, with the boon of each crossing on the route."""
    legs = [shores_between(*pair) for pair in pairwise(places)]
    for leg in legs:
        draw_route(canvas, *leg, theme.GOLD)
    for picture, place in zip(way.pictures, places, strict=True):
        draw_island(canvas, picture, place)
    for number, (chapter, place) in enumerate(zip(way.log, places, strict=True), 1):
        title = f"{number}. {land_title(chapter.land)}"
        label = Box.around((place.centre[0], place.bottom + 8), *LABEL_SIZE)
        story = island_story(way.game.scenario, chapter, number == ISLANDS)
        canvas.hotspots.add(place.joined_with(label), tip="\n".join([title, *story]))
        canvas.rect(label, theme.faded(theme.NAVY, 0.82), 10)
        x, room = label.centre[0], label.width - 8
        canvas.text(title, (x, label.top + 13), theme.HEADING, theme.WHITE, MIDDLE, room)
        canvas.text(outcome_of(chapter), (x, label.top + 31), theme.SMALL, theme.PALE_GOLD, MIDDLE)
    for chapter, leg in zip(way.log, legs, strict=False):
        draw_boon_badge(canvas, chapter.boon, between(*leg, 0.5))


def draw_boon_badge(canvas: Canvas, name: str, centre: Point) -> None:
    if boon := boons().get(name):
        box = Box.around(centre, BOON_SIDE, BOON_SIDE)
        canvas.hotspots.add(box, tip=f"Your boon: {boon.label}\n{boon.about}")
        canvas.disc(centre, BOON_SIDE / 2, theme.GOLD)
        canvas.disc(centre, BOON_SIDE / 2 - 2.5, theme.PARCHMENT)
        canvas.icon(boon.sprite, centre, 0.66 * BOON_SIDE)


class ChartPhotograph(NamedTuple):
    """The picture of a save that is made on the sea chart."""

    island: IslandPicture

    def png(self) -> bytes:
        (width, height), file = thumbnail.SIZE, io.BytesIO()
        image = Image.new("RGBA", thumbnail.SIZE, tuple(round(255 * part) for part in WATER))
        image.alpha_composite(self.island.image(height), (4, 0))
        for sprite, side, foot in (("boat-sail", 92, 136), ("boat-hull", 128, 152)):
            part = art.icon_image(sprite, side)
            image.alpha_composite(part, (width - 72 - part.width // 2, foot - part.height))
        image.convert("RGB").save(file, "PNG", compress_level=1)
        return file.getvalue()
