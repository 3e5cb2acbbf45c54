"""What to do next: a trial's hint and its pointer, advice for a start, and passing messages."""

import math
from functools import lru_cache, partial
from itertools import product

from vidya.beings.state import PLAYER
from vidya.game.names import TICKS_PER_DAY, clan_name, jiva_name
from vidya.game.views.jivas import XY
from vidya.game.views.trials import HintView
from vidya.scenario.controls import Control
from vidya.ui import theme
from vidya.ui.overlays import strokes
from vidya.ui.overlays.leads import PULL, placed_leads
from vidya.ui.paint.box import Box, Point, along, barbs, between
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.layout import GAP
from vidya.ui.paint.popups import draw_message
from vidya.ui.paint.widgets import GOLDEN, Button, card
from vidya.ui.play.play import Play
from vidya.ui.scene.scene import Scene
from vidya.ui.words.seasons import is_silent
from vidya.ui.words.status import aim_of, can_guide

WIDEST, NARROWEST = 460, 320
PADDING, INDENT, LINE_HEIGHT = 12, 32, 20
BUTTON_SIZE = (124, 28)
POINTER_LENGTH, POINTER_HEAD = 30, 15
POINTER_SWAY, POINTER_GIRTH = 8, 5
# From a target to its arrow, in order of preference: the left, above, below, the right, aslant.
SIDES = [math.tau * eighths / 8 for eighths in (4, 6, 2, 0, 5, 3, 7, 1)]
GAPS = range(10, 400, 12)  # points between the two
PULSES_A_SECOND = 0.9
ADVICE_TICKS = 3 * TICKS_PER_DAY
HINT_CARD = "hint"  # its name among the places on the screen


def _waits_for_selection(play: Play, hint: HintView) -> bool:
    return bool(hint.unselected) and not _is_selected(play, hint)


def _is_selected(play: Play, hint: HintView) -> bool:
    return play.selected_jiva is not None and play.selected_jiva.view.id == hint.jiva


def draw_hint(canvas: Canvas, play: Play, hint: HintView, room: Box) -> Box:
    """At the top of `room`. A pause that asks for no vidya has a button to end it."""
    text = hint.unselected if _waits_for_selection(play, hint) else hint.text
    lines = canvas.wrap(text, theme.LARGE, min(WIDEST, room.width) - 2 * PADDING - INDENT)
    width = max((canvas.width_of(line, theme.LARGE) for line in lines), default=0)
    width = round(max(width, BUTTON_SIZE[0])) + 2 * PADDING + INDENT + 2
    asks = hint.asks and play.game.vidyas >= 1
    waits = play.guide.holding and not asks and text == hint.text
    height = 2 * PADDING + len(lines) * LINE_HEIGHT + waits * (BUTTON_SIZE[1] + 4)
    box = Box.around((play.camera.stage.centre[0], room.top + height / 2), width, height)
    box = box.kept_inside(room._replace(height=height))
    card(canvas, box, theme.PARCHMENT)
    canvas.hotspots.places[HINT_CARD] = box
    canvas.rect(box, theme.GOLD, 12, stroke=2.5)
    inner = box.inset(PADDING)
    canvas.icon("star", (inner.left + 12, inner.top + LINE_HEIGHT / 2), 24)
    at = inner.left + INDENT, inner.top + LINE_HEIGHT / 2
    canvas.text_rows(lines, at, LINE_HEIGHT, theme.LARGE, theme.INK)
    if waits:
        seat = Box(inner.right - BUTTON_SIZE[0], inner.bottom - BUTTON_SIZE[1], *BUTTON_SIZE)
        Button("Go on", play.toggle_pause, "Let time run", "Space").draw(canvas, seat, GOLDEN)
    return box


def draw_pointers(canvas: Canvas, scene: Scene, hint: HintView, labels: list[Box]) -> None:
    """The arrow is on the next thing to click: the Jiva, then the vidya's button, then the cell."""
    play, places = scene.play, canvas.hotspots.places
    phase, is_selected = PULSES_A_SECOND * play.seconds, _is_selected(play, hint)
    named = hint.jiva is not None and (
        hint.unselected or jiva_name(play.game.scenario, hint.jiva) in hint.text
    )
    taken = (*canvas.hotspots.cards, *labels)
    point_at = partial(_point_at, canvas, play.camera.wide_stage, taken)
    if hint.jiva is not None and named and not (is_selected or play.aiming):
        point_at(scene.box_of(hint.jiva), phase)
    if _waits_for_selection(play, hint):
        return
    for target in _draw_rings(canvas, scene, hint, phase):
        point_at(target, phase)
    if not play.aiming:
        selected = play.living_jiva
        asks = hint.asks and is_selected and selected and selected.hears
        asks = asks and (play.guide.holding or not (selected and selected.acts_on_reply))
        for name in {hint.control, Control.GIVE if asks else ""} & places.keys():
            _outline(canvas, places[name], phase)
            if not asks or name == Control.GIVE:
                point_at(places[name], phase)


def _draw_rings(canvas: Canvas, scene: Scene, hint: HintView, phase: float) -> list[Box]:
    """Returns what needs an arrow: the places to aim at, or else what is shown but out of view."""
    play, hidden = scene.play, []
    for cell in filter(None, [hint.cell, *hint.shown]):
        ring = _ring_at(play, cell)
        covered = any(each.contains(ring.centre) for each in canvas.hotspots.cards)
        if play.map_in_view.contains(ring.centre) and not covered:
            canvas.ellipse(ring, theme.GOLD, 3)
            strokes.ripple(canvas, ring, phase, theme.GOLD)
        else:
            hidden.append(ring)
    if play.aim is None:
        return [] if hint.asks else hidden
    badges = placed_leads(scene, play.aim) if hint.choice else []
    targets = [Box.around(centre, 2 * PULL, 2 * PULL) for _, centre in badges]
    targets += [_ring_at(play, hint.cell)] if hint.cell else []
    pointer = canvas.hotspots.pointer
    found = any(target.inset(-POINTER_LENGTH * 2).contains(pointer) for target in targets)
    return [] if found else targets


def _ring_at(play: Play, cell: XY) -> Box:
    return Box.around(play.camera.middle_of(cell), 50, 50 * strokes.RING_FLATNESS)


def _outline(canvas: Canvas, control: Box, phase: float) -> None:
    share = phase % 1
    canvas.rect(control.inset(-3), theme.DEEP_GOLD, 11, stroke=3)
    canvas.rect(control.inset(-3 - 3 * share), theme.faded(theme.GOLD, 1 - share), 13, stroke=3)


def _point_at(
    canvas: Canvas, stage: Box, taken: tuple[Box, ...], target: Box, phase: float
) -> None:
    """From the stage's edge, if the target is off the screen, and never across the hint."""
    seen, words = target.kept_inside(canvas.bounds), canvas.hotspots.places.get(HINT_CARD)
    if rest := _arrow_place(seen, stage, taken):
        halfway = between(rest[0], Box(*rest[0], 0, 0).kept_inside(seen).centre, 0.5)
        if not (words and words.inset(-POINTER_GIRTH).contains(halfway)):
            _draw_arrow(canvas, *rest, phase)


@lru_cache(8)
def _arrow_place(target: Box, bounds: Box, taken: tuple[Box, ...]) -> tuple[Point, float] | None:
    """The tip and heading of the nearest arrow that covers no card or label."""
    (x, y), reach = target.centre, POINTER_LENGTH + POINTER_SWAY
    for gap, side in product(GAPS, SIDES):
        across, down = (round(each) for each in along((0, 0), side, 1))
        tip = along((x + across * target.width / 2, y + down * target.height / 2), side, gap)
        head = Box.around(along(tip, side, POINTER_HEAD), 2 * POINTER_HEAD, 2 * POINTER_HEAD)
        body = head.joined_with(Box(*along(tip, side, reach), 0, 0)).inset(-POINTER_GIRTH)
        if body.kept_inside(bounds) == body and not any(map(body.overlaps, taken)):
            return tip, side + math.pi
    return None


def _draw_arrow(canvas: Canvas, rest: Point, angle: float, phase: float) -> None:
    tip = along(rest, angle, -POINTER_SWAY * abs(math.sin(math.pi * phase)))
    shaft = along(tip, angle, -POINTER_LENGTH)
    tails = shaft, *barbs(tip, shaft, POINTER_HEAD, 0.7)
    for colour, width in ((theme.INK, 2 * POINTER_GIRTH), (theme.GOLD, 7)):
        for tail in tails:
            canvas.line(tip, tail, colour, width)


def first_steps(play: Play) -> str:
    """Advice that stops once a vidya has been given. A trial has hints of its own instead."""
    selected, game = play.living_jiva, play.game
    if play.brushwork:
        return "Click or drag to paint. Esc puts the brush down."
    knows = game.commands or game.scenario.hints or game.tick > ADVICE_TICKS
    watches = game.player_scenario.deva.bot != "none"
    if knows or watches or play.aiming or is_silent(game) or not (play.clan and can_guide(game)):
        return ""
    if selected is None or not selected.hears:
        who = f"You guide the {clan_name(PLAYER)} clan, in red. {aim_of(game)}".strip()
        return f"{who} Click a Jiva, or press Tab."
    return f"Press V or the gold button to give {selected.view.name} a vidya: a place to go."


def draw_messages(canvas: Canvas, play: Play, room: Box, advice: str) -> None:
    """Stacked from the bottom left of `room`. Clicks go through them to the map."""
    if play.resumed and play.pace.paused and not (play.played or play.aiming or play.game.over):
        advice = "The game is loaded and paused. Press Space to play on."
    if text := play.notice.text or play.pause_reason or advice:
        warning = bool(play.notice.text or (play.pause_reason and play.alarmed))
        room = room.moved(0, -draw_message(canvas, text, room, warning).height - GAP)
    if play.toast.text:
        draw_message(canvas, play.toast.text, room, play.toast.is_warning)
