"""A vidya on the map: the aim, and then the answer."""

import math

from vidya.game.views import Answer
from vidya.mind.state import Verdict
from vidya.ui import theme
from vidya.ui.overlays import strokes
from vidya.ui.overlays.decision import goal_ring_width
from vidya.ui.overlays.labels import Labels
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.play.looking import target_for
from vidya.ui.play.play import Play
from vidya.ui.play.subject import Reply, Subject
from vidya.ui.scene.scene import Scene
from vidya.ui.scene.sheet import sprite_number, sprite_sheet
from vidya.ui.words.mind import spoken
from vidya.ui.words.things import deed_of, score_text, sentence_case, verb_of

STAR_SIDE = 32
LEAST_HEIGHT = 0.8  # cells
SPEECH_SECONDS = 4.0


def draw_aim(canvas: Canvas, labels: Labels, scene: Scene, subject: Subject) -> None:
    play, pointer = scene.play, canvas.hotspots.pointer
    scenario, camera = play.game.scenario, play.camera
    target = target_for(play.game, subject.view, scene.cell_at(pointer))
    if target is None:
        labels.tag(f"Out of {subject.view.name}'s sight", (pointer[0], pointer[1] - 12))
        return
    centre = camera.middle_of(target.cell)
    strokes.ring(
        canvas, centre, goal_ring_width(camera), theme.WHITE if target.blocked else theme.GOLD
    )
    above = centre[0], centre[1] - _height_of(play, target.kind) - 8
    if target.blocked:
        labels.tag(f"{sentence_case(scenario.label_of(target.kind))}: no way there", above)
    else:
        deed = deed_of(scenario, target.kind) if verb_of(scenario, target.kind) else "go this way"
        labels.tag(sentence_case(deed), above, theme.GOLD, theme.INK)


def draw_rings(canvas: Canvas, play: Play, answer: Answer) -> None:
    centre, width = play.camera.middle_of(answer.cell), goal_ring_width(play.camera)
    strokes.ring(canvas, centre, 1.4 * width, theme.GOLD)
    if answer.followed and answer.rival_cell != answer.cell:
        strokes.ring(canvas, play.camera.middle_of(answer.rival_cell), 0.7 * width, theme.WHITE)


def draw_speech(labels: Labels, play: Play, reply: Reply, speaker: Box) -> None:
    """On the side of the Jiva that is away from the vidya."""
    if play.played - reply.seconds < SPEECH_SECONDS:
        below = play.camera.middle_of(reply.answer.cell)[1] < speaker.bottom
        labels.speech(spoken(play.game.scenario, reply.answer, reply.judgement), speaker, below)


def draw_contest(canvas: Canvas, labels: Labels, play: Play, answer: Answer) -> None:
    """The vidya's star and the Jiva's own best cell, each with its score."""
    camera = play.camera
    x, y = camera.middle_of(answer.cell)
    star = Box.around((x, y - _height_of(play, answer.kind) - STAR_SIDE / 2), STAR_SIDE, STAR_SIDE)
    canvas.rect(star.inset(2), theme.faded(theme.PALE_GOLD, 0.6), STAR_SIDE, blur=22)
    shine = theme.WHITE if answer.followed else theme.faded(theme.WHITE, 0.7)
    canvas.icon("star", star.moved(0, 2 * math.sin(3 * play.seconds)).centre, STAR_SIDE, shine)
    labels.keep_clear(star)
    score = "" if answer.verdict == Verdict.UNREACHABLE else f"  {score_text(answer.score)}"
    labels.tag(f"Your vidya{score}", (x, star.top), theme.GOLD, theme.INK)
    if answer.rival_cell != answer.cell:
        own = "Own best" if answer.followed else "Own choice"
        text = f"{own}  {score_text(answer.rival_score)}"
        labels.tag_near(text, camera.middle_of(answer.rival_cell), camera.zoom + 6)


def _height_of(play: Play, kind: str) -> float:
    """Points from the middle of a cell to just above what stands on it."""
    sprite = play.game.scenario.things[kind].sprite
    top = float(sprite_sheet().bodies[sprite_number(sprite), 1]) if sprite else 0.0
    return max(-top, LEAST_HEIGHT) * play.camera.zoom
