"""Lessons on the map: the burst of a discovery, how far each has spread, and who ails."""

import math

from vidya.beings.events import Happening
from vidya.beings.lore import Learnt
from vidya.ui import theme
from vidya.ui.overlays import strokes
from vidya.ui.overlays.labels import Labels
from vidya.ui.paint.box import Box, Point, along
from vidya.ui.paint.canvas import Canvas
from vidya.ui.play.news import Learning
from vidya.ui.play.play import Play
from vidya.ui.scene.scene import Scene
from vidya.ui.theme import Colour, faded
from vidya.ui.words import hunches
from vidya.ui.words.ailments import Condition
from vidya.ui.words.lessons import is_discovery, reach
from vidya.ui.words.lore import still_trust
from vidya.ui.words.things import icon_of

BURST_SECONDS, TAG_SECONDS, HUNCH_SECONDS = 3.6, 4.0, 5.0
TAG_TICKS = 200  # so that tags do not pile up at speed
RAYS, RINGS = 12, 3
RISE = 64  # points
EDGE_INSET = 44  # from the edge of the map, for a burst that is out of view
BADGE_RADIUS = 10
CROWD_PITCH = 44  # points
AILING_RIM, SHIELDED_RIM = theme.ALARM, theme.DEEP_GOLD


def draw_rays(
    canvas: Canvas, centre: Point, span: Point, seconds: float, colour: Colour, width: float
) -> None:
    """A slowly turning sun, from one radius to another. Every other ray is shorter."""
    near, far = span
    for ray in range(RAYS):
        angle, end = math.tau * ray / RAYS + 0.5 * seconds, far - ray % 2 * (far - near) * 0.4
        canvas.line(along(centre, angle, near), along(centre, angle, end), colour, width)


def draw_learning(canvas: Canvas, labels: Labels, scene: Scene) -> None:
    """Of each secret, only the latest tag shows, and none once its season has passed."""
    play = scene.play
    if play.aiming or play.game.over:
        return
    latest = {each.event.kind: each for each in play.news.learnings}
    for each in play.news.learnings:
        event, age = each.event, play.seconds - each.seconds
        stale = age >= TAG_SECONDS or play.secrets.is_over(event.kind)
        if stale or event.jiva not in scene.moving.jiva_figures.rows:
            continue
        body = scene.box_of(event.jiva)
        if (is_discovery(event) or event.what == Happening.BORNE_OUT) and age < BURST_SECONDS:
            icon = icon_of(play.game.scenario, event.kind)
            labels.keep_clear(_draw_burst(canvas, play.map_in_view, body, icon, age))
        elif each is latest[event.kind] and play.game.tick - event.tick < TAG_TICKS:
            _draw_tag(canvas, labels, scene, event.kind, body, *_tag_of(play, each))
    heard = play.secrets.assurance
    if heard and play.played - heard.seconds < TAG_SECONDS and heard.jiva in scene.own_boxes():
        text, body = (
            f"It holds: {min(heard.sure, len(play.clan))} of {len(play.clan)} are sure",
            scene.box_of(heard.jiva),
        )
        _draw_tag(canvas, labels, scene, heard.kind, body, text, theme.PALE_GREEN)


def _tag_of(play: Play, each: Learning) -> tuple[str, Colour]:
    event = each.event
    if event.what == Happening.UNLEARNT:
        return f"{still_trust(round(event.amount))} it", theme.AMBER
    found = play.secrets.find(event.kind)
    if event.what == Happening.LEARNT and found and found[0].proven != event.kind:
        return f"{round(event.amount)} of {each.alive} trust it", theme.MIST
    if event.what == Happening.LEARNT:
        fill = theme.GOLD if event.detail == Learnt.DEVA else theme.PALE_GOLD
        return reach(round(event.amount), each.alive), fill
    return ("Forgotten", theme.MIST) if event.what == Happening.FORGOT else ("It holds", theme.GOLD)


def draw_hunches(canvas: Canvas, labels: Labels, scene: Scene) -> None:
    """An eye at the brow of one who has just looked something over, and what she makes of it."""
    play = scene.play
    for event, seconds in () if play.aiming or play.game.over else play.news.hunches:
        fresh = play.seconds - seconds < HUNCH_SECONDS and play.game.tick - event.tick < TAG_TICKS
        if fresh and event.jiva in scene.moving.jiva_figures.rows:
            body = scene.box_of(event.jiva)
            eye = Box.around((body.centre[0], body.top - 12), 24, 24)
            strokes.ripple(canvas, eye, play.seconds - seconds, theme.WHITE)
            canvas.icon(hunches.EYE, eye.centre, eye.width)
            labels.speech(hunches.spoken(event), body.joined_with(eye))


def _draw_burst(canvas: Canvas, view: Box, body: Box, icon: str, age: float) -> Box:
    """Out of view, it shows at the nearest edge. Returns the box of its icon."""
    seen = view.contains(body.centre)
    centre = (
        body.centre if seen else Box(*body.centre, 0, 0).kept_inside(view.inset(EDGE_INSET))[:2]
    )
    grown, left = 1 - math.exp(-3.5 * age), min(1, 2 * (BURST_SECONDS - age))
    for ring in range(RINGS):
        if 0 < (share := (age - 0.28 * ring) / 1.3) < 1:
            canvas.disc(centre, 20 + 150 * share * (2 - share), faded(theme.GOLD, 1 - share), 6)
    span = 30, 34 + 58 * grown
    draw_rays(canvas, centre, span, age, faded(theme.GOLD_INK, 0.45 * left), 8)
    draw_rays(canvas, centre, span, age, faded(theme.GOLD, left), 5)
    at = centre[0], centre[1] - seen * (body.height / 2 + RISE * grown - 20)
    canvas.disc(at, 29, faded(theme.DEEP_GOLD, left))
    canvas.disc(at, 26, faded(theme.PARCHMENT, left))
    canvas.icon(icon, at, 40, faded(theme.WHITE, left))
    return Box.around(at, 60, 60)


def _draw_tag(
    canvas: Canvas, labels: Labels, scene: Scene, kind: str, body: Box, text: str, fill: Colour
) -> None:
    """The thing, and how far word of it has come."""
    play = scene.play
    if not play.map_in_view.contains(body.centre):
        return
    below = body._replace(top=body.bottom + 30, height=0)  # the thing hops above
    box = labels.place(canvas.width_of(text, theme.BOLD) + 42, 26, below)
    canvas.rect(box.inset(-1), theme.INK, 14)
    canvas.rect(box, fill, 13)
    canvas.icon(icon_of(play.game.scenario, kind), (box.left + 16, box.centre[1]), 21)
    canvas.text(text, (box.left + 31, box.centre[1]), theme.BOLD, theme.INK)


def draw_conditions(canvas: Canvas, scene: Scene) -> None:
    """A badge at the shoulder of each of the player's Jivas who ails or is shielded. In a crowd,
    one badge stands for several."""
    drawn: set[tuple[str, float, float]] = set()
    for jiva, conditions in scene.play.alerts.conditions.items():
        if jiva in scene.moving.jiva_figures.rows:
            body = scene.box_of(jiva)
            centre = body.left - BADGE_RADIUS / 2, body.top + BADGE_RADIUS / 2
            patch = conditions[0].icon, centre[0] // CROWD_PITCH, centre[1] // CROWD_PITCH
            if patch not in drawn:
                drawn.add(patch)
                draw_condition(canvas, conditions[0], centre, BADGE_RADIUS)


def draw_condition(canvas: Canvas, condition: Condition, centre: Point, radius: float) -> None:
    canvas.disc(centre, 1.2 * radius, SHIELDED_RIM if condition.shielded else AILING_RIM)
    canvas.disc(centre, radius, theme.WHITE)
    canvas.icon(condition.icon, centre, 1.6 * radius)
