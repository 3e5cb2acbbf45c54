"""The places that the selected Jiva remembers: a pin on each, or at the edge of the view."""

import math
from collections.abc import Iterable

from vidya.ui import theme
from vidya.ui.overlays import strokes
from vidya.ui.overlays.decision import goal_ring_width
from vidya.ui.overlays.labels import Labels
from vidya.ui.paint.box import Box, Point, along, barbs, between
from vidya.ui.paint.canvas import Canvas
from vidya.ui.play.overlay import Overlay
from vidya.ui.play.play import Play
from vidya.ui.play.selection import SelectedJiva
from vidya.ui.words.habits import Place
from vidya.ui.words.things import sentence_case

RADIUS = 11
LIFT = 1.7  # cells, so that a pin clears what it marks
REACH = RADIUS + 11  # from a pin's middle to its tip
MOST_AT_EDGE = 4  # the minimap has the rest, and the bare ones
RETREAT = 24  # points by which a pin at the edge backs away from a card


def places_shown(play: Play, selected: SelectedJiva) -> list[Place]:
    """Ideas shows them all, and Goal those that you taught. The one that it is bound for leads.

    A secret has marks of its own while it matters, and so a pin only while it is the goal.
    """
    overlays, goal = play.overlays, selected.bound_for
    if Overlay.IDEAS in overlays:
        places = selected.places
    else:
        places = [place for place in selected.places if place.taught and Overlay.GOAL in overlays]
    places = [place for place in places if not play.secrets.find(place.kind)]
    if (
        goal
        and not play.secrets.is_over(goal.kind)
        and overlays & {Overlay.IDEAS, Overlay.GOAL, Overlay.PLAN}
    ):
        return [goal, *(place for place in places if place.cell != goal.cell)]
    return places


def draw_places(canvas: Canvas, labels: Labels, play: Play, selected: SelectedJiva) -> None:
    """Of the Jiva's own places that are out of view, only the nearest of each kind has a pin."""
    camera, view = play.camera, play.map_in_view.inset(REACH + 2)
    at_edge: dict[str | Place, Box] = {}
    lift = max(REACH, LIFT * camera.zoom)
    for place in places_shown(play, selected):
        spot = camera.middle_of(place.cell)
        centre, sought = (spot[0], spot[1] - lift), place == selected.bound_for
        in_view = view.contains(centre) and not is_covered(centre, camera.covered)
        if not in_view:
            key = place if place.taught else place.kind
            if len(at_edge) == MOST_AT_EDGE or key in at_edge or (place.bare and not sought):
                continue
            centre = toward_edge(view, spot, camera.covered)
            if is_covered(centre, at_edge.values()):
                continue
            at_edge[key] = Box(*centre, 1, 1)
        if sought:
            _draw_way(canvas, play, selected, place, spot if in_view else centre, in_view)
        _draw_tip(canvas, centre, spot, in_view)
        pin(canvas, centre, place)
        box = Box.around(centre, 2 * RADIUS + 8, 2 * RADIUS + 8)
        if sought or box.contains(canvas.hotspots.pointer):
            name = f"To {place.name}" if sought else sentence_case(place.name)
            fill = theme.GOLD if place.taught else theme.WHITE
            labels.tag(f"{name}, bare" if place.bare else name, box, fill, theme.INK)
        labels.keep_clear(box)


def pin(canvas: Canvas, centre: Point, place: Place, radius: float = RADIUS) -> None:
    """Gold all through, with a star, if it came from you. A bare one is dark and struck out."""
    (x, y), fill = centre, theme.GOLD if place.taught else theme.PARCHMENT
    canvas.disc(centre, radius + 1.3, theme.NAVY)
    canvas.disc(centre, radius, theme.GOLD)
    canvas.disc(centre, radius - 2.5, theme.SLATE if place.bare else fill)
    if place.icon:
        canvas.icon(place.icon, centre, radius * (1.15 if place.icon.startswith("icon") else 1.5))
    if place.bare:
        arm = 0.6 * radius
        canvas.line((x - arm, y + arm), (x + arm, y - arm), theme.GOLD, 2.5)
    if place.taught:
        canvas.icon("star", (x + 0.85 * radius, y - 0.85 * radius), 1.2 * radius)


def _draw_tip(canvas: Canvas, centre: Point, spot: Point, in_view: bool) -> None:
    """A point on the place itself, or a free arrowhead toward one that is out of view."""
    reach, length, spread = (REACH - 3, 11, 0.4) if in_view else (REACH, 8, 0.85)
    tip = along(centre, math.atan2(spot[1] - centre[1], spot[0] - centre[0]), reach)
    for colour, width in ((theme.NAVY, 6), (theme.GOLD, 3.5)):
        for root in barbs(tip, centre, length, spread):
            canvas.line(root, tip, colour, width)


def _draw_way(
    canvas: Canvas, play: Play, selected: SelectedJiva, place: Place, end: Point, in_view: bool
) -> None:
    """On from the cell that the Jiva chose, which only leads toward the place."""
    assert selected.decision is not None
    start = play.camera.middle_of(selected.decision.plan[0].cell)
    colour = theme.GOLD if place.taught else theme.WHITE
    if play.overlays & {Overlay.GOAL, Overlay.PLAN} and play.map_in_view.contains(start):
        strokes.dashed_arc(canvas, start, end, colour)
    if in_view and Overlay.GOAL in play.overlays:
        strokes.ring(canvas, end, goal_ring_width(play.camera), colour)


def is_covered(centre: Point, cards: Iterable[Box]) -> bool:
    x, y = centre
    return any(
        -REACH < x - left < width + REACH and -REACH < y - top < height + REACH
        for left, top, width, height in cards
    )


def toward_edge(view: Box, spot: Point, cards: list[Box]) -> Point:
    """The last free point on the way from the middle of the view to `spot`."""
    middle = view.centre
    dx, dy = abs(spot[0] - middle[0]), abs(spot[1] - middle[1])
    share = 1 / max(1, 2 * dx / view.width, 2 * dy / view.height)
    step = RETREAT / max(RETREAT, math.hypot(dx, dy))
    while share > step and is_covered(between(middle, spot, share), cards):
        share -= step
    return between(middle, spot, share)
