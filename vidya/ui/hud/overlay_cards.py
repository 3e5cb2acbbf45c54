"""A switch for each overlay, and legends of what their marks mean."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from vidya.ui import theme
from vidya.ui.overlays import perception, places, strokes
from vidya.ui.overlays.decision import score_dots, taught_dot
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.layout import Layout
from vidya.ui.paint.widgets import OFF, ON, Button, card
from vidya.ui.play.candidates import GRADES
from vidya.ui.play.overlay import Overlay
from vidya.ui.play.play import Play
from vidya.ui.words.beliefs import Stance
from vidya.ui.words.habits import Place

HEIGHT, PADDING, GAP = 28, 12, 6
DOT_PITCH = 13
COLOUR_CODED = [Overlay.IDEAS, Overlay.BELIEFS, Overlay.DANGER]
SWITCH_PADDING, SWITCH_GAP = 6, 4


class Swatch(NamedTuple):
    width: float
    draw: Callable[[Canvas, Point], None]


def _dots(canvas: Canvas, centre: Point) -> None:
    canvas.rect(Box.around(centre, DOT_PITCH * GRADES + 5, 18), theme.GRASS, 9)
    offsets = (np.arange(GRADES) - (GRADES - 1) / 2) * DOT_PITCH
    score_dots(canvas, np.outer(offsets, (1, 0)) + centre, np.arange(GRADES))


def _stance(stance: Stance) -> Swatch:
    return Swatch(18, lambda canvas, centre: perception.badge(canvas, centre, stance))


def _ring(colour: theme.Colour) -> Swatch:
    return Swatch(22, lambda canvas, centre: strokes.ring(canvas, centre, 22, colour))


def _pin(taught: bool = False, bare: bool = False) -> Swatch:
    place = Place("", "", (0, 0), "", taught, bare)
    return Swatch(18, lambda canvas, centre: places.pin(canvas, centre, place, 8))


def _square(canvas: Canvas, centre: Point) -> None:
    canvas.rect(Box.around(centre, 16, 16), theme.WHITE, 2, stroke=2)


def _shadow(remembered: bool) -> Swatch:
    return Swatch(16, lambda canvas, centre: perception.draw_swatch(canvas, centre, remembered))


def _route(canvas: Canvas, centre: Point) -> None:
    strokes.arrow(canvas, [(centre[0] + dx, centre[1]) for dx in (-11, 11)], theme.WHITE)


def _dashes(canvas: Canvas, centre: Point) -> None:
    for dx in (-9, 0, 9):
        canvas.rect(Box.around((centre[0] + dx, centre[1]), 6, 2.5), theme.WHITE, 1)


LEGENDS: dict[Overlay, list[str | Swatch]] = {
    Overlay.SIGHT: [Swatch(16, _square), "all that is seen"],
    Overlay.GOAL: [
        _ring(theme.WHITE),
        "own goal",
        _ring(theme.GOLD),
        "from you",
        _pin(taught=True),
        "your place",
    ],
    Overlay.IDEAS: [
        "Ideas: poor",
        Swatch(DOT_PITCH * GRADES + 5, _dots),
        "good",
        Swatch(18, taught_dot),
        "yours",
        _pin(),
        "place",
        _pin(bare=True),
        "bare",
    ],
    Overlay.PLAN: [Swatch(26, _route), "route", Swatch(26, _dashes), "imagined"],
    Overlay.BELIEFS: [
        part
        for stance in (Stance.GOOD, Stance.UNTRIED, Stance.HARMFUL)
        for part in (_stance(stance), stance.value)
    ],
    Overlay.DANGER: [
        _stance(Stance.FEARED),
        "feared",
        Swatch(20, lambda canvas, centre: perception.danger_zone(canvas, centre, 10)),
        "avoided",
    ],
}
OCCLUDED_LEGENDS: dict[Overlay, list[str | Swatch]] = {
    **LEGENDS,
    Overlay.SIGHT: [_shadow(remembered=True), "remembered", _shadow(remembered=False), "unknown"],
}


def draw_legends(canvas: Canvas, play: Play, room: Box) -> None:
    """From the bottom right: of the overlay last switched on, and of any that are colour-coded."""
    latest = [play.newest_overlay] if play.newest_overlay else []
    legends, colour_coded = LEGENDS, COLOUR_CODED
    if play.game.scenario.senses.occlusion:
        legends, colour_coded = OCCLUDED_LEGENDS, [*COLOUR_CODED, Overlay.SIGHT]
    coded = [each for each in colour_coded if each in play.overlays and each not in latest]
    right, bottom = room.right, room.bottom
    for overlay in latest + coded:
        parts = legends[overlay]
        widths = [
            canvas.width_of(part, theme.BODY) if isinstance(part, str) else part.width
            for part in parts
        ]
        width = round(sum(widths) + GAP * (len(parts) - 1) + 2 * PADDING)
        if right - width < room.left and right < room.right:
            right, bottom = room.right, bottom - HEIGHT - GAP
        box = Box(right - width, bottom - HEIGHT, width, HEIGHT)
        if box.top >= room.top:
            _draw_legend(canvas, overlay, parts, widths, box)
        right -= width + GAP


def _draw_legend(
    canvas: Canvas, overlay: Overlay, parts: list[str | Swatch], widths: list[float], box: Box
) -> None:
    card(canvas, box, tip=f"{overlay.label}\n{overlay.about}")
    x, y = box.left + PADDING, box.centre[1]
    for part, width in zip(parts, widths, strict=True):
        if isinstance(part, str):
            canvas.text(part, (x, y), theme.BODY, theme.WHITE)
        else:
            part.draw(canvas, (x + width / 2, y))
        x += width + GAP


def draw_switches(canvas: Canvas, play: Play, layout: Layout) -> None:
    box, overlays = layout.switches, list(Overlay)
    card(canvas, box)
    half = len(overlays) // 2
    for place, row in enumerate([overlays] if layout.wide else [overlays[:half], overlays[half:]]):
        widths = [canvas.width_of(overlay.label, theme.BOLD) for overlay in row]
        spare = (box.width - 2 * SWITCH_PADDING + SWITCH_GAP - sum(widths)) / len(row) - SWITCH_GAP
        left = box.left + SWITCH_PADDING
        for overlay, width in zip(row, widths, strict=True):
            seat = Box(
                left,
                box.top + SWITCH_PADDING + place * (HEIGHT + SWITCH_GAP),
                width + spare,
                HEIGHT,
            )
            toggle = partial(play.toggle_overlay, overlay)
            button = Button(overlay.label, toggle, overlay.about, overlay.key)
            button.draw(canvas, seat, ON if overlay in play.overlays else OFF)
            canvas.hotspots.places[overlay.control] = seat
            left = seat.right + SWITCH_GAP
