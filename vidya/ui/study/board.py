"""The Jiva's square: a heat map of every cell's score, with the things that it knows of."""

import numpy as np
from numpy.typing import ArrayLike

from vidya.analysis.study.study import Study
from vidya.core.records import Array
from vidya.game.views.jivas import XY
from vidya.game.views.sight import Clarity
from vidya.ui import theme
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import RIGHT, Canvas
from vidya.ui.scene.sprites.by_kind import portrait_of
from vidya.ui.theme import Colour, rgb
from vidya.ui.words.study import figure
from vidya.ui.words.things import icon_of, verb_of

HEAT = np.array([rgb(code) for code in (0x352A63, 0x6B3A86, 0xB24C7E, 0xEE8468, 0xFFE3B8)])
OUT_OF_REACH = rgb(0x39424F)
BEYOND_THE_MAP = rgb(0x161C30)
HALO = theme.faded(theme.WHITE, 0.4)  # behind animals, since a wolf is dark and so is its cell
THING_SIDE, JIVA_SIDE = 1.12, 1.7  # cells
COLDEST = 0.05  # the share of cells whose scores are off the scale
RAMP_WIDTH = 84


class Board:
    def __init__(self, study: Study, box: Box) -> None:
        self.study, self.box = study, box
        self.zoom = box.width / len(study.heat)  # points to a cell

    def points(self, cells: ArrayLike) -> Array:
        """The middles of cells of the map, on the screen."""
        inside = np.asarray(cells) - self.study.corner + 0.5
        return np.asarray(inside * self.zoom + (self.box.left, self.box.top))

    def middle_of(self, cell: ArrayLike) -> Point:
        x, y = self.points(cell).tolist()
        return x, y

    def cell_at(self, point: Point) -> XY | None:
        if not self.box.contains(point):
            return None
        (left, top), last = self.study.corner, len(self.study.heat) - 1
        across, down = point[0] - self.box.left, point[1] - self.box.top
        return left + min(int(across / self.zoom), last), top + min(int(down / self.zoom), last)

    def draw(self, canvas: Canvas) -> None:
        study, scenario, zoom = self.study, self.study.scenario, self.zoom
        names, kinds, heat = list(scenario.things), study.sight.kinds.ravel(), study.heat.ravel()
        centres = self.points(np.argwhere(study.sight.kinds >= 0)[:, ::-1] + study.corner)
        colours = np.array([_colour_out_of_reach(study, name) for name in names])[kinds]
        reachable = ~np.isnan(heat)
        colours[reachable] = _ramp(_warmth(heat[reachable]))
        canvas.rect(self.box.inset(-3), BEYOND_THE_MAP, 6)
        guessed = study.sight.clarity.ravel() == Clarity.UNKNOWN
        canvas.discs(centres, np.where(guessed, 0.36, 0.475) * zoom, colours, roundness=0.2)
        animals = centres[np.isin(names, list(scenario.species))[kinds]]
        canvas.discs(animals, np.full(len(animals), 0.42 * zoom), HALO)
        for kind in np.unique(kinds).tolist():
            name, shown = names[kind], kinds == kind
            sprite, side = scenario.things[name].sprite, THING_SIDE * zoom
            if not sprite and verb_of(scenario, name):
                sprite, side, shown = icon_of(scenario, name), 0.8 * zoom, shown & reachable
            for x, y in centres[shown].tolist() if sprite else ():
                canvas.icon(sprite, (x, y), min(side, self.box.width / 6))

    def draw_jiva(self, canvas: Canvas) -> None:
        study, side = self.study, min(max(JIVA_SIDE * self.zoom, 26), 60)
        x, y = self.middle_of(study.jiva.cell)
        canvas.icon(portrait_of(study.scenario, study.jiva), (x, y - 0.25 * side), side)

    def draw_legend(self, canvas: Canvas, row: Box) -> None:
        """Its middle is left free for the board's tip."""
        heat, x, y = self.study.heat, row.left, row.centre[1]
        x += 6 + canvas.text(figure(np.nanmin(heat)), (x, y), theme.BOLD, theme.MIST)
        shares = np.linspace(0, 1, RAMP_WIDTH // 2)
        centres = np.column_stack([x + 6 + (RAMP_WIDTH - 12) * shares, np.full(len(shares), y)])
        canvas.discs(centres, np.full(len(shares), 6), _ramp(shares), roundness=0.3)
        canvas.text(figure(np.nanmax(heat)), (x + RAMP_WIDTH + 6, y), theme.BOLD, theme.MIST)
        x = row.right
        for label, colour, radius in (("Out of reach", OUT_OF_REACH, 2), ("Idea", theme.WHITE, 6)):
            x -= 11 + canvas.text(label, (x, y), theme.BODY, theme.MIST, RIGHT)
            canvas.rect(Box.around((x, y), 12, 12), colour, radius)
            x -= 18


def _colour_out_of_reach(study: Study, kind: str) -> Colour:
    if verb_of(study.scenario, kind) == "drink" and not study.scenario.things[kind].sprite:
        return theme.WATERS[2]
    return {"edge": BEYOND_THE_MAP, "sea": theme.WATERS[-1]}.get(kind, OUT_OF_REACH)


def _warmth(scores: Array) -> Array:
    """Half by size and half by rank, so that a few far better or worse cells hide no slope."""
    ladder, ranks = np.unique(scores.round(3), return_inverse=True)
    sizes = np.interp(scores, (np.quantile(scores, COLDEST), scores.max()), (0, 1))
    return np.asarray((sizes + ranks / max(len(ladder) - 1, 1)) / 2)


def _ramp(shares: Array) -> Array:
    stops = np.linspace(0, 1, len(HEAT))
    return np.column_stack([np.interp(shares, stops, channel) for channel in HEAT.T])
