"""While a vidya is aimed, a badge for each look-alike that may be true. A click on one aims at it.

One that is beyond the Jiva's sight has its badge where the way to it leaves her square. If she
knows a secret, the camp has a badge too, which calls her there to tell it or to have a child.
"""

import math
from collections.abc import Iterator
from itertools import product, takewhile
from typing import NamedTuple

from vidya.game.views.jivas import XY
from vidya.ui import theme
from vidya.ui.overlays import strokes
from vidya.ui.overlays.labels import Labels
from vidya.ui.overlays.signs import BADGE_ZOOM, LIFT, RADIUS, REACH, draw_arrowhead, draw_badge
from vidya.ui.paint.box import Box, Point, along
from vidya.ui.paint.canvas import Canvas
from vidya.ui.play.aim import Aim
from vidya.ui.play.play import Play
from vidya.ui.play.secrets import CAMP
from vidya.ui.scene.scene import Scene
from vidya.ui.words import errands as words
from vidya.ui.words.births import CRADLE, chance_words
from vidya.ui.words.signs import tally
from vidya.ui.words.things import sentence_case

PULL = RADIUS + 4  # points from a badge's middle within which a click is on it
# Where a badge may stand if its own place is taken: points farther out, and radians round.
SHIFTS = sorted(
    product(range(-8 * PULL, 12 * PULL, PULL // 2), (0, 0.12, -0.12, 0.24, -0.24, 0.4, -0.4)),
    key=lambda shift: abs(shift[0]) + 400 * abs(shift[1]),
)


class Lead(NamedTuple):
    kind: str  # of the look-alike, or CAMP
    aimed: XY  # the goal, or the last bare cell in sight on the way to it
    goal: XY
    steps: int


def _leads_of(scene: Scene, aim: Aim) -> Iterator[Lead]:
    secrets, jiva = scene.play.secrets, aim.jiva
    for look in (look for puzzle in secrets.pressing for look in puzzle.hopes):
        if way := scene.trails.way_to(look.kind, jiva.cell):
            yield _along(aim, look.kind, way)
    if secrets.can_be_called(jiva.id) and (way := scene.trails.way_home(jiva.cell)):
        lead = _along(aim, CAMP, way)
        if secrets.in_camp(lead.aimed):
            lead = lead._replace(aimed=next(iter(secrets.calling_cells(aim)), lead.aimed))
        yield lead


def _along(aim: Aim, kind: str, way: list[XY]) -> Lead:
    """A cell on the way must be bare, or she would take the vidya to mean what stands there."""
    aimed = goal = way[-1]
    if not (kind and aim.jiva.sees(goal)):
        seen = list(takewhile(aim.jiva.sees, way))
        aimed = next(filter(aim.is_bare, reversed(seen)), seen[0])
    return Lead(kind, aimed, goal, len(way) - 1)


def lead_words(play: Play, jiva: int, lead: Lead) -> tuple[str, str]:
    """Where it goes, and why."""
    heading = f"Head for {words.goal_name(play.game, lead.kind)}, {words.SECOND_VIDYA}"
    if found := play.secrets.find(lead.kind):
        return heading, f"{lead.steps} steps · {tally(*found)}"
    if play.secrets.in_camp(lead.aimed):
        return call_words(play, jiva)
    return heading, " · ".join([f"{lead.steps} steps", *call_facts(play, jiva)])


def call_words(play: Play, jiva: int) -> tuple[str, str]:
    """For a vidya on the camp's ground, to one who can be called."""
    facts, news = call_facts(play, jiva), play.secrets.has_news(jiva)
    if play.secrets.could_have_child(jiva):
        return f"{words.CALL}: {facts[0]}", f"She also tells: {facts[1]}" if news else ""
    deed = words.CALL + " to tell" * news if words.can_call(play.game) else "Go to the camp"
    return deed, sentence_case(" · ".join(facts))


def call_icon(play: Play, jiva: int) -> str:
    return CRADLE if play.secrets.could_have_child(jiva) else "icon-lore"


def call_facts(play: Play, jiva: int) -> list[str]:
    """Whom a call would tell, and whether it could bring a child. If it could, that is first."""
    secrets = play.secrets
    telling = [_audience(play, jiva)] if secrets.has_news(jiva) else []
    chance = secrets.child_chances.get(jiva)
    child = [chance_words(play.game.scenario, chance)] if chance else []
    return child + telling if secrets.could_have_child(jiva) else telling + child


def _audience(play: Play, jiva: int) -> str:
    unheard = play.secrets.unheard(jiva)
    there = sum(each.id in unheard and play.secrets.in_camp(each.cell) for each in play.clan)
    return words.audience(there, len(unheard) - there)


def placed_leads(scene: Scene, aim: Aim) -> list[tuple[Lead, Point]]:
    """With the middle of each badge. None hides another, a Jiva of the clan or a man-eater."""
    camera = scene.play.camera
    home, room = camera.middle_of(aim.jiva.cell), camera.stage.inset(REACH)
    taken = [*scene.own_boxes().values(), *_man_eaters(scene, aim)]
    placed: list[tuple[Lead, Point]] = []
    for lead in _leads_of(scene, aim):
        x, y = camera.middle_of(lead.aimed)
        lift = LIFT * camera.zoom + RADIUS / 2 if lead.aimed == lead.goal else 0
        wanted = Box(x, y - lift * (camera.zoom >= BADGE_ZOOM), 0, 0).kept_inside(room).centre
        centre = _free_place(home, wanted, room, taken)
        placed.append((lead, centre))
        taken.append(_box_of(centre))
    return placed


def _man_eaters(scene: Scene, aim: Aim) -> Iterator[Box]:
    camera, near = scene.play.camera, aim.square.inset(-aim.jiva.sight)
    for places in scene.sites.man_eaters().values():
        for place in filter(near.contains, places.tolist()):
            yield Box.around(camera.to_screen(place), 2 * camera.zoom, 2 * camera.zoom)


def _box_of(centre: Point) -> Box:
    return Box.around(centre, 2 * PULL, 2 * PULL)


def _free_place(home: Point, wanted: Point, room: Box, taken: list[Box]) -> Point:
    """It keeps its direction from the Jiva, or very nearly."""
    angle, gap = math.atan2(wanted[1] - home[1], wanted[0] - home[0]), math.dist(home, wanted)
    places = (along(home, angle + turn, gap + out) for out, turn in SHIFTS if gap + out > 0)
    inside = filter(room.inset(-1).contains, places)
    return next((at for at in inside if not any(map(_box_of(at).overlaps, taken))), wanted)


def lead_at(scene: Scene, point: Point) -> Lead | None:
    placed = placed_leads(scene, scene.play.aim) if scene.play.aim else []
    return next((lead for lead, centre in placed if math.dist(point, centre) < PULL), None)


def draw_leads(canvas: Canvas, labels: Labels, scene: Scene, aim: Aim) -> None:
    play = scene.play
    for lead, centre in placed_leads(scene, aim):
        pointed = math.dist(canvas.hotspots.pointer, centre) < PULL
        goal = play.camera.middle_of(lead.goal)
        if aim.jiva.sees(lead.goal):
            strokes.dashed_arc(canvas, centre, goal, theme.GOLD)
        else:  # the badge may stand beyond it
            home = play.camera.middle_of(aim.jiva.cell)
            goal = centre[0] + goal[0] - home[0], centre[1] + goal[1] - home[1]
        draw_arrowhead(canvas, centre, goal, theme.GOLD)
        canvas.disc(centre, RADIUS + (6 if pointed else 4), theme.GOLD)
        if found := play.secrets.find(lead.kind):
            draw_badge(canvas, play, *found, centre)
        else:
            canvas.disc(centre, RADIUS + 2, theme.NAVY)
            canvas.icon(call_icon(play, aim.jiva.id), centre, 1.5 * RADIUS)
        labels.keep_clear(_box_of(centre))
