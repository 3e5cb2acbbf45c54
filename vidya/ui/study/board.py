"""The Jiva's square: a heat map of every cell's score, its things, and the population on it."""

from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from vidya.analysis.study.generations import Brood
from vidya.analysis.study.study import Stage, Study
from vidya.core.records import Array
from vidya.game.views.jivas import XY, StepView
from vidya.game.views.sight import Clarity
from vidya.ui import theme
from vidya.ui.overlays import strokes
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE, RIGHT, Canvas
from vidya.ui.paint.widgets import tag, tag_box
from vidya.ui.scene.sprites.ids import portrait_of
from vidya.ui.study.controls import StudyPlayer
from vidya.ui.study.heat import BEYOND_THE_MAP, OUT_OF_REACH, heat_colours, ramp
from vidya.ui.study.named import draw_named_mark, ideas_shown
from vidya.ui.theme import Colour, faded, rgb
from vidya.ui.words.study import figure, parent_label, signed
from vidya.ui.words.things import icon_of, verb_of

HALO = theme.faded(theme.WHITE, 0.4)  # behind animals, since a wolf is dark and so is its cell
THING_SIDE, JIVA_SIDE = 1.12, 1.7  # cells
RAMP_WIDTH = 84
XY_COLOURS = rgb(0x6FE3F0), rgb(0xB9F27A)
CHANGED = rgb(0x6FF0B4)  # a mutant, or a random newcomer
DOT, BIGGEST_DOT = 0.2, 0.56  # radii, in cells
LEAST_NUMBERED = 7  # the radius, in points, of a dot with room for its count
MOST_LABELS = 4  # of mutants, or of steps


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
        colours, reachable = heat_colours(study).reshape(-1, 4), ~np.isnan(heat)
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
        canvas.discs(centres, np.full(len(shares), 6), ramp(shares), roundness=0.3)
        canvas.text(figure(np.nanmax(heat)), (x + RAMP_WIDTH + 6, y), theme.BOLD, theme.MIST)
        x = row.right
        for label, colour, radius in (("Out of reach", OUT_OF_REACH, 2), ("Idea", theme.WHITE, 6)):
            x -= 11 + canvas.text(label, (x, y), theme.BODY, theme.MIST, RIGHT)
            canvas.rect(Box.around((x, y), 12, 12), colour, radius)
            x -= 18


class Marks:
    """Those of one frame."""

    def __init__(self, canvas: Canvas, player: StudyPlayer, board: Board) -> None:
        self._canvas, self._player, self._board, self._study = canvas, player, board, player.study
        self._cell = min(board.zoom, 28)  # the size that marks are measured by
        self._ideas = ideas_shown(self._study)
        self._awake = ~self._ideas.dormant  # the dormant are listed under the board instead
        self._rings: list[tuple[Box, Colour, str]] = []

    def draw(self, hovered: XY | None) -> None:
        study, brood, stage = self._study, self._study.brood, self._study.stage
        family = self._family_at(brood, hovered) if brood and stage == Stage.CROSS else None
        if brood and family:
            self._draw_family(brood, family)
        elif hovered:
            self._draw_plan(study.plan(hovered), "")
        elif stage == Stage.SCORE:
            self._draw_plan(study.plan_of(study.population.best), "Best: ")
        if brood is None:
            self._draw_population()
        elif stage == Stage.SELECT:
            self._draw_parents(brood)
        elif stage == Stage.REPLACE:
            self._draw_newcomers(brood)
        else:
            self._draw_children(brood)
        self._draw_named()
        if stage <= Stage.SCORE and not hovered and len(self._player.contrast.cells) > 1:
            for letter, cell in zip("AB", self._player.contrast.cells, strict=True):
                self._ring(self._board.middle_of(cell), theme.SAND, letter)
        self._board.draw_jiva(self._canvas)
        if hovered:
            square = Box.around(self._board.middle_of(hovered), *[self._board.zoom + 4] * 2)
            self._canvas.rect(square, theme.WHITE, 4, stroke=2)
        self._draw_labels()

    def _draw_population(self) -> None:
        study, population = self._study, self._study.population
        colours = _colours(population.heirs)
        if study.stage == Stage.START:
            colours[:] = theme.MIST
        else:
            colours[~population.reachable & ~population.heirs] = theme.LIT_SLATE
        self._awake_dots(self._player.slide.places, DOT * (1 + 0.3 * population.heirs), colours)
        if study.vidya and study.vidya_generation == study.generation:
            self._canvas.icon("star", self._board.middle_of(study.vidya.cell), 1.3 * self._cell + 6)

    def _draw_parents(self, brood: Brood) -> None:
        population, shown = self._study.population, self._player.slide.share
        draws = np.bincount(brood.parents[brood.kept :].ravel(), minlength=len(population.cells))
        cells, pile = np.unique(population.cells[self._awake], axis=0, return_inverse=True)
        draws = np.bincount(pile, draws[self._awake]).astype(int)  # a landmark may share a cell
        colours, drawn = _colours(np.bincount(pile, population.heirs[self._awake]) > 0), draws > 0
        colours[~drawn, 3] = 1 - 0.7 * shown
        sizes = DOT + shown * (np.where(drawn, _size_for(draws), 0.6 * DOT) - DOT)
        self._dots(cells, sizes, colours, draws)
        champion = self._board.middle_of(population.cells[brood.champion])
        self._ring(champion, theme.WHITE, "Champion: it stays")

    def _draw_children(self, brood: Brood) -> None:
        """Once they have arrived, those on one cell are a single dot with their number."""
        mutating, awake = self._study.stage == Stage.MUTATE, self._awake
        places, heirs = self._player.slide.places[awake], brood.heirs[awake]
        crossed, mutants = brood.crossed[awake], brood.mutants[awake] & mutating
        cells, pile, counts = np.unique(places, axis=0, return_inverse=True, return_counts=True)
        colours = _colours(np.bincount(pile, heirs) > 0)
        self._dots(cells, _size_for(counts), colours, counts)
        starts, ends = (self._board.points(each[mutants]) for each in (crossed, places))
        self._canvas.lines(starts, ends, theme.NAVY, 6)
        self._canvas.lines(starts, ends, CHANGED, 3)
        self._dots(
            places[mutants], np.full(len(ends), 1.6 * DOT), _colours(heirs[mutants], CHANGED)
        )
        for x, y in ends[:MOST_LABELS].tolist():
            self._ring((x, y), CHANGED, "Mutant")

    def _draw_newcomers(self, brood: Brood) -> None:
        colours = np.tile(CHANGED, (len(brood.cells), 1))
        colours[: len(brood.survivors)] = _colours(brood.heirs[brood.survivors])
        self._awake_dots(self._player.slide.places, np.full(len(colours), DOT), colours)

    def _draw_named(self) -> None:
        places, side = self._player.slide.places, self._cell + 2
        for index, idea in self._ideas.named.items():
            if self._awake[index]:
                middle = self._board.middle_of(places[index])
                draw_named_mark(self._canvas, self._study, idea, middle, side)

    def _family_at(self, brood: Brood, hovered: XY | None) -> int | None:
        """Of the children there, or of them all, the one most unlike two parents on the board."""
        givers = brood.mates[brood.parents]
        apart = np.abs(givers[:, 0] - givers[:, 1]).min(axis=1) + 1
        apart[self._study.population.dormant[brood.parents].any(axis=1)] = 1
        apart[: brood.kept] = 0
        if hovered:
            apart *= (brood.crossed == hovered).all(axis=1)
        return int(apart.argmax()) if apart.any() else None

    def _draw_family(self, brood: Brood, child: int) -> None:
        born = self._board.middle_of(brood.crossed[child])
        axes = "x" if self._study.scenario.mind.crossover == "none" else "xy"
        for axis, giver, colour in zip(axes, brood.parents[child], XY_COLOURS, strict=False):
            parent = self._board.middle_of(brood.mates[giver])
            dormant = self._study.population.dormant[giver]
            self._canvas.line(parent, born, theme.NAVY, 6)
            self._canvas.line(parent, born, colour, 3)
            self._ring(parent, colour, parent_label(self._study, axis, dormant))
        self._ring(born, theme.WHITE, "Child")

    def _draw_plan(self, plan: list[StepView], lead: str) -> None:
        cells = [self._study.jiva.cell, *(step.cell for step in plan)]
        stops = [self._board.middle_of(cell) for cell in cells]
        for start, end in pairwise(stops):
            strokes.dashed_arc(self._canvas, start, end, theme.WHITE)
        for number, (step, stop) in enumerate(zip(plan, stops[1:], strict=True), 1):
            text = f"{lead * (number == 1)}step {number}, {signed(step.gain)}"
            self._ring(stop, theme.WHITE, text.capitalize() * (number <= MOST_LABELS))

    def _awake_dots(self, cells: Array, sizes: Array, colours: Array) -> None:
        self._dots(cells[self._awake], sizes[self._awake], colours[self._awake])

    def _dots(
        self, cells: Array, sizes: Array, colours: Array, counts: Array | None = None
    ) -> None:
        canvas, centres = self._canvas, self._board.points(cells)
        radii = np.maximum(sizes * self._cell, 2)
        edges = np.tile(theme.NAVY, (len(cells), 1))
        edges[:, 3] = colours[:, 3]
        canvas.discs(centres, radii + 1.4, edges)
        canvas.discs(centres, radii, colours)
        if counts is not None:
            roomy = (counts > 1) & (radii >= LEAST_NUMBERED * np.maximum(1, np.log10(counts + 1)))
            for (x, y), count in zip(centres[roomy].tolist(), counts[roomy].tolist(), strict=True):
                canvas.text(str(count), (x, y), theme.SMALL_BOLD, theme.NAVY, MIDDLE)

    def _ring(self, centre: Point, colour: Colour, label: str) -> None:
        radius = 0.62 * self._cell + 3
        self._canvas.disc(centre, radius + 1.2, faded(theme.NAVY, 0.8), stroke=4.9)
        self._canvas.disc(centre, radius, colour, stroke=2.5)
        self._rings.append((Box.around(centre, 2 * radius, 2 * radius), colour, label))

    def _draw_labels(self) -> None:
        """Each beside its ring, on the first side where it covers no ring and no other label."""
        board, taken = self._board.box, [ring for ring, _, _ in self._rings]
        for ring, colour, label in self._rings:
            if not label:
                continue
            box = tag_box(self._canvas, label, ring.centre)
            across, down = (ring.width + box.width) / 2 + 4, (ring.height + box.height) / 2 + 4
            across *= 1 if ring.centre[0] >= board.centre[0] else -1  # outward first
            ways = [
                (x, y) for y in (0, -down, down, -2 * down, 2 * down) for x in (across, -across, 0)
            ]
            seats = [box.moved(*way).kept_inside(board) for way in ways]
            taken.append(min(seats, key=lambda seat: sum(map(seat.overlaps, taken))))
            tag(self._canvas, label, taken[-1], colour, theme.NAVY)


def _colours(heirs: Array, others: Colour = theme.WHITE) -> Array:
    return np.where(heirs[:, None], theme.GOLD, others)


def _size_for(counts: Array) -> Array:
    """Growing with the square root of a count, up to the largest."""
    growth = np.sqrt(np.maximum(counts - 1, 0) / max(counts.max() - 1, 4))
    return np.asarray(DOT + (BIGGEST_DOT - DOT) * growth)
