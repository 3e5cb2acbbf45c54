"""While a vidya is aimed, a badge for each look-alike that may be true. A click on one aims at it.

One that is beyond the Jiva's sight has its badge where the way to it leaves her square.
"""

import math
from itertools import takewhile
from typing import NamedTuple
from weakref import WeakKeyDictionary

from vidya.game.views.jivas import XY
from vidya.game.views.seasons import LookView, SecretView
from vidya.ui import theme
from vidya.ui.overlays.labels import Labels
from vidya.ui.overlays.signs import LIFT, RADIUS, REACH, draw_arrowhead, draw_badge
from vidya.ui.paint.box import Box, Point, along
from vidya.ui.paint.canvas import Canvas
from vidya.ui.play.aim import Aim
from vidya.ui.play.play import Play
from vidya.ui.scene.trails import way_to
from vidya.ui.words.signs import way_words

PULL = RADIUS + 4  # points from a badge's middle within which a click is on it


class Lead(NamedTuple):
    secret: SecretView
    look: LookView
    aimed: XY  # the look-alike, or the last cell in sight on the way to it
    goal: XY
    steps: int


_LEADS: WeakKeyDictionary[Aim, list[Lead]] = WeakKeyDictionary()


def _leads_of(play: Play, aim: Aim) -> list[Lead]:
    if aim not in _LEADS:
        leads, start = [], aim.jiva.cell
        for puzzle in play.secrets.pressing:
            for look in puzzle.hopes:
                nearest = play.secrets.nearest(look.kind, start)
                way = way_to(play.game, look.kind, start, nearest) if nearest else []
                if len(way) > 1:
                    seen = way if aim.jiva.sees(way[-1]) else list(takewhile(aim.jiva.sees, way))
                    leads.append(Lead(puzzle.secret, look, seen[-1], way[-1], len(way) - 1))
        _LEADS[aim] = leads
    return _LEADS[aim]


def placed_leads(play: Play, aim: Aim) -> list[tuple[Lead, Point]]:
    """With the middle of each badge. One that would hide another steps toward the Jiva."""
    camera, room = play.camera, play.camera.stage.inset(REACH)
    home = camera.middle_of(aim.jiva.cell)
    placed: list[tuple[Lead, Point]] = []
    for lead in _leads_of(play, aim):
        x, y = camera.middle_of(lead.aimed)
        lift = LIFT * camera.zoom + RADIUS / 2 if lead.aimed == lead.goal else 0
        centre = Box(x, y - lift, 0, 0).kept_inside(room).centre
        inward = math.atan2(home[1] - centre[1], home[0] - centre[0])
        while any(math.dist(centre, other) < 2 * PULL for _, other in placed):
            centre = along(centre, inward, PULL)
        placed.append((lead, centre))
    return placed


def lead_at(play: Play, point: Point) -> Lead | None:
    placed = placed_leads(play, play.aim) if play.aim else []
    return next((lead for lead, centre in placed if math.dist(point, centre) < PULL), None)


def draw_leads(canvas: Canvas, labels: Labels, play: Play, aim: Aim) -> None:
    for lead, centre in placed_leads(play, aim):
        box = Box.around(centre, 2 * PULL, 2 * PULL)
        pointed = math.dist(canvas.hotspots.pointer, centre) < PULL
        draw_arrowhead(canvas, centre, play.camera.middle_of(lead.goal), theme.GOLD)
        canvas.disc(centre, RADIUS + (6 if pointed else 4), theme.GOLD)
        draw_badge(canvas, play, lead.secret, lead.look, centre)
        labels.keep_clear(box)
        if pointed:
            beyond = 0 if lead.aimed == lead.goal else lead.steps
            labels.tag(way_words(play.game.scenario, lead.secret, lead.look, beyond), box)
