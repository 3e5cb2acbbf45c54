"""While a vidya is aimed, a badge for each look-alike that may be true. A click on one aims at it.

One that is beyond the Jiva's sight has its badge where the way to it leaves her square. If she
knows what some of her kin do not, the camp has a badge too.
"""

import math
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from vidya.game.views.jivas import XY
from vidya.ui import theme
from vidya.ui.overlays.labels import Labels
from vidya.ui.overlays.signs import LIFT, RADIUS, REACH, draw_arrowhead, draw_badge
from vidya.ui.paint.box import Box, Point, along
from vidya.ui.paint.canvas import Canvas
from vidya.ui.play.aim import Aim
from vidya.ui.play.play import Play
from vidya.ui.scene.scene import Scene
from vidya.ui.words.signs import tally

PULL = RADIUS + 4  # points from a badge's middle within which a click is on it


class Lead(NamedTuple):
    kind: str  # of the look-alike, or "" for the camp
    aimed: XY  # the goal, or the last bare cell in sight on the way to it
    goal: XY
    steps: int


def _leads_of(scene: Scene, aim: Aim) -> Iterator[Lead]:
    secrets, jiva = scene.play.secrets, aim.jiva
    for look in (look for puzzle in secrets.pressing for look in puzzle.hopes):
        if way := scene.trails.way_to(look.kind, jiva.cell):
            yield _along(aim, look.kind, way)
    way = scene.trails.way_home(jiva.cell) if secrets.has_news(jiva.id) else []
    if len(way) > scene.play.game.scenario.clans.camp_range + 1:
        yield _along(aim, "", way)


def _along(aim: Aim, kind: str, way: list[XY]) -> Lead:
    """A cell on the way must be bare, or she would take the vidya to mean what stands there."""
    aimed = goal = way[-1]
    if not (kind and aim.jiva.sees(goal)):
        seen = list(takewhile(aim.jiva.sees, way))
        aimed = next(filter(aim.is_bare, reversed(seen)), seen[0])
    return Lead(kind, aimed, goal, len(way) - 1)


def lead_words(play: Play, lead: Lead) -> tuple[str, str]:
    """Where it goes, and why."""
    if found := play.secrets.find(lead.kind):
        label = play.game.scenario.label_of(lead.kind)
        return f"Head for {label}", f"{lead.steps} steps · {tally(*found)}"
    return "Head for the camp", f"{lead.steps} steps · secrets are told there"


def placed_leads(scene: Scene, aim: Aim) -> list[tuple[Lead, Point]]:
    """With the middle of each badge. One that would hide another steps toward the Jiva."""
    camera = scene.play.camera
    home, room = camera.middle_of(aim.jiva.cell), camera.stage.inset(REACH)
    placed: list[tuple[Lead, Point]] = []
    for lead in _leads_of(scene, aim):
        x, y = camera.middle_of(lead.aimed)
        lift = LIFT * camera.zoom + RADIUS / 2 if lead.aimed == lead.goal else 0
        centre = Box(x, y - lift, 0, 0).kept_inside(room).centre
        inward = math.atan2(home[1] - centre[1], home[0] - centre[0])
        while any(math.dist(centre, other) < 2 * PULL for _, other in placed):
            centre = along(centre, inward, PULL)
        placed.append((lead, centre))
    return placed


def lead_at(scene: Scene, point: Point) -> Lead | None:
    placed = placed_leads(scene, scene.play.aim) if scene.play.aim else []
    return next((lead for lead, centre in placed if math.dist(point, centre) < PULL), None)


def draw_leads(canvas: Canvas, labels: Labels, scene: Scene, aim: Aim) -> None:
    play = scene.play
    for lead, centre in placed_leads(scene, aim):
        pointed = math.dist(canvas.hotspots.pointer, centre) < PULL
        draw_arrowhead(canvas, centre, play.camera.middle_of(lead.goal), theme.GOLD)
        canvas.disc(centre, RADIUS + (6 if pointed else 4), theme.GOLD)
        if found := play.secrets.find(lead.kind):
            draw_badge(canvas, play, *found, centre)
        else:
            canvas.disc(centre, RADIUS + 2, theme.NAVY)
            canvas.icon("icon-lore", centre, 1.5 * RADIUS)
        labels.keep_clear(Box.around(centre, 2 * PULL, 2 * PULL))
