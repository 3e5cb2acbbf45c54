"""The selected Jiva's sight, goal, candidates and plan."""

from itertools import pairwise

import numpy as np

from vidya.core.records import Array
from vidya.game.fauna import AnimalView
from vidya.game.views.jivas import DecisionView, JivaView
from vidya.ui import theme
from vidya.ui.overlays import perception, strokes
from vidya.ui.overlays.labels import Labels
from vidya.ui.paint.box import Box, Point, between
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.play.camera import USUAL_ZOOM, Camera
from vidya.ui.play.candidates import UNREACHABLE, CandidateDots
from vidya.ui.play.overlay import Overlay
from vidya.ui.play.play import Play
from vidya.ui.play.selection import SelectedJiva
from vidya.ui.scene.sprites.figures import FEET_IN_CELL
from vidya.ui.theme import Colour, faded

GRID_ZOOM = 12  # points to a cell, below which the grid is left out
GOAL_RING = 2.8  # cells across
DOT_RADII = np.array([2.5, 3.1, 3.7, 4.4, 5.0])  # poor to good
DOT_COLOURS = np.array(theme.SCORE_COLOURS)
TAUGHT_RADIUS = 8.5
STEP_RADIUS = 9
LEAST_NUMBERED_ROUTE = 4  # cells


def draw_sight(canvas: Canvas, play: Play, selected: SelectedJiva, feet: Point) -> None:
    """The shadows and the grid, which lie beneath every other mark."""
    camera = play.camera
    if play.aiming or Overlay.SIGHT in play.overlays:
        square = _sight_square(play, selected.view, feet)
        if play.game.scenario.senses.occlusion:
            perception.draw_shadows(canvas, play, selected, square, perception.ON_GROUND)
        if camera.zoom >= GRID_ZOOM:
            _draw_grid(canvas, camera, square, 0.25 if play.aiming else 0.12)


def draw_on_ground(canvas: Canvas, play: Play, selected: SelectedJiva, feet: Point) -> None:
    """What lies beneath the sprites."""
    camera, decision = play.camera, selected.decision
    if decision and Overlay.GOAL in play.overlays:
        goal = camera.middle_of(decision.plan[0].cell)
        strokes.ring(canvas, goal, goal_ring_width(camera), _plan_colour(decision))
    _mark_selected(canvas, camera, feet)


def draw_animal(canvas: Canvas, play: Play, animal: AnimalView, feet: Point) -> None:
    """An animal has no plan to show, only its sight."""
    if Overlay.SIGHT in play.overlays:
        strokes.frame(canvas, _sight_square(play, animal, feet), theme.WHITE)
    _mark_selected(canvas, play.camera, feet)


def _mark_selected(canvas: Canvas, camera: Camera, feet: Point) -> None:
    strokes.ring(canvas, camera.to_screen(feet), max(20, 1.9 * camera.zoom), theme.WHITE)


def draw_in_air(
    canvas: Canvas, labels: Labels, play: Play, selected: SelectedJiva, feet: Point
) -> None:
    camera, decision = play.camera, selected.decision
    if play.aiming or Overlay.SIGHT in play.overlays:
        square = _sight_square(play, selected.view, feet)
        if play.game.scenario.senses.occlusion:
            perception.draw_shadows(canvas, play, selected, square, perception.IN_AIR)
        if play.aiming:
            strokes.shade_around(canvas, square)
        strokes.frame(canvas, square, theme.GOLD if play.aiming else theme.WHITE)
    if decision and Overlay.IDEAS in play.overlays:
        _draw_candidates(canvas, camera, selected.dots)
    if decision and Overlay.PLAN in play.overlays:
        for badge in _draw_plan(canvas, camera, selected, decision, feet):
            labels.keep_clear(badge)


def goal_ring_width(camera: Camera) -> float:
    return max(20, GOAL_RING * camera.zoom)


def score_dots(canvas: Canvas, centres: Array, grades: Array, scale: float = 1) -> None:
    graded = grades != UNREACHABLE
    hollow, grades = centres[~graded], grades[graded]
    radii = DOT_RADII[grades] * scale
    canvas.discs(hollow, np.full(len(hollow), 3 * scale), strokes.EDGE, stroke=1.2)
    canvas.discs(centres[graded], radii + 1.1, faded(theme.NAVY, 0.7))
    canvas.discs(centres[graded], radii, DOT_COLOURS[grades])


def _plan_colour(decision: DecisionView) -> Colour:
    winner = decision.named.get(decision.chosen)
    yours = (decision.answer and decision.answer.followed) or (winner and winner.taught)
    return theme.GOLD if yours else theme.WHITE


def _sight_square(play: Play, being: JivaView | AnimalView, feet: Point) -> Box:
    """It glides with the being, but lies exactly on the cells while time stands still."""
    gliding = feet[0] - FEET_IN_CELL[0], feet[1] - FEET_IN_CELL[1]
    side = (2 * being.sight + 1) * play.camera.zoom
    return Box.around(play.camera.middle_of(being.cell if play.held else gliding), side, side)


def _draw_grid(canvas: Canvas, camera: Camera, square: Box, opacity: float) -> None:
    colour, (x, y) = faded(theme.WHITE, opacity), camera.to_world((square.left, square.top))
    left, top = camera.to_screen((x // 1 + 1, y // 1 + 1))
    across = np.outer(np.arange(round(square.width / camera.zoom)) * camera.zoom, (1, 0))
    down = across[:, ::-1]
    canvas.lines(
        np.add(across, (left, square.top)), np.add(across, (left, square.bottom)), colour, 1
    )
    canvas.lines(np.add(down, (square.left, top)), np.add(down, (square.right, top)), colour, 1)


def _draw_candidates(canvas: Canvas, camera: Camera, ideas: CandidateDots) -> None:
    centres = ideas.slide.places * camera.zoom + camera.middle_of((0, 0))
    scale = (camera.zoom / USUAL_ZOOM) ** 0.5
    score_dots(canvas, centres, ideas.grades, scale)
    for centre in centres[ideas.taught].tolist():
        taught_dot(canvas, centre, scale)


def taught_dot(canvas: Canvas, centre: Point, scale: float = 1) -> None:
    """A gold ring, within which the dot's score still shows."""
    canvas.disc(centre, TAUGHT_RADIUS * scale + 1.2, theme.NAVY, 3 * scale + 2.4)
    canvas.disc(centre, TAUGHT_RADIUS * scale, theme.GOLD, 3 * scale)


def _draw_plan(
    canvas: Canvas, camera: Camera, selected: SelectedJiva, decision: DecisionView, feet: Point
) -> list[Box]:
    """Returns the steps' badges: the first halfway along its route, the others where they end."""
    route, colour = _route_ahead(camera, selected, decision, feet), _plan_colour(decision)
    steps = decision.plan[:1] if decision.place else decision.plan  # the place has its own mark
    places = [camera.middle_of(step.cell) for step in steps]
    for start, end in pairwise(places):
        strokes.dashed_arc(canvas, start, end, theme.WHITE)
    if route:
        strokes.arrow(canvas, route, colour)
    seats = [(x + goal_ring_width(camera) / 2 + 4, y + STEP_RADIUS) for x, y in places]
    if len(route) > LEAST_NUMBERED_ROUTE:
        seats[0] = route[len(route) // 2]
    badges: list[Box] = []
    for number, seat in enumerate(seats, 1):
        side = 2 * STEP_RADIUS + 2
        badge = Box.around(seat, side, side)
        while any(badge.overlaps(other) for other in badges):
            badge = badge.moved(side, 0)
        badges.append(badge)
        canvas.disc(badge.centre, STEP_RADIUS + 1.2, theme.NAVY)
        canvas.disc(badge.centre, STEP_RADIUS, colour if number == 1 else theme.WHITE)
        canvas.text(str(number), badge.centre, theme.SMALL_BOLD, theme.NAVY, MIDDLE)
    return badges


def _route_ahead(
    camera: Camera, selected: SelectedJiva, decision: DecisionView, feet: Point
) -> list[Point]:
    """The part still to be walked. A hunter that has left its route has none."""
    cells, goal = decision.cells_after(selected.view.cell), decision.plan[0].cell
    ahead = [camera.middle_of(cell) for cell in cells if cell != goal]
    return [between(camera.to_screen(feet), ahead[0], 0.8), *ahead] if ahead else []
