"""While a vidya is aimed, a badge for each look-alike that may be true. A click on one aims at it.

A pair that she could look over has another badge for that. One that is beyond the Jiva's
sight has its badge where the way to it leaves her square. If she knows a secret, the camp has a
badge too, which calls her there to tell it or to have a child. So have strangers who want one.
"""

import math
from collections.abc import Iterator
from itertools import product, takewhile
from typing import NamedTuple

from vidya.game.views.jivas import XY
from vidya.game.views.seasons import SecretView
from vidya.ui import theme
from vidya.ui.overlays import strokes
from vidya.ui.overlays.labels import Labels
from vidya.ui.overlays.signs import BADGE_ZOOM, LIFT, RADIUS, REACH, draw_arrowhead, draw_badge
from vidya.ui.paint.box import Box, Point, along
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.play.advice import pupil_who_sees
from vidya.ui.play.aim import Aim
from vidya.ui.play.play import Play
from vidya.ui.play.secrets import CAMP
from vidya.ui.play.strangers import can_welcome, greeting_cell, is_beside
from vidya.ui.scene.scene import Scene
from vidya.ui.words import errands as words
from vidya.ui.words import hunches
from vidya.ui.words.births import CRADLE, chance_words
from vidya.ui.words.signs import tally
from vidya.ui.words.strangers import FIGURES, WELCOME
from vidya.ui.words.things import sentence_case

PULL = RADIUS + 4  # points from a badge's middle within which a click is on it
CAPTION_SIZES = {hunches.TRY: (44, 17), hunches.LOOK_OVER: (82, 17), WELCOME: (66, 17)}
APART = 14  # points between the badge for a hunch and any other
STRANGERS = " "  # in place of a kind
HUNCH_BLUE = theme.rgb(0xBDEBFF)
# Where a badge may stand if its own place is taken: points farther out, and radians round.
SHIFTS = sorted(
    product(range(-8 * PULL, 12 * PULL, PULL // 2), (0, 0.12, -0.12, 0.24, -0.24, 0.4, -0.4)),
    key=lambda shift: abs(shift[0]) + 400 * abs(shift[1]),
)


class Lead(NamedTuple):
    kind: str  # of the look-alike, or CAMP or STRANGERS
    aimed: XY  # the goal, or the last bare cell in sight on the way to it
    goal: XY
    steps: int
    hunch: bool = False  # she is to look the goal over, from the cell aimed at

    @property
    def caption(self) -> str:
        if self.kind == STRANGERS:
            return WELCOME if self.aimed == self.goal else ""
        tries = self.kind != CAMP and self.aimed == self.goal
        return hunches.LOOK_OVER if self.hunch else hunches.TRY if tries else ""


def _leads_of(scene: Scene, aim: Aim) -> Iterator[Lead]:
    secrets, jiva = scene.play.secrets, aim.jiva
    for look in (look for puzzle in secrets.pressing for look in puzzle.hopes):
        if way := scene.trails.way_to(look.kind, jiva.cell):
            yield _along(aim, look.kind, way)
    yield from filter(None, (_hunch_of(scene, aim, secret) for secret, _ in secrets.pressing))
    if secrets.can_be_called(jiva.id) and (way := scene.trails.way_to(secrets.camp, jiva.cell)):
        lead = _along(aim, CAMP, way)
        if secrets.in_camp(lead.aimed):
            lead = lead._replace(aimed=next(iter(secrets.calling_cells(aim)), lead.aimed))
        yield lead
    strangers = secrets.strangers
    able = strangers and can_welcome(scene.play, strangers, jiva.id)
    if strangers and able and (way := scene.trails.way_to(strangers.cell, jiva.cell)):
        lead = _along(aim, STRANGERS, way)
        cell = greeting_cell(aim, strangers)
        yield lead._replace(aimed=cell, goal=cell) if cell else lead


def _hunch_of(scene: Scene, aim: Aim, secret: SecretView) -> Lead | None:
    """Either of the pair tells as much, so it is for the nearer."""
    ways = {look.kind: scene.trails.way_to(look.kind, aim.jiva.cell) for look in secret.looks}
    for kind, way in sorted(ways.items(), key=lambda pair: len(pair[1])):
        if way and aim.jiva.sees(way[-1]) and (side := aim.side_of(way[-1], kind)):
            return Lead(kind, side, way[-1], len(way) - 1, hunch=True)
    return None


def _along(aim: Aim, kind: str, way: list[XY]) -> Lead:
    """A cell on the way must be bare, or she would take the vidya to mean what stands there."""
    aimed = goal = way[-1]
    if kind in (CAMP, STRANGERS) or not aim.jiva.sees(goal):
        seen = list(takewhile(aim.jiva.sees, way))
        aimed = next(filter(aim.is_bare, reversed(seen)), seen[0])
    return Lead(kind, aimed, goal, len(way) - 1)


def lead_words(play: Play, jiva: int, lead: Lead) -> tuple[str, str]:
    """Where it goes, and why."""
    if lead.kind == STRANGERS:
        return f"Head for the strangers, {words.SECOND_VIDYA}", f"{lead.steps} steps"
    heading = f"Head for {words.goal_name(play.game, lead.kind)}, {words.SECOND_VIDYA}"
    if found := play.secrets.find(lead.kind):
        pupil = pupil_who_sees(play, lead.kind)
        nearer = f" · {pupil.name} sees it already" if pupil and pupil.id != jiva else ""
        return heading, f"{lead.steps} steps · {tally(*found)}{nearer}"
    if play.secrets.in_camp(lead.aimed):
        return call_words(play, jiva)
    return heading, " · ".join([f"{lead.steps} steps", *call_facts(play, jiva)])


def welcome_words(play: Play, aim: Aim, cell: XY) -> tuple[str, str] | None:
    """For a vidya beside the strangers."""
    strangers = play.secrets.strangers
    if not (strangers and is_beside(strangers, cell) and aim.is_bare(cell)):
        return None
    if not can_welcome(play, strangers, aim.jiva.id):
        return "Go this way", "She cannot win the strangers over"
    whom = "the stranger" if strangers.count == 1 else "both strangers"
    return f"{WELCOME} {whom}", "She tells all that she knows"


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
    home, room = camera.middle_of(aim.jiva.cell), scene.play.aiming_stage.inset(REACH)
    taken = [*scene.own_boxes().values(), *_man_eaters(scene, aim)]
    placed: list[tuple[Lead, Point]] = []
    for lead in _leads_of(scene, aim):
        x, y = camera.middle_of(lead.aimed)
        lift = LIFT * camera.zoom + RADIUS / 2 if lead.aimed == lead.goal else 0
        wanted = Box(x, y - lift * (camera.zoom >= BADGE_ZOOM), 0, 0).kept_inside(room).centre
        centre = _free_place(lead, home, wanted, room, taken)
        placed.append((lead, centre))
        taken.append(box_of(lead, centre))
        if lead.caption:
            taken.append(Box.around(camera.middle_of(lead.goal), camera.zoom, camera.zoom))
    return placed


def _man_eaters(scene: Scene, aim: Aim) -> Iterator[Box]:
    camera, near = scene.play.camera, aim.square.inset(-aim.jiva.sight)
    for places in scene.sites.man_eaters().values():
        for place in filter(near.contains, places.tolist()):
            yield Box.around(camera.to_screen(place), 2 * camera.zoom, 2 * camera.zoom)


def _caption_box(lead: Lead, centre: Point) -> Box:
    """Above a trial's badge, which stands over its thing, and below a hunch's."""
    width, height = CAPTION_SIZES.get(lead.caption, (0, 0))
    drop = (PULL + height / 2 - 3) * (1 if lead.hunch else -1)
    return Box.around((centre[0], centre[1] + drop), width, height)


def box_of(lead: Lead, centre: Point) -> Box:
    badge = Box.around(centre, 2 * PULL, 2 * PULL)
    return badge.joined_with(_caption_box(lead, centre)) if lead.caption else badge


def _free_place(lead: Lead, home: Point, wanted: Point, room: Box, taken: list[Box]) -> Point:
    """It keeps its direction from the Jiva, or very nearly."""
    angle, gap = math.atan2(wanted[1] - home[1], wanted[0] - home[0]), math.dist(home, wanted)
    places = (along(home, angle + turn, gap + out) for out, turn in SHIFTS if gap + out > 0)
    inside = filter(room.inset(-1).contains, places)
    boxes = ((at, box_of(lead, at).inset(-APART * lead.hunch)) for at in inside)
    return next((at for at, box in boxes if not any(map(box.overlaps, taken))), wanted)


def _is_on(lead: Lead, centre: Point, point: Point) -> bool:
    return math.dist(point, centre) < PULL or _caption_box(lead, centre).contains(point)


def lead_at(scene: Scene, point: Point) -> Lead | None:
    placed = placed_leads(scene, scene.play.aim) if scene.play.aim else []
    return next((lead for lead, centre in placed if _is_on(lead, centre, point)), None)


def draw_hunch_ground(canvas: Canvas, play: Play, aim: Aim) -> None:
    """The cells on which a vidya would send her to look something over."""
    camera, secrets = play.camera, play.secrets
    kinds = [look.kind for secret, _ in secrets.open if not secret.proven for look in secret.looks]
    things = ((cell, kind) for kind in kinds for cell in secrets.seen_by(aim.jiva, kind))
    for cell in {side for thing in things for side in aim.sides_of(*thing)}:
        tile = Box.around(camera.middle_of(cell), camera.zoom, camera.zoom)
        canvas.rect(tile.inset(0.75), theme.faded(HUNCH_BLUE, 0.62), 3)


def draw_leads(canvas: Canvas, labels: Labels, scene: Scene, aim: Aim) -> None:
    play = scene.play
    for lead, centre in placed_leads(scene, aim):
        _draw_lead(canvas, play, aim, lead, centre)
        labels.keep_clear(box_of(lead, centre))


def _draw_lead(canvas: Canvas, play: Play, aim: Aim, lead: Lead, centre: Point) -> None:
    goal, colour = play.camera.middle_of(lead.goal), HUNCH_BLUE if lead.hunch else theme.GOLD
    if aim.jiva.sees(lead.goal):
        strokes.dashed_arc(canvas, centre, goal, colour)
    else:  # the badge may stand beyond it
        home = play.camera.middle_of(aim.jiva.cell)
        goal = centre[0] + goal[0] - home[0], centre[1] + goal[1] - home[1]
    draw_arrowhead(canvas, centre, goal, colour)
    pointed, found = _is_on(lead, centre, canvas.hotspots.pointer), play.secrets.find(lead.kind)
    canvas.disc(centre, RADIUS + (6 if pointed else 4), colour)
    if found and not lead.hunch:
        draw_badge(canvas, play, *found, centre)
    else:
        canvas.disc(centre, RADIUS + 2, theme.NAVY)
        icon = FIGURES[0] if lead.kind == STRANGERS else call_icon(play, aim.jiva.id)
        canvas.icon(hunches.EYE if found else icon, centre, 1.5 * RADIUS)
    if lead.caption:
        plate = _caption_box(lead, centre)
        canvas.rect(plate.inset(-1), theme.INK, 9)
        canvas.rect(plate, colour, 8)
        canvas.text(lead.caption, plate.centre, theme.SMALL_BOLD, theme.INK, MIDDLE)
