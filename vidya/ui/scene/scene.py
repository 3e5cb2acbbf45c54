"""Drawing the world, and telling what was drawn under a point."""

import math

import numpy as np
from arcade.gl import Context

from vidya.beings.state import PLAYER
from vidya.core.records import Array
from vidya.game.fauna import herd_of
from vidya.game.views import XY
from vidya.ui.paint.box import Box, Point
from vidya.ui.play.camera import Region
from vidya.ui.play.play import Play
from vidya.ui.scene import picking
from vidya.ui.scene.elbows import Elbows
from vidya.ui.scene.figures import (
    CELL_X,
    CELL_Y,
    KIND,
    NO_FIGURES,
    OPACITY,
    PLACE,
    SCALE,
    X,
    Y,
    by_depth,
)
from vidya.ui.scene.folk import BODY, Folk
from vidya.ui.scene.gossip import Gossip
from vidya.ui.scene.herds import Herds, herds_in, walkers_of
from vidya.ui.scene.landscape import Landscape
from vidya.ui.scene.moments import Moments
from vidya.ui.scene.painter import painter_for
from vidya.ui.scene.picking import Pick
from vidya.ui.scene.setting import Setting
from vidya.ui.scene.specks import Specks

# Levels of detail. A zoom is in points to a cell.
DOLL_ZOOM, THRONG_ZOOM = 10, 5  # below these, Jivas stop shrinking with the map
THRONG = 120  # with more Jivas in view, each is one sprite
MOST_CELLS = 25_000  # with more in view, things and animals are specks
SWEEP_CELLS = 30_000  # of such a view that are read anew in a frame

GHOST = 0.64  # the opacity with which a hidden Jiva, or a menace, shows through a canopy
JIVA_SLACK, THING_SLACK = 7, 3  # points by which a click may miss
DRESSING_SECONDS = 0.08
UNDRESSED = None, None, 0.0

State = tuple[int, int]  # the tick, and the number of commands
View = tuple[Region, int, int, float]  # the cells in view, the corner's cell and the zoom


class Scene:
    """A `calm` one has no wind or tide, and its weather turns at once, so few pixels change."""

    def __init__(self, ctx: Context, play: Play, landscape: Landscape, calm: bool = False) -> None:
        self.play, self.landscape, self._calm = play, landscape, calm
        game = play.game
        self._setting = Setting(ctx, game, landscape)
        self._painter = painter_for(ctx)
        self._specks = Specks(ctx, game, landscape) if game.ground.size > MOST_CELLS else None
        self._moments, self._gossip = Moments(game), Gossip(landscape)
        self._elbows = Elbows()
        self._herds: Herds | None = None  # there are none while they are specks
        self._state: State | None = None
        self._dressed: tuple[State | None, View | None, float] = UNDRESSED
        self._swept, self._seconds = 0, play.seconds
        self.refresh()

    def refresh(self) -> None:
        """Catch up with the game and the camera."""
        play, game, camera = self.play, self.play.game, self.play.camera
        region, (left, top, _, _) = camera.region(), camera.view
        state = game.tick, len(game.commands)
        view = region, int(left), int(top), camera.zoom
        if changed := state != self._state:
            self._setting.follow_brushes()
            self._setting.weather.read()
            self._folk = Folk(game, self.landscape.wardrobe)
            self.jivas = self._folk.jivas
            self._elbows.spread(list(self._folk.rows), self._folk.walkers.arrived)
            self._gossip.hear(self._moments.read(play.seconds), game.kinds, play.seconds)
        rows, columns = (span.stop - span.start for span in region)
        if self._specks and rows * columns > MOST_CELLS:
            self._sweep(self._specks, region, changed or self._herds is not None)
        else:
            redressed = self._dress(state, view)
            if changed or redressed:
                self._gather(region)
        self._state = state
        self._setting.weather.turn(math.inf if self._calm else play.seconds - self._seconds)
        self._elbows.ease(play.seconds - self._seconds)
        self._seconds = play.seconds
        self._pose_beings(region)

    def _dress(self, state: State, view: View) -> bool:
        """Catch up with what stands still. In fast play, it need not be at every tick."""
        seconds, (old_state, old_view, then) = self.play.seconds, self._dressed
        lately = 0 < seconds - then < DRESSING_SECONDS and not self.play.held
        if view == old_view and (state == old_state or lately):
            return False
        self._setting.dress(self.play.camera)
        self._dressed = state, view, seconds
        return True

    def _gather(self, region: Region) -> None:
        self._herds = herds_in(region, self.play.game, self.landscape.wardrobe)
        self._lurking = self._herds.menacing & self._setting.veils(self._herds.walkers.arrived)
        self._hidden = self._setting.veils(self._folk.walkers.arrived)

    def _sweep(self, specks: Specks, region: Region, stale: bool) -> None:
        """Read the next band of a view too wide to read at once."""
        rows, columns = region
        top = self._swept if rows.start <= self._swept < rows.stop else rows.start
        self._swept = min(top + 1 + SWEEP_CELLS // (columns.stop - columns.start), rows.stop)
        specks.note(self._setting.wear(Region(slice(top, self._swept), columns)))
        self._setting.clear()
        self._herds, self._dressed = None, UNDRESSED
        if stale or self._swept == rows.stop:
            specks.update()

    def _pose_beings(self, region: Region) -> None:
        folk, now, seconds = self._folk, self.play.pace.now, self.play.seconds
        self._animals = self._herds.walkers.at(now) if self._herds else NO_FIGURES
        self.jiva_figures = figures = folk.walkers.at(now)
        figures[:, X] += self._elbows.lags
        self._setting.detours.steer(figures)
        self._setting.detours.steer(self._animals)
        seen = region.holds(figures[:, X], figures[:, Y])
        throng = np.count_nonzero(seen) > THRONG
        figures[:, SCALE] *= max(1, (THRONG_ZOOM if throng else DOLL_ZOOM) / self.play.camera.zoom)
        if throng:
            self._dolls = figures[:, None]
        else:
            bearing = folk.bearing(seconds)
            self._moments.act(bearing, folk.rows, seconds)
            self._dolls = folk.dolls(figures, bearing)
        self._seen = seen

    def draw_ground(self, density: float) -> None:
        """`density` is pixels to a point."""
        camera, setting, seconds = self.play.camera, self._setting, self.play.seconds
        view, sharpness = camera.view, camera.zoom * density
        tide = 0.0 if self._calm else seconds
        setting.terrain.draw_flats(view, sharpness, tide, setting.weather.weathering)
        if self._specks and not self._herds:
            self._specks.draw(view, sharpness)
        self._painter.begin(view, sharpness, seconds, setting.weather.light, not self._calm)
        self._painter.draw(setting.flat)
        setting.terrain.draw_cliffs(view, sharpness, setting.weather.weathering)

    def draw_figures(self) -> None:
        seconds, moments = self.play.seconds, self._moments
        jivas = _flattened(self._dolls[self._seen])
        standing = [self._setting.standing, *moments.cairns(seconds), self._animals, jivas]
        aloft = self._gossip.figures(self.jiva_figures, self._folk.rows, seconds)
        layers = by_depth(np.concatenate(standing)), self._ghosts(), moments.particles.at(seconds)
        self._painter.draw(np.concatenate([*layers, self._setting.falling, *aloft]))

    def _ghosts(self) -> Array:
        if not self._herds:
            return NO_FIGURES
        jivas = _flattened(self._dolls[self._hidden, BODY])
        ghosts = by_depth(np.concatenate([self._animals[self._lurking], jivas]))
        ghosts[:, OPACITY] = GHOST
        return ghosts

    def draw_in_front(self, jiva: int) -> None:
        if jiva in self._folk.rows:
            self._painter.draw(self._dolls[self._folk.rows[jiva], BODY])

    def feet_of(self, jiva: int) -> Point:
        """Where a living Jiva is drawn, in cells."""
        x, y = self._figure_of(jiva)[PLACE].tolist()
        return x, y

    def box_of(self, jiva: int) -> Box:
        """The drawn extent of a living Jiva, on the screen."""
        return picking.box_of(self._figure_of(jiva), self.landscape.sheet.bodies, self.play.camera)

    def _figure_of(self, jiva: int) -> Array:
        if jiva not in self._folk.rows:  # it was born since the last frame
            self.refresh()
        return np.asarray(self.jiva_figures[self._folk.rows[jiva]])

    def feet_of_animal(self, species: str, animal: int) -> Point | None:
        """Where an animal is drawn, in cells, or None once it is dead."""
        game = self.play.game
        figures = self._animals[self._herds.ids == animal] if self._herds else NO_FIGURES
        if len(figures) == 0 or self._state != (game.tick, len(game.commands)):
            herd = herd_of(game, game.scenario.layer_of(species))
            figures = walkers_of(herd[herd["alive"] & (herd["id"] == animal)]).at(
                self.play.pace.now
            )
        return next(((x, y) for x, y in figures[:, PLACE].tolist()), None)

    def jiva_at(self, point: Point) -> int | None:
        """The id of the Jiva under a point of the screen. The player's own come first."""
        row = self._row_at(point, self.jiva_figures, JIVA_SLACK, self.jivas["clan"] == PLAYER)
        return None if row is None else int(self.jivas["id"][row])

    def pick(self, point: Point, jivas: bool = True) -> Pick | None:
        """What is under a point of the screen: a Jiva, else what Jivas can use, else scenery."""
        game, things = self.play.game, self._setting.things
        if jivas and (jiva := self.jiva_at(point)) is not None and game.is_alive(jiva):
            x, y = self._figure_of(jiva)[[CELL_X, CELL_Y]].astype(int).tolist()
            return Pick("jiva", (x, y), self.box_of(jiva), jiva=jiva)
        figures = np.concatenate([things, self._animals])
        usable = game.state.life.world.kinds["usable"][figures[:, KIND].astype(int)]
        row = self._row_at(point, figures, THING_SLACK, usable)
        if row is None:
            return None
        x, y, kind = figures[row, [CELL_X, CELL_Y, KIND]].astype(int).tolist()
        box = picking.box_of(figures[row], self.landscape.sheet.bodies, self.play.camera)
        beast = self._herds and row >= len(things)
        animal = int(self._herds.ids[row - len(things)]) if self._herds and beast else None
        return Pick(game.kinds[kind], (x, y), box, animal=animal)

    def cell_at(self, point: Point) -> XY:
        """The cell of the thing or animal under a point of the screen, or else of the ground."""
        x, y = self.play.camera.to_world(point)
        pick = self.pick(point, jivas=False)
        return pick.cell if pick else (math.floor(x), math.floor(y))

    def _row_at(self, point: Point, figures: Array, slack: float, favoured: Array) -> int | None:
        camera, bodies = self.play.camera, self.landscape.sheet.bodies
        return picking.figure_at(
            figures, bodies, camera.to_world(point), slack / camera.zoom, favoured
        )


def _flattened(dolls: Array) -> Array:
    return dolls.reshape(-1, dolls.shape[-1])
