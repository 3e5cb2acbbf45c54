"""Drawing the world, and telling what was drawn under a point."""

import math

import numpy as np
from arcade.gl import Context, Texture2D

from vidya.beings.state import PLAYER
from vidya.core.records import Array
from vidya.game.views import XY
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.quads import Quads
from vidya.ui.play.camera import Region
from vidya.ui.play.play import Play
from vidya.ui.scene import crowd
from vidya.ui.scene.fields import MARGIN
from vidya.ui.scene.figures import (
    CELL_X,
    CELL_Y,
    COLUMNS,
    DRAWN,
    NO_FIGURES,
    SCALE,
    SPRITE,
    X,
    Y,
    figure_at,
)
from vidya.ui.scene.landscape import Landscape
from vidya.ui.scene.picking import Pick
from vidya.ui.scene.scenery import scenery_in
from vidya.ui.scene.sheet import MIPMAPS

TRIMMINGS_ZOOM = 10  # points to a cell, below which tufts are too small to draw
JIVA_ZOOM = 12  # below this, Jivas stop shrinking with the map
CLICK_SLACK = 6  # points around a Jiva's body
TIDE_RATE = 1.1


class Scene:
    def __init__(self, ctx: Context, play: Play, landscape: Landscape) -> None:
        self.play, self.landscape = play, landscape
        height, width = landscape.ground.shape
        self._terrain = Quads(ctx, "terrain", {"view": 4})
        self._terrain.program["wear"] = 1
        self._terrain.program["world"] = width, height
        self._terrain.program["margin"] = MARGIN
        self._fields = _texture(ctx, landscape.fields, "f2")
        self._wear = _texture(ctx, np.zeros((height, width, 4), np.uint8), "f1")
        self._figures = Quads(ctx, "figures", COLUMNS)
        self._figures.program["frames"] = 1
        self._frames = _texture(ctx, landscape.sheet.frames, "f4")
        image = landscape.sheet.image
        self._sheet = ctx.texture(image.size, data=image.tobytes())
        self._sheet.build_mipmaps(max_level=MIPMAPS)
        self._sheet.filter = ctx.LINEAR_MIPMAP_NEAREST, ctx.LINEAR
        self._animals = NO_FIGURES
        self._shown: tuple[int, Region] | None = None
        self.refresh()

    def refresh(self) -> None:
        """Catch up with the game and the camera."""
        play, game, wardrobe = self.play, self.play.game, self.landscape.wardrobe
        region, now = play.camera.region(), play.pace.now
        if self._shown != (game.tick, region):
            self._shown = game.tick, region
            self.scenery = scenery_in(region, game, self.landscape)
            height, width, _ = self.scenery.wear.shape
            patch = region.columns.start, region.rows.start, width, height
            self._wear.write(self.scenery.wear.tobytes(), viewport=patch)
        self._animals = crowd.animals_in(region, game, wardrobe, now)
        self.jiva_figures, self.jivas = crowd.jiva_figures(game, wardrobe, now, None)
        self.jiva_figures[:, SCALE] *= max(1, JIVA_ZOOM / play.camera.zoom)

    def draw_ground(self, density: float) -> None:
        camera, program = self.play.camera, self._terrain.program
        program["sharpness"] = camera.zoom * density
        program["tide"] = math.sin(TIDE_RATE * self.play.seconds)
        self._fields.use(0)
        self._wear.use(1)
        self._terrain.draw(np.array(camera.view, np.float32), blend=False)
        trimmings = self.scenery.trimmings if camera.zoom >= TRIMMINGS_ZOOM else NO_FIGURES
        self._draw(np.concatenate([trimmings, self.landscape.clearings]))

    def draw_figures(self) -> None:
        layers = self.landscape.camps, self.scenery.things, self._animals, self.jiva_figures
        figures = np.concatenate(layers)
        self._draw(figures.take(figures[:, Y].argsort(kind="stable"), axis=0))

    def draw_in_front(self, jiva: int) -> None:
        self._draw(self.jiva_figures[self.jivas["id"] == jiva])

    def _draw(self, figures: Array) -> None:
        self._figures.program["view"] = self.play.camera.view
        self._figures.program["time"] = self.play.seconds
        self._sheet.use(0)
        self._frames.use(1)
        self._figures.draw(figures[:, DRAWN])

    def feet_of(self, jiva: int) -> Point:
        """Where a living Jiva is drawn, in cells."""
        x, y = self.jiva_figures[(self.jivas["id"] == jiva).argmax(), X : Y + 1].tolist()
        return x, y

    def jiva_at(self, point: Point) -> int | None:
        """The id of the Jiva under a point of the screen. The player's own come first."""
        camera, own = self.play.camera, self.jivas["clan"] == PLAYER
        (x, y), slack = camera.to_world(point), CLICK_SLACK / camera.zoom
        for among in (own, ~own):
            row = figure_at(self.jiva_figures[among], self.landscape.sheet.bodies, x, y, slack)
            if row is not None:
                return int(self.jivas["id"][among][row])
        return None

    def box_of(self, jiva: int) -> Box:
        """The drawn extent of a living Jiva, on the screen."""
        return self._box_of(self.jiva_figures[(self.jivas["id"] == jiva).argmax()])

    def _box_of(self, figure: Array) -> Box:
        camera, body = self.play.camera, self.landscape.sheet.bodies[int(figure[SPRITE])]
        left, top, right, bottom = (body * abs(figure[SCALE]) * camera.zoom).tolist()
        x, y = camera.to_screen(figure[X : Y + 1].tolist())
        return Box(x + (left if figure[SCALE] > 0 else -right), y + top, right - left, bottom - top)

    def feet_of_animal(self, species: str, animal: int) -> Point | None:
        """Where an animal is drawn, in cells, or None once it is dead."""
        game = self.play.game
        herd = np.asarray(game.state.life.animals[list(game.scenario.species).index(species)])
        for place in herd["place"][herd["alive"] & (herd["id"] == animal)]:
            return int(place["x"]) + 0.5, int(place["y"]) + 0.7
        return None

    def pick(self, point: Point, jivas: bool = True) -> Pick | None:
        """The Jiva, animal or thing under a point of the screen."""
        game = self.play.game
        if jivas and (jiva := self.jiva_at(point)) is not None and game.is_alive(jiva):
            return Pick("jiva", game.jiva(jiva).cell, self.box_of(jiva), jiva=jiva)
        figures = np.concatenate([self.scenery.things, self._animals])
        row = figure_at(figures, self.landscape.sheet.bodies, *self.play.camera.to_world(point))
        if row is None:
            return None
        x, y, box = int(figures[row, CELL_X]), int(figures[row, CELL_Y]), self._box_of(figures[row])
        for layer, name in enumerate(game.scenario.species):
            slot = game.state.life.first[layer, y, x]
            if slot >= 0 and row >= len(self.scenery.things):
                return Pick(name, (x, y), box, animal=int(game.state.life.animals[layer, slot].id))
        return Pick(game.kinds[game.kind_map()[y, x]], (x, y), box)

    def cell_at(self, point: Point) -> XY:
        """The cell of the thing or animal under a point of the screen, or else of the ground."""
        x, y = self.play.camera.to_world(point)
        pick = self.pick(point, jivas=False)
        return pick.cell if pick else (math.floor(x), math.floor(y))


def _texture(ctx: Context, texels: Array, dtype: str) -> Texture2D:
    height, width, _ = texels.shape
    edge = ctx.CLAMP_TO_EDGE
    return ctx.texture(
        (width, height), dtype=dtype, data=texels.tobytes(), wrap_x=edge, wrap_y=edge
    )
