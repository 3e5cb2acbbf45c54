"""A card's map: some cells of the world, with the things and Jivas on them."""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from vidya.core.records import Array
from vidya.game.views.jivas import XY, StepView
from vidya.scenario.schema import Scenario
from vidya.ui import theme
from vidya.ui.art import icon_image
from vidya.ui.notebook.card import MAP, SHARPNESS, Card
from vidya.ui.paint.box import Box, Point
from vidya.ui.scene.ground.landscape import MUD
from vidya.ui.scene.land_looks import land_look
from vidya.ui.scene.sprites.ids import TALL
from vidya.ui.theme import Colour
from vidya.ui.words.things import icon_of, verb_of
from vidya.world.grids import highest_near
from vidya.world.terrain import Ground

LEAST_ICON = 4  # pixels to a cell, below which a thing only colours its cell
LEAST_JIVA, LARGEST_ICON = 20, 56  # points
SHALLOWS = 2  # cells
GROUND_COLOURS = {  # as a land's look names them
    Ground.SEA: "deep",
    Ground.LAKE: "shoal",
    Ground.SAND: "sand",
    Ground.GRASS: "grass",
    Ground.MEADOW: "chart_meadow",
    Ground.FOREST: "wood_floor",
}


class Board:
    """`colours` is [y, x, rgba], from the cell `corner`."""

    def __init__(self, card: Card, colours: Array, corner: XY) -> None:
        height, width, _ = colours.shape
        self.card, self._colours, self._corner = card, np.array(colours), corner
        self.zoom = MAP.width / max(height, width)  # points to a cell
        self._box = Box.around(MAP.centre, width * self.zoom, height * self.zoom)

    def points(self, cells: ArrayLike) -> Array:
        """The middles of cells of the map."""
        return np.asarray((np.subtract(cells, self._corner) + 0.5) * self.zoom + self._box[:2])

    def middle_of(self, cell: ArrayLike) -> Point:
        x, y = self.points(cell).tolist()
        return x, y

    def draw(self, scenario: Scenario, kinds: Array, least_side: float = 0) -> None:
        """The cells, and on them each thing that has a sprite, at least so many points across."""
        sprites, pixels = [_sprite_of(scenario, name) for name in scenario.things], self._pixels
        drawn = np.array(list(map(bool, sprites)))[kinds]
        if pixels < LEAST_ICON:
            self._colours[drawn] = np.array(list(map(_colour_of, sprites)))[kinds[drawn]]
        size = [max(1, round(pixels * side)) for side in kinds.shape[::-1]]
        image = Image.fromarray((255 * self._colours[..., :3]).round().astype(np.uint8))
        image = image.resize((size[0], size[1]), Image.Resampling.NEAREST)
        for y, x in np.argwhere(drawn & (pixels >= LEAST_ICON)).tolist():
            icon = _icon(sprites[kinds[y, x]], self._side_of(sprites[kinds[y, x]], least_side))
            corner = (np.array([x, y]) + 0.5) * pixels - np.divide(icon.size, 2)
            image.paste(icon, tuple(corner.round().astype(int).tolist()), icon)
        self.card.image(image.quantize(method=Image.Quantize.FASTOCTREE), self._box)

    @property
    def _pixels(self) -> float:
        return float(SHARPNESS * self.zoom)

    def _side_of(self, sprite: str, least: float) -> int:
        side = max(least * (1.3 if sprite.startswith(TALL) else 1), 1.15 * self.zoom)
        return round(SHARPNESS * min(side, LARGEST_ICON))

    def jiva(self, sprite: str, cell: XY) -> None:
        side, (x, y) = min(max(1.7 * self.zoom, LEAST_JIVA), LARGEST_ICON), self.middle_of(cell)
        icon = _icon(sprite, round(SHARPNESS * side))
        self.card.image(icon, Box.around((x, y - 0.25 * side), side, side))

    def dots(self, cells: Array, colours: Array) -> None:
        """Of those on one cell, the last is seen."""
        radius = max(2.2, 0.24 * min(self.zoom, 24))
        on_top = dict(zip(map(tuple, cells.tolist()), colours.tolist(), strict=True))
        for cell, colour in on_top.items():
            self.card.disc(self.middle_of(cell), radius, colour)

    def plan(self, route: list[XY], plan: list[StepView], colour: Colour) -> None:
        """A line along the route to the first step, and dashes on to each imagined one."""
        stops, radius = self.points([step.cell for step in plan]), 0.62 * min(self.zoom, 28) + 3
        for ink, width in ((theme.NAVY, 5.0), (colour, 2.5)):
            self.card.path(self.points([*route, plan[0].cell]), ink, width)
            self.card.path(stops, ink, width, "3 8")
        firsts: dict[XY, int] = {}
        for number, step in enumerate(plan, 1):
            firsts.setdefault(step.cell, number)
        for cell, first in firsts.items():
            (x, y), ink = self.middle_of(cell), colour if first == 1 else theme.WHITE
            self.card.ring((x, y), radius, ink)
            self.card.disc((x + radius, y + radius), 8, ink)
            baseline = x + radius, y + radius + 4
            self.card.text(str(first), baseline, theme.NAVY, size=11, bold=True, anchor="middle")


def ground_colours(scenario: Scenario, ground: Array, kinds: Array) -> Array:
    """[y, x, rgba]. A lake that nobody can drink from has dried."""
    palette = land_look(scenario.world.climate).colours
    colours = np.array([palette[GROUND_COLOURS[each]] for each in Ground])[ground]
    coast = highest_near(ground != Ground.SEA, 2 * SHALLOWS + 1)
    colours[(ground == Ground.SEA) & coast] = palette["sea"]
    dry = np.array([verb_of(scenario, name) != "drink" for name in scenario.things])
    colours[(ground == Ground.LAKE) & dry[kinds]] = MUD
    return np.asarray(colours)


def _sprite_of(scenario: Scenario, kind: str) -> str:
    """Water without a sprite is part of the ground."""
    edible = verb_of(scenario, kind) not in ("", "drink")
    return scenario.things[kind].sprite or (icon_of(scenario, kind) if edible else "")


@lru_cache(maxsize=512)
def _icon(sprite: str, side: int) -> Image.Image:
    return icon_image(sprite, side)


def _colour_of(sprite: str) -> Array:
    return np.asarray(_icon(sprite, 8).resize((1, 1)))[0, 0] / 255 if sprite else np.zeros(4)
