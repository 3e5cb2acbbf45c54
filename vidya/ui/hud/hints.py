"""A trial's hint: its words on a card, and a pointer at the Jiva, cell or control that it means."""

import math

from vidya.game.names import jiva_name
from vidya.game.trials.views import HintView
from vidya.ui import theme
from vidya.ui.overlays import strokes
from vidya.ui.paint.box import Box, Point, along, barbs
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.widgets import GOLDEN, Button, card
from vidya.ui.play.play import Play
from vidya.ui.scene.scene import Scene

WIDEST, NARROWEST = 460, 320
PADDING, INDENT, LINE_HEIGHT = 12, 32, 20
BUTTON_SIZE = (124, 28)
POINTER_LENGTH, POINTER_HEAD = 30, 15
PULSES_A_SECOND = 0.9


def _waits_for_selection(play: Play, hint: HintView) -> bool:
    return bool(hint.unselected) and not _is_selected(play, hint)


def _is_selected(play: Play, hint: HintView) -> bool:
    return play.subject is not None and play.subject.view.id == hint.jiva


def draw_hint(canvas: Canvas, play: Play, hint: HintView, room: Box) -> Box:
    """At the top of `room`. A pause that asks for no vidya has a button to end it."""
    text = hint.unselected if _waits_for_selection(play, hint) else hint.text
    lines = canvas.wrap(text, theme.LARGE, min(WIDEST, room.width) - 2 * PADDING - INDENT)
    width = max((canvas.width_of(line, theme.LARGE) for line in lines), default=0)
    width = round(max(width, BUTTON_SIZE[0])) + 2 * PADDING + INDENT + 2
    waits = play.guide.holding and hint.cell is None and text == hint.text
    height = 2 * PADDING + len(lines) * LINE_HEIGHT + waits * (BUTTON_SIZE[1] + 4)
    box = Box.around((play.camera.stage.centre[0], room.top + height / 2), width, height)
    box = box.kept_inside(room._replace(height=height))
    card(canvas, box, theme.PARCHMENT)
    canvas.rect(box, theme.GOLD, 12, stroke=2.5)
    inner = box.inset(PADDING)
    canvas.icon("star", (inner.left + 12, inner.top + LINE_HEIGHT / 2), 24)
    for row, line in enumerate(lines):
        at = inner.left + INDENT, inner.top + (row + 0.5) * LINE_HEIGHT
        canvas.text(line, at, theme.LARGE, theme.INK)
    if waits:
        seat = Box(inner.right - BUTTON_SIZE[0], inner.bottom - BUTTON_SIZE[1], *BUTTON_SIZE)
        Button("Go on", play.toggle_pause, "Let time run", "Space").draw(canvas, seat, GOLDEN)
    return box


def draw_pointers(canvas: Canvas, scene: Scene, hint: HintView) -> None:
    """The arrow is on the next thing to click: the Jiva, then the vidya's button, then the cell."""
    play, places = scene.play, canvas.hotspots.places
    phase, selected = PULSES_A_SECOND * play.seconds, _is_selected(play, hint)
    named = hint.jiva is not None and (hint.unselected or jiva_name(hint.jiva) in hint.text)
    if hint.jiva is not None and named and not (selected or play.aiming):
        _point_on_map(canvas, play, scene.box_of(hint.jiva), phase)
    if _waits_for_selection(play, hint):
        return
    if hint.cell:
        ring = Box.around(play.camera.middle_of(hint.cell), 50, 50 * strokes.RING_FLATNESS)
        covered = any(each.contains(ring.centre) for each in canvas.hotspots.cards)
        if play.camera.stage.contains(ring.centre) and not covered:
            canvas.ellipse(ring, theme.GOLD, 3)
            strokes.ripple(canvas, ring, phase, theme.GOLD)
        if play.aiming and not ring.inset(-POINTER_LENGTH * 2).contains(canvas.hotspots.pointer):
            _point_on_map(canvas, play, ring.inset(-6), phase)
    if not play.aiming:
        subject = play.living_subject
        asks = hint.cell and selected and subject and subject.hears and not subject.acts_on_reply
        for name in {hint.control, "give" if asks else ""} & places.keys():
            _outline(canvas, places[name], phase, pointed=not asks or name == "give")


def _point_on_map(canvas: Canvas, play: Play, target: Box, phase: float) -> None:
    """From the side, clear of any bubble, or from the stage's edge toward a target beyond it."""
    tip = target.left - 4, target.centre[1]
    x, y, _, _ = Box(*tip, 0, 0).kept_inside(play.camera.stage.inset(POINTER_LENGTH + 14))
    way = (1, 0) if (x, y) == tip else (target.centre[0] - x, target.centre[1] - y)
    _draw_arrow(canvas, (x, y), math.atan2(way[1], way[0]), phase)


def _outline(canvas: Canvas, control: Box, phase: float, pointed: bool) -> None:
    share, (x, y), screen = phase % 1, control.centre, canvas.bounds
    canvas.rect(control.inset(-3), theme.DEEP_GOLD, 11, stroke=3)
    canvas.rect(control.inset(-3 - 9 * share), theme.faded(theme.GOLD, 1 - share), 16, stroke=3)
    if not pointed:
        return
    if control.right > screen.right - 30 and y < screen.bottom - 60:  # clear of the switches
        _draw_arrow(canvas, (control.left - 14, y), 0, phase)
    elif y < screen.height / 2:
        _draw_arrow(canvas, (x, control.bottom + 8), -math.pi / 2, phase)
    else:
        _draw_arrow(canvas, (x, control.top - 8), math.pi / 2, phase)


def _draw_arrow(canvas: Canvas, target: Point, angle: float, phase: float) -> None:
    tip = along(target, angle, -4 - 8 * abs(math.sin(math.pi * phase)))
    shaft = along(tip, angle, -POINTER_LENGTH)
    tails = shaft, *barbs(tip, shaft, POINTER_HEAD, 0.7)
    for colour, width in ((theme.INK, 10), (theme.GOLD, 7)):
        for tail in tails:
            canvas.line(tip, tail, colour, width)
