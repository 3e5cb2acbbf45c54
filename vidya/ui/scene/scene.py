"""Drawing the world, and telling what was drawn under a point."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
from arcade.gl import Context

from vidya.beings.state import PLAYER
from vidya.core.records import Array
from vidya.game.fauna import herd_of
from vidya.game.views.jivas import XY
from vidya.ui.art import FEET, SIDE, UNITS_PER_CELL, silhouette
from vidya.ui.paint.box import Box, Point
from vidya.ui.play.camera import Camera, Region
from vidya.ui.play.play import Play
from vidya.ui.scene.beings.walkers import walkers_of
from vidya.ui.scene.ground.landscape import Landscape
from vidya.ui.scene.moving_layer import MovingLayer
from vidya.ui.scene.props.air import draw_veil, motes
from vidya.ui.scene.props.scenery import Dots
from vidya.ui.scene.props.static_layer import StaticLayer
from vidya.ui.scene.sites import Sites
from vidya.ui.scene.sprites.figures import (
    CELL_X,
    CELL_Y,
    KIND,
    NO_FIGURES,
    PLACE,
    SCALE,
    SPRITE,
    X,
    Y,
)
from vidya.ui.scene.sprites.ids import SPRITE_NAMES
from vidya.ui.scene.sprites.painter import painter_for
from vidya.ui.scene.trails import Trails
from vidya.world.grids import distances_to

SOLID = 64  # the least opacity that counts as part of a sprite
MOST_CELLS = 25_000  # with more in view, things and animals are dots
SWEEP_CELLS = 30_000  # of such a view that are read anew in a frame

JIVA_SLACK, THING_SLACK = 7, 3  # points by which a click may miss
WIDEST_SLACK = 0.15  # cells by which it may miss a thing, however small that is drawn
ANIMAL_ZOOM = 12  # points to a cell, below which an aim does not snap to animals
REBUILD_SECONDS = 0.08
UNBUILT = None, None, 0.0

GameStamp = tuple[int, int]  # the tick, and the number of commands
ViewStamp = tuple[Region, int, int, float]  # the cells in view, the corner's cell and the zoom


class Hit(NamedTuple):
    kind: str  # as in `Game.kinds`, or "jiva"
    cell: XY
    box: Box  # its drawn extent on the screen
    jiva: int | None = None
    animal: int | None = None  # its permanent id


def _figure_at(
    figures: Array, bodies: Array, place: Point, slack: float, favoured: Array
) -> int | None:
    """The row of the figure that is drawn at a place, give or take `slack` cells.

    Of several, one that is `favoured` wins, then one that is hit exactly, then the foremost.
    """
    scale = figures[:, SCALE]
    x, y = (place[0] - figures[:, X]) / scale, (place[1] - figures[:, Y]) / abs(scale)
    left, top, right, bottom = bodies.take(figures[:, SPRITE].astype(int), axis=0).T
    misses = np.maximum(np.maximum(left - x, x - right), np.maximum(top - y, y - bottom))
    hits = []
    for row in (misses * abs(scale) <= slack).nonzero()[0].tolist():
        gap = abs(scale[row]) * _gap_to(int(figures[row, SPRITE]), x[row], y[row])
        if gap <= slack:
            hits.append((favoured[row], -gap, figures[row, Y], row))
    return int(max(hits)[-1]) if hits else None


def _box_of(figure: Array, bodies: Array, camera: Camera) -> Box:
    """A figure's extent on the screen."""
    size = abs(float(figure[SCALE])) * camera.zoom
    left, top, right, bottom = (size * bodies[int(figure[SPRITE])]).tolist()
    x, y = camera.to_screen(figure[PLACE].tolist())
    return Box(x + (left if figure[SCALE] > 0 else -right), y + top, right - left, bottom - top)


def _gap_to(sprite: int, x: float, y: float) -> float:
    """Cells from a place about a sprite's feet to the nearest that it covers."""
    gaps = _gaps(sprite)
    column, row = (
        max(0, min(int(feet + UNITS_PER_CELL * at), SIDE - 1))
        for feet, at in zip(FEET, (x, y), strict=True)
    )
    return float(gaps[row, column])


@cache
def _gaps(sprite: int) -> Array:
    solid = np.asarray(silhouette(SPRITE_NAMES[sprite])) >= SOLID
    return distances_to(solid, SIDE) / UNITS_PER_CELL


class Scene:
    """A `calm` one has no wind or tide, and its weather turns at once, so few pixels change."""

    def __init__(self, ctx: Context, play: Play, landscape: Landscape, calm: bool = False) -> None:
        self.play, self.landscape, self._calm = play, landscape, calm
        game = play.game
        self._static = StaticLayer(ctx, game, landscape)
        self._ctx, self._painter = ctx, painter_for(ctx)
        self._dots = Dots(ctx, game, landscape) if game.ground.size > MOST_CELLS else None
        self.moving = MovingLayer(play, landscape, self._static)
        self.sites, self.trails = Sites(game, landscape), Trails(game)
        self._state: GameStamp | None = None
        self._built: tuple[GameStamp | None, ViewStamp | None, float] = UNBUILT
        self._swept, self._seconds = 0, play.seconds
        self.refresh()

    def refresh(self) -> None:
        """Catch up with the game and the camera."""
        play, game, camera = self.play, self.play.game, self.play.camera
        region, (left, top, _, _) = camera.region(), camera.view
        state = game.tick, len(game.commands)
        view = region, int(left), int(top), camera.zoom
        if changed := state != self._state or game.ground is not self.landscape.ground:
            self._static.follow_brushes()
            self._static.weather.read()
            self.moving.read()
        rows, columns = (span.stop - span.start for span in region)
        if self._dots and rows * columns > MOST_CELLS:
            self._sweep(self._dots, region, changed or self.moving.herds is not None)
        else:
            rebuilt = self._rebuild(state, view)
            if changed or rebuilt:
                self.moving.gather(region)
        elapsed, self._seconds, self._state = play.seconds - self._seconds, play.seconds, state
        self._static.weather.turn(math.inf if self._calm else elapsed)
        self.moving.pose(region, elapsed)

    def _rebuild(self, state: GameStamp, view: ViewStamp) -> bool:
        """Catch up with what stands still. In fast play, it need not be at every tick."""
        seconds, (old_state, old_view, then) = self.play.seconds, self._built
        lately = 0 < seconds - then < REBUILD_SECONDS and not self.play.held
        if view == old_view and (state == old_state or lately):
            return False
        self._static.rebuild(self.play.camera)
        self._built = state, view, seconds
        return True

    def _sweep(self, dots: Dots, region: Region, stale: bool) -> None:
        """Read the next band of a view too wide to read at once."""
        rows, columns = region
        top = self._swept if rows.start <= self._swept < rows.stop else rows.start
        self._swept = min(top + 1 + SWEEP_CELLS // (columns.stop - columns.start), rows.stop)
        dots.note(self._static.wear(Region(slice(top, self._swept), columns)))
        self._static.clear()
        self.moving.herds, self._built = None, UNBUILT
        if stale or self._swept == rows.stop:
            dots.update()

    def draw_ground(self, density: float) -> None:
        """`density` is pixels to a point."""
        camera, static, seconds = self.play.camera, self._static, self.play.seconds
        view, sharpness = camera.view, camera.zoom * density
        tide = 0.0 if self._calm else seconds
        static.terrain.draw_flats(view, sharpness, tide, static.weather.weathering)
        if self._dots and not self.moving.herds:
            self._dots.draw(view, sharpness)
        self._painter.begin(view, sharpness, seconds, static.weather.light, not self._calm)
        self._painter.draw(static.flat)
        static.terrain.draw_cliffs(view, sharpness, static.weather.weathering)

    def draw_figures(self) -> None:
        shares, camera = self._static.weather.shares, self.play.camera
        self._painter.draw(np.concatenate([*self.moving.layers(), motes(shares, camera)]))
        draw_veil(self._ctx, shares, camera, 0.0 if self._calm else self.play.seconds)

    def draw_in_front(self, jiva: int) -> None:
        self._painter.draw(self.moving.body_of(jiva))

    def feet_of(self, jiva: int) -> Point:
        """Where a living Jiva is drawn, in cells."""
        x, y = self._figure_of(jiva)[PLACE].tolist()
        return x, y

    def box_of(self, jiva: int) -> Box:
        """The drawn extent of a living Jiva, on the screen."""
        return _box_of(self._figure_of(jiva), self.landscape.sheet.bodies, self.play.camera)

    def own_boxes(self) -> dict[int, Box]:
        """Of the player's Jivas that are in view, by id."""
        rows, view = self.moving.jiva_figures.rows, self.play.camera.view.inset(-2)
        shown = (jiva for jiva in self.play.clan if jiva.id in rows and view.contains(jiva.cell))
        return {jiva.id: self.box_of(jiva.id) for jiva in shown}

    def _figure_of(self, jiva: int) -> Array:
        if jiva not in self.moving.jiva_figures.rows:  # it was born since the last frame
            self.refresh()
        return np.asarray(self.moving.jivas[self.moving.jiva_figures.rows[jiva]])

    def feet_of_animal(self, species: str, animal: int) -> Point | None:
        """Where an animal is drawn, in cells, or None once it is dead."""
        game, herds = self.play.game, self.moving.herds
        figures = self.moving.animals[herds.ids == animal] if herds else NO_FIGURES
        if len(figures) == 0 or self._state != (game.tick, len(game.commands)):
            herd = herd_of(game, game.scenario.layer_of(species))
            walkers = walkers_of(herd[herd["alive"] & (herd["id"] == animal)])
            figures = walkers.at(self.play.pace.now)
        return next(((x, y) for x, y in figures[:, PLACE].tolist()), None)

    def jiva_at(self, point: Point) -> int | None:
        """The id of the Jiva under a point of the screen. The player's own come first."""
        records = self.moving.jiva_figures.jivas
        row = self._row_at(point, self.moving.jivas, JIVA_SLACK, records["clan"] == PLAYER)
        return None if row is None else int(records["id"][row])

    def pick(self, point: Point, jivas: bool = True) -> Hit | None:
        """What is under a point of the screen: a Jiva, else what Jivas can use, else scenery."""
        game, things = self.play.game, self._static.things
        if jivas and (jiva := self.jiva_at(point)) is not None and game.is_alive(jiva):
            x, y = self._figure_of(jiva)[[CELL_X, CELL_Y]].astype(int).tolist()
            return Hit("jiva", (x, y), self.box_of(jiva), jiva=jiva)
        figures = np.concatenate([things, self.moving.animals])
        usable = game.state.life.world.kinds["usable"][figures[:, KIND].astype(int)]
        slack = min(THING_SLACK, WIDEST_SLACK * self.play.camera.zoom)
        row = self._row_at(point, figures, slack, usable)
        if row is None:
            return None
        x, y, kind = figures[row, [CELL_X, CELL_Y, KIND]].astype(int).tolist()
        box = _box_of(figures[row], self.landscape.sheet.bodies, self.play.camera)
        herds = self.moving.herds
        animal = int(herds.ids[row - len(things)]) if herds and row >= len(things) else None
        return Hit(game.kinds[kind], (x, y), box, animal=animal)

    def cell_at(self, point: Point) -> XY:
        """The cell of the thing or animal under a point of the screen, or else of the ground."""
        x, y = self.play.camera.to_world(point)
        pick = self.pick(point, jivas=False)
        snaps = pick and (pick.animal is None or self.play.camera.zoom >= ANIMAL_ZOOM)
        return pick.cell if pick and snaps else (math.floor(x), math.floor(y))

    def _row_at(self, point: Point, figures: Array, slack: float, favoured: Array) -> int | None:
        camera, bodies = self.play.camera, self.landscape.sheet.bodies
        return _figure_at(figures, bodies, camera.to_world(point), slack / camera.zoom, favoured)
