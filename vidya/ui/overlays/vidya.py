"""A vidya on the map: the aim, the answer, and how it turned out."""

import math

from vidya.beings.state import Judgement
from vidya.game.views.jivas import XY, VidyaAnswer
from vidya.mind.state import Verdict
from vidya.ui import art, theme
from vidya.ui.overlays import strokes
from vidya.ui.overlays.decision import goal_ring_width
from vidya.ui.overlays.heading import draw_heading
from vidya.ui.overlays.labels import Labels
from vidya.ui.overlays.leads import (
    HUNCH_BLUE,
    box_of,
    call_words,
    lead_at,
    lead_words,
    placed_leads,
    welcome_words,
)
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.play.aim import Aim, Prospect
from vidya.ui.play.errands import Sighting
from vidya.ui.play.play import Play
from vidya.ui.play.secrets import CAMP
from vidya.ui.play.selection import Reply
from vidya.ui.scene.scene import Scene
from vidya.ui.words import hunches
from vidya.ui.words.mind import Odds, spoken
from vidya.ui.words.signs import look_facts, stakes
from vidya.ui.words.things import deed_of, score_text, sentence_case, verb_of

STAR_SIDE = 34
BEAM_SIZE = (30, 120)
SPEECH_SECONDS = 4.0
FADING_SECONDS = 2.0
FATE_SECONDS = 1.2
SHARDS = 6
HINT_PULL = 20  # points
ODDS_COLOURS = {
    Odds.LIKELY: theme.rgb(0x2A7A42),
    Odds.TORN: theme.GOLD_INK,
    Odds.UNLIKELY: theme.ALARM,
}


def cell_aimed_at(scene: Scene, point: Point) -> XY:
    """That of the badge or sprite under the point. A cell that a hint rings wins over both."""
    hint, camera = scene.play.guide.hint, scene.play.camera
    if hint and hint.cell and math.dist(point, camera.middle_of(hint.cell)) < HINT_PULL:
        return hint.cell
    lead = lead_at(scene, point)
    return lead.aimed if lead else scene.cell_at(point)


def draw_aim(canvas: Canvas, labels: Labels, scene: Scene, aim: Aim) -> None:
    play, pointer = scene.play, canvas.hotspots.pointer
    prospect = aim.at(cell_aimed_at(scene, pointer))
    if prospect is None:
        labels.tag(f"Out of {aim.jiva.name}'s sight", Box.around(pointer, 24, 24))
        return
    name, onward = _prospect_words(play, prospect)
    lead = lead_at(scene, pointer)
    goal, colour = prospect.target.kind, theme.GOLD
    calls = lead is not None and lead.kind == CAMP
    if welcome := welcome_words(play, aim, prospect.target.cell):
        name, onward = welcome
    elif not calls and (kind := aim.looks_over(prospect.target.cell)):
        scenario, colour = play.game.player_scenario, HUNCH_BLUE
        name, onward = hunches.look_over(scenario, kind), hunches.promise(scenario)
    elif lead and lead.aimed == prospect.target.cell and lead.kind != goal:
        (name, onward), goal = lead_words(play, aim.jiva.id, lead), lead.kind
    elif _is_a_call(play, aim, prospect.target.cell):
        name, onward = call_words(play, aim.jiva.id)
    elif prospect.heading:
        badges = [box_of(*placed) for placed in placed_leads(scene, aim)]
        draw_heading(canvas, labels, scene, prospect.heading, badges)
        goal = play.secrets.look_at(prospect.heading.cell) or goal
    odds, reason = play.secrets.allow_for_shunning(
        aim.jiva.id, goal, prospect.odds, prospect.reason
    )
    prospect = prospect._replace(odds=odds, reason=reason)
    ring = _ring_box(play, prospect.target.cell)
    strokes.dashed_arc(canvas, play.camera.middle_of(aim.jiva.cell), ring.centre, colour)
    strokes.ring(canvas, ring.centre, ring.width, colour)
    _draw_prospect(canvas, labels, play, prospect, (name, onward), colour)


def _is_a_call(play: Play, aim: Aim, cell: XY) -> bool:
    secrets = play.secrets
    return secrets.can_be_called(aim.jiva.id) and secrets.in_camp(cell) and aim.is_bare(cell)


def _prospect_words(play: Play, prospect: Prospect) -> tuple[str, str]:
    """What the Jiva would do, and where that leads or what the signs say of it."""
    scenario, kind = play.game.scenario, prospect.target.kind
    if verb_of(scenario, kind):
        name = sentence_case(deed_of(scenario, kind))
    else:
        blocks = scenario.kinds[kind].blocks
        name = sentence_case(scenario.label_of(kind)) if blocks else "Go this way"
    if found := play.secrets.find(kind):
        name = name if found[0].proven else f"Try {scenario.label_of(kind)}"
        risk = stakes(play.game.player_scenario, found[0])
        return name, "\n".join(filter(None, (look_facts(scenario, *found), risk)))
    return name, prospect.heading.words if prospect.heading else ""


def _draw_prospect(
    canvas: Canvas,
    labels: Labels,
    play: Play,
    prospect: Prospect,
    words: tuple[str, str],
    fill: theme.Colour,
) -> None:
    name, onward = words
    odds = _odds_words(prospect.odds, prospect.reason)
    width = max(canvas.width_of(name, theme.BOLD), canvas.width_of(odds, theme.SMALL_BOLD) + 12)
    lines = onward.splitlines()
    width = max([width, *(canvas.width_of(line, theme.BODY) for line in lines)])
    box = labels.place(width + 20, 46 + 16 * len(lines), _thing_box(play, *prospect.target))
    canvas.rect(box.inset(-1), theme.INK, 11)
    canvas.rect(box, fill, 10)
    canvas.text(name, (box.centre[0], box.top + 13), theme.BOLD, theme.INK, MIDDLE)
    for row, line in enumerate(lines):
        canvas.text(line, (box.centre[0], box.top + 29 + 16 * row), theme.BODY, theme.INK, MIDDLE)
    strip = Box(box.left + 4, box.bottom - 22, box.width - 8, 18)
    draw_odds(canvas, prospect.odds, prospect.reason, strip)


def _odds_words(odds: Odds, reason: str) -> str:
    return odds.value + (f": {reason}" if reason else "")


def draw_odds(canvas: Canvas, odds: Odds, reason: str, strip: Box) -> None:
    canvas.rect(strip, ODDS_COLOURS[odds], 7)
    text = _odds_words(odds, reason)
    canvas.text(text, strip.centre, theme.SMALL_BOLD, theme.WHITE, MIDDLE, strip.width - 4)


def draw_sighted(canvas: Canvas, play: Play, sighting: Sighting) -> None:
    ring = _ring_box(play, sighting.cell)
    strokes.dashed_arc(canvas, play.camera.middle_of(sighting.jiva.cell), ring.centre, theme.GOLD)
    strokes.ring(canvas, ring.centre, ring.width, theme.GOLD)
    strokes.ripple(canvas, ring, play.seconds, theme.GOLD)


def draw_rings(canvas: Canvas, play: Play, answer: VidyaAnswer) -> None:
    centre, width = play.camera.middle_of(answer.cell), goal_ring_width(play.camera)
    for scale in (1.35, 1.05):
        strokes.ring(canvas, centre, scale * width, theme.GOLD)
    if answer.followed and answer.rival_cell != answer.cell:
        strokes.ring(canvas, play.camera.middle_of(answer.rival_cell), 0.7 * width, theme.WHITE)


def draw_speech(labels: Labels, play: Play, reply: Reply, speaker: Box) -> None:
    if play.played - reply.seconds < SPEECH_SECONDS:
        labels.speech(spoken(play.game.scenario, reply.answer, reply.judgement), speaker)


def draw_contest(canvas: Canvas, labels: Labels, play: Play, reply: Reply) -> None:
    """The vidya's star, which fades if refused, and the Jiva's own best cell, with their scores."""
    answer, star = reply.answer, _star_box(play, reply.answer)
    fading = 0 if answer.followed else min(1, (play.played - reply.seconds) / FADING_SECONDS)
    shine, (x, y) = 1 - 0.65 * fading, star.centre
    beam = Box(x - BEAM_SIZE[0] / 2, star.bottom - BEAM_SIZE[1], *BEAM_SIZE)
    canvas.rect(beam, theme.faded(theme.PALE_GOLD, 0.4 * shine), beam.width, blur=26)
    canvas.rect(star.inset(2), theme.faded(theme.PALE_GOLD, 0.6 * shine), STAR_SIDE, blur=22)
    bob = 2 * math.sin(3 * play.seconds)
    canvas.icon("star", (x, y + bob), STAR_SIDE, theme.faded(theme.WHITE, shine))
    rival = _thing_box(play, answer.rival_cell, answer.rival_kind)
    labels.keep_clear(_thing_box(play, answer.cell, answer.kind))
    labels.keep_clear(rival)
    score = "" if answer.verdict == Verdict.UNREACHABLE else f"  {score_text(answer.score)}"
    labels.tag(f"Your vidya{score}", star, theme.GOLD, theme.INK)
    labels.keep_clear(star)
    if answer.rival_cell != answer.cell:
        own = "Own best" if answer.followed else "Own choice"
        labels.tag(f"{own}  {score_text(answer.rival_score)}", rival.inset(-4))


def draw_fate(canvas: Canvas, play: Play, reply: Reply) -> None:
    """The star of a vidya that hurt cracks and falls. That of any other melts away."""
    age = (play.played - reply.seconds) / FATE_SECONDS
    if age >= 1 or reply.judgement is None:
        return
    (x, y), left = _star_box(play, reply.answer).centre, 1 - age**2
    if reply.judgement.detail != Judgement.HURT:
        canvas.icon("star", (x, y - 20 * age), STAR_SIDE, theme.faded(theme.WHITE, left))
        return
    for shard in range(SHARDS):
        angle = math.tau * shard / SHARDS
        dx, dy, drop = math.cos(angle), math.sin(angle), 50 * age**2
        ends = [(x + dx * out, y + dy * out + drop) for out in (3 + 24 * age, 13 + 24 * age)]
        canvas.line(ends[0], ends[1], theme.faded(theme.ALARM, left), 7)
        canvas.line(ends[0], ends[1], theme.faded(theme.GOLD, left), 4)


def _ring_box(play: Play, cell: XY) -> Box:
    width = goal_ring_width(play.camera)
    return Box.around(play.camera.middle_of(cell), width, width * strokes.RING_FLATNESS)


def _thing_box(play: Play, cell: XY, kind: str) -> Box:
    """A cell's ring, and whatever stands in it."""
    ring, sprite = _ring_box(play, cell), play.game.scenario.things[kind].sprite
    cells = (art.FEET[1] - art.bounds_of(sprite)[1]) / art.UNITS_PER_CELL if sprite else 0
    top = min(ring.top, ring.centre[1] - cells * play.camera.zoom)
    return ring._replace(top=top, height=ring.bottom - top)


def _star_box(play: Play, answer: VidyaAnswer) -> Box:
    thing = _thing_box(play, answer.cell, answer.kind)
    return Box.around((thing.centre[0], thing.top - STAR_SIDE / 2), STAR_SIDE, STAR_SIDE)
