"""Which part of the world the window shows. World positions are in cells, from the north-west."""

import math
from typing import NamedTuple, Self

import numpy as np

from vidya.beings.state import PLAYER
from vidya.core.records import Array
from vidya.game.game import Game
from vidya.game.views.jivas import XY
from vidya.ui.paint.box import Box, Point, between, roomiest
from vidya.world.terrain import Ground

USUAL_ZOOM = 20.0  # points to a cell
CLOSE_ZOOM = 28.0  # at most, as a trial opens
LEAST_ZOOM, MOST_ZOOM = 4.0, 64.0  # a large world may shrink further, until it fits
OVERHANG = 4  # cells beyond the window whose sprites may still reach into it
FOLLOW_SLACK = 16  # points that whoever is followed may stray from their place
FOLLOW_BERTH = 90  # points between whoever is followed and the charts
FOLLOW_RATE = 3.0  # each second
GLIDE_SECONDS = 0.3
FRAMING_MARGIN = 3  # cells
CARDS_REACH = (256, 130, 150)  # points in from the left, the top and the bottom of the stage
COAST_BERTH = 10  # points between the land and the cards, when all of it is shown
COMPANY = 8  # cells within which Jivas count as together
MOST_VISITED = 256  # Jivas, in the search for the largest company


class Region(NamedTuple):
    """A rectangle of cells, ready to index a grid."""

    rows: slice
    columns: slice

    @classmethod
    def around(cls, cell: XY, radius: int) -> Self:
        x, y = cell
        rows = slice(max(0, y - radius), y + radius + 1)
        return cls(rows, slice(max(0, x - radius), x + radius + 1))

    def holds(self, x: Array, y: Array) -> Array:
        rows, columns = self
        across: Array = (columns.start <= x) & (x < columns.stop)
        return across & (rows.start <= y) & (y < rows.stop)  # type: ignore[no-any-return]


class Glide(NamedTuple):
    centre: Point
    zoom: float
    seconds_left: float


class Camera:
    """`centre` appears in the middle of `stage`, the part of the `screen` that no panel covers."""

    def __init__(self, world_size: XY, land: Box, home: Point) -> None:
        self.world_size, self._land = world_size, land
        self.centre, self.zoom = home, USUAL_ZOOM
        self.screen = self.stage = Box(0, 0, 1, 1)
        self.following = False
        self.charts_left = math.inf  # the x from which the population charts cover the stage
        self.covered: list[Box] = []  # the parts of the screen that cards cover
        self._glide: Glide | None = None

    @classmethod
    def over(cls, game: Game) -> Self:
        height, width = game.ground.shape
        return cls((width, height), _land_of(game), home_of(game))

    @property
    def view(self) -> Box:
        """The whole screen, in cells."""
        left, top = self.to_world((0, 0))
        return Box(left, top, self.screen.width / self.zoom, self.screen.height / self.zoom)

    @property
    def wide_stage(self) -> Box:
        """The stage, with the part that is kept for the panel."""
        return self.stage._replace(width=self.screen.width)

    @property
    def clearing(self) -> Box:
        """The part of the stage that cards seldom cover."""
        stage, (left, top, bottom) = self.stage, CARDS_REACH
        width, height = stage.width - left - 24, stage.height - top - bottom
        return Box(stage.left + left, stage.top + top, max(1, width), max(1, height))

    def region(self) -> Region:
        view, (width, height) = self.view.inset(-OVERHANG), self.world_size
        rows = slice(max(0, math.floor(view.top)), min(height, math.ceil(view.bottom)))
        return Region(rows, slice(max(0, math.floor(view.left)), min(width, math.ceil(view.right))))

    def to_world(self, point: Point) -> Point:
        (x, y), (middle_x, middle_y) = self.centre, self.stage.centre
        return x + (point[0] - middle_x) / self.zoom, y + (point[1] - middle_y) / self.zoom

    def to_screen(self, place: Point) -> Point:
        (x, y), (middle_x, middle_y) = self.centre, self.stage.centre
        return middle_x + (place[0] - x) * self.zoom, middle_y + (place[1] - y) * self.zoom

    def middle_of(self, cell: Point) -> Point:
        """Where the middle of a cell is on the screen."""
        return self.to_screen((cell[0] + 0.5, cell[1] + 0.5))

    def on_chart(self, cell: XY, chart: Box) -> Point:
        """Where the middle of a cell is on a chart of the whole world."""
        scale = chart.width / self.world_size[0]
        return chart.left + scale * (cell[0] + 0.5), chart.top + scale * (cell[1] + 0.5)

    def look_at(self, place: Point) -> None:
        """Keep the world under the middle of the stage, or else its own middle on the screen."""
        (width, height), view = self.world_size, self.view
        over = Box(0, 0, *self._centre_for(self.world_size))
        aside = view.moved(
            width / 2 + self.centre[0] - view.left - view.right,
            height / 2 + self.centre[1] - view.top - view.bottom,
        )
        self.centre = Box(*place, 0, 0).kept_inside(over.joined_with(aside)).centre

    def _centre_for(self, followed: Point) -> Point:
        """Whoever is followed stands in the middle of the stage, or else left of the charts."""
        aside = max(0, self.stage.centre[0] + FOLLOW_BERTH - self.charts_left)
        return followed[0] + aside / self.zoom, followed[1]

    def follow(self, cell: XY) -> None:
        """Begin to follow whoever is on this cell."""
        self.following = True
        if not self.clearing.contains(self.middle_of(cell)):
            self.glide_to(self._centre_for(cell))

    def visit(self, place: Point, zoom: float | None = None) -> None:
        """Glide there, which ends any following."""
        self.following = False
        self.glide_to(place, zoom)

    def roam_to(self, place: Point) -> None:
        """Move at the player's wish, which ends any following."""
        self.following, self._glide = False, None
        self.look_at(place)

    def glide_to(self, place: Point, zoom: float | None = None) -> None:
        self._glide = Glide(place, zoom or self.zoom, GLIDE_SECONDS)

    def zoom_to_fit(self, width: float, height: float) -> float:
        """The zoom at which so many cells fill the stage."""
        return min(self.stage.width / width, self.stage.height / height, MOST_ZOOM)

    def show_whole(self) -> None:
        """Show all the land, as large as it can be with no card over it."""
        land, (middle_x, middle_y) = self._land, self.stage.centre
        room = roomiest(self.wide_stage, self.covered, land.width / land.height).inset(COAST_BERTH)
        zoom = min(max(1, room.width) / land.width, max(1, room.height) / land.height, MOST_ZOOM)
        shown = Box.around(self.wide_stage.centre, land.width * zoom, land.height * zoom)
        (x, y), (at_x, at_y) = land.centre, shown.kept_inside(room).centre
        self.visit((x + (middle_x - at_x) / zoom, y + (middle_y - at_y) / zoom), zoom)

    def close_in(self, home: Point) -> None:
        """Fill the stage with a small world, from between its middle and a place kept in view."""
        width, height = self.world_size
        self.zoom = max(USUAL_ZOOM, min(self.zoom_to_fit(width, height), CLOSE_ZOOM))
        self.look_at(between(home, (width / 2, height / 2), 0.5))
        self.frame(Box(*home, 1, 1), self.clearing)

    def frame_both(self, one: XY, other: XY) -> None:
        """Bring two cells into the clearing."""
        (left, right), (top, bottom) = map(sorted, zip(one, other, strict=True))
        both = Box(left, top, right - left + 1, bottom - top + 1)
        self.frame(both.inset(-FRAMING_MARGIN), self.clearing)

    def frame(self, cells: Box, within: Box) -> None:
        """Glide, and zoom out, as little as will bring these cells within a part of the screen."""
        zoom = min(self.zoom, within.width / cells.width, within.height / cells.height)
        (x, y), (middle_x, middle_y) = self.centre, self.stage.centre
        left, top = x + (within.left - middle_x) / zoom, y + (within.top - middle_y) / zoom
        moved = cells.kept_inside(Box(left, top, within.width / zoom, within.height / zoom))
        self.glide_to((x + cells.left - moved.left, y + cells.top - moved.top), zoom)

    def pan(self, dx: float, dy: float) -> None:
        """Slide the map by so many points."""
        self.roam_to((self.centre[0] - dx / self.zoom, self.centre[1] - dy / self.zoom))

    def zoom_by(self, factor: float) -> None:
        least, self._glide = min(LEAST_ZOOM, self.zoom_to_fit(*self.world_size), self.zoom), None
        self.zoom = max(least, min(self.zoom * factor, MOST_ZOOM))

    def zoom_about(self, point: Point, factor: float) -> None:
        """Zoom, keeping what is under a point in its place, or else whoever is followed."""
        place = self.to_world(point)
        self.zoom_by(factor)
        if not self.following:
            x, y = self.to_screen(place)
            self.pan(point[0] - x, point[1] - y)

    def advance(self, seconds: float, followed: Point | None) -> None:
        """Go on with a glide, or else drift after whoever is followed."""
        if self._glide:
            self._glide_on(self._glide, seconds)
        elif followed and self.following:
            self._trail(self._centre_for(followed), seconds)

    def _glide_on(self, glide: Glide, seconds: float) -> None:
        left = max(0, glide.seconds_left - seconds)
        share, (x, y) = 1 - (left / glide.seconds_left) ** 2, self.centre
        self.zoom *= (glide.zoom / self.zoom) ** share
        self.look_at((x + share * (glide.centre[0] - x), y + share * (glide.centre[1] - y)))
        self._glide = glide._replace(seconds_left=left) if left else None

    def _trail(self, place: Point, seconds: float) -> None:
        (x, y), gap = self.centre, math.dist(place, self.centre) * self.zoom
        if gap > FOLLOW_SLACK:
            share = (1 - FOLLOW_SLACK / gap) * min(1, FOLLOW_RATE * seconds)
            self.look_at((x + share * (place[0] - x), y + share * (place[1] - y)))


def home_of(game: Game) -> Point:
    """Where most of the player's clan are, or else of its rivals. That is often the camp."""
    (height, width), clans = game.ground.shape, game.clans()
    if not clans:
        return width / 2, height / 2
    cells = np.reshape([jiva.cell for jiva in game.jivas(PLAYER) or game.jivas()], (-1, 2))
    places = np.vstack([clans[PLAYER].camp, cells[:MOST_VISITED]])
    company = (abs(places[:, None] - cells).max(axis=2) <= COMPANY).sum(axis=1)
    x, y = places[company.argmax()].tolist()
    return x, y


def _land_of(game: Game) -> Box:
    land = game.ground != Ground.SEA.value
    rows, columns = (land if land.any() else ~land).nonzero()
    return Box(int(columns.min()), int(rows.min()), int(np.ptp(columns)) + 1, int(np.ptp(rows)) + 1)
