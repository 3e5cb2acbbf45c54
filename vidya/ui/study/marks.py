"""What lies over the heat map: the candidates, each stage's doings, and a plan."""

from itertools import pairwise

import numpy as np

from vidya.analysis.study.generations import Brood
from vidya.analysis.study.study import Stage
from vidya.core.records import Array
from vidya.game.views.jivas import XY, StepView
from vidya.ui import theme
from vidya.ui.overlays import strokes
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.widgets import tag, tag_box
from vidya.ui.study.board import Board
from vidya.ui.study.controls import StudyPlayer
from vidya.ui.theme import Colour, faded, rgb
from vidya.ui.words.study import signed

X_COLOUR, Y_COLOUR = rgb(0x6FE3F0), rgb(0xB9F27A)
CHANGED = rgb(0x6FF0B4)  # a mutant, or a random newcomer
DOT, BIGGEST_DOT = 0.2, 0.56  # radii, in cells
LEAST_NUMBERED = 7  # the radius, in points, of a dot with room for its count
MOST_LABELS = 4  # of mutants, or of steps


class Marks:
    """Those of one frame."""

    def __init__(self, canvas: Canvas, player: StudyPlayer, board: Board) -> None:
        self._canvas, self._player, self._board, self._study = canvas, player, board, player.study
        self._cell = min(board.zoom, 28)  # the size that marks are measured by
        self._rings: list[tuple[Box, Colour, str]] = []

    def draw(self, hovered: XY | None) -> None:
        study, brood, stage = self._study, self._study.brood, self._study.stage
        best: XY = tuple(study.population.cells[study.population.best].tolist())
        family = self._family_at(brood, hovered) if brood and stage == Stage.CROSS else None
        if brood and family:
            self._draw_family(brood, family)
        elif hovered or stage == Stage.SCORE:
            self._draw_plan(study.plan(hovered or best), "" if hovered else "Best: ")
        if brood is None:
            self._draw_population()
        elif stage == Stage.SELECT:
            self._draw_parents(brood)
        elif stage == Stage.REPLACE:
            self._draw_newcomers(brood)
        else:
            self._draw_children(brood)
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
        self._dots(self._player.slide.places, DOT * (1 + 0.3 * population.heirs), colours)
        if study.vidya and study.vidya_generation == study.generation:
            self._canvas.icon("star", self._board.middle_of(study.vidya.cell), 1.3 * self._cell + 6)

    def _draw_parents(self, brood: Brood) -> None:
        population, shown = self._study.population, self._player.slide.share
        draws = np.bincount(brood.parents[1:].ravel(), minlength=len(population.cells))
        colours, drawn = _colours(population.heirs), draws > 0
        colours[~drawn, 3] = 1 - 0.7 * shown
        sizes = DOT + shown * (np.where(drawn, _size_for(draws), 0.6 * DOT) - DOT)
        self._dots(population.cells, sizes, colours, draws)
        champion = self._board.middle_of(population.cells[brood.champion])
        self._ring(champion, theme.WHITE, "Champion: it stays")

    def _draw_children(self, brood: Brood) -> None:
        """Once they have arrived, those on one cell are a single dot with their number."""
        mutating, heirs = self._study.stage == Stage.MUTATE, brood.heirs
        places, mutants = self._player.slide.places, brood.mutants & mutating
        cells, pile, counts = np.unique(places, axis=0, return_inverse=True, return_counts=True)
        colours = _colours(np.bincount(pile, heirs) > 0)
        self._dots(cells, _size_for(counts), colours, counts)
        starts, ends = (self._board.points(each[mutants]) for each in (brood.crossed, places))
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
        self._dots(self._player.slide.places, np.full(len(colours), DOT), colours)

    def _family_at(self, brood: Brood, hovered: XY | None) -> int | None:
        """Of the children there, or of them all, the one most unlike both its parents."""
        givers = self._study.population.cells[brood.parents]
        apart = np.abs(givers[:, 0] - givers[:, 1]).min(axis=1) + 1
        if hovered:
            apart *= (brood.crossed == hovered).all(axis=1)
        return int(apart[1:].argmax()) + 1 if apart[1:].any() else None

    def _draw_family(self, brood: Brood, child: int) -> None:
        born = self._board.middle_of(brood.crossed[child])
        givers = self._study.population.cells[brood.parents[child]]
        for axis, cell, colour in zip("xy", givers, (X_COLOUR, Y_COLOUR), strict=True):
            parent = self._board.middle_of(cell)
            self._canvas.line(parent, born, theme.NAVY, 6)
            self._canvas.line(parent, born, colour, 3)
            self._ring(parent, colour, f"{axis} from this parent")
        self._ring(born, theme.WHITE, "Child")

    def _draw_plan(self, plan: list[StepView], lead: str) -> None:
        cells = [self._study.jiva.cell, *(step.cell for step in plan)]
        stops = [self._board.middle_of(cell) for cell in cells]
        for start, end in pairwise(stops):
            strokes.dashed_arc(self._canvas, start, end, theme.WHITE)
        for number, (step, stop) in enumerate(zip(plan, stops[1:], strict=True), 1):
            text = f"{lead * (number == 1)}step {number}, {signed(step.gain)}"
            self._ring(stop, theme.WHITE, text.capitalize() * (number <= MOST_LABELS))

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

    def _ring(self, centre: Point, colour: Colour, label: str = "") -> None:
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
