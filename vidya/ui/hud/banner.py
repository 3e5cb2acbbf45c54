"""Banners for the great moments: a lesson learnt or lost, a hardship, the Silence."""

import math
from functools import partial
from itertools import product
from typing import NamedTuple

from vidya.ui import theme
from vidya.ui.overlays.lessons import draw_rays
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.layout import GAP
from vidya.ui.play.news import BANNER_SECONDS
from vidya.ui.play.play import Play
from vidya.ui.theme import Colour, faded
from vidya.ui.words.headlines import Headline, Tone

MOST_BANNERS = 2
HEIGHT, WIDEST = 64, 560
PADDING, ICON_PITCH = 10, 50
FADE_SECONDS = 0.35
DROP = 14  # points through which it slides in
TITLE_FONTS = theme.Font("Serif_Bold", 21), theme.HEADING
TEXT_FONTS = theme.BOLD_SPEECH, theme.BODY
SIDEWAYS = 0.35  # how far from the middle is as bad as one point down


class Look(NamedTuple):
    fill: Colour
    edge: Colour
    title: Colour
    text: Colour
    disc: Colour  # behind an icon


LOOKS = {
    Tone.TRIUMPH: Look(theme.PALE_GOLD, theme.DEEP_GOLD, theme.INK, theme.GOLD_INK, theme.WHITE),
    Tone.SILENCE: Look(theme.WHITE, theme.MIST, theme.NAVY, theme.SLATE, theme.NAVY),
    Tone.HARDSHIP: Look(theme.NAVY, theme.AMBER, theme.AMBER, theme.PARCHMENT, theme.SLATE),
    Tone.SETBACK: Look(theme.INK, theme.ALARM, theme.PARCHMENT, theme.AMBER, theme.VELLUM),
    Tone.NOTICE: Look(theme.PARCHMENT, theme.SLATE, theme.INK, theme.SOFT_INK, theme.VELLUM),
}


def draw_banners(canvas: Canvas, play: Play) -> None:
    """The most important, each where it covers no card. None covers an aim."""
    if play.aiming or play.game.over:
        return
    live = [each for each in play.news.banners if play.seconds - each.seconds < BANNER_SECONDS]
    live.sort(key=lambda each: (each.headline.tone, -each.seconds))
    taken = list(canvas.hotspots.cards)
    for place, (headline, since) in enumerate(live[:MOST_BANNERS]):
        stage = play.camera.stage.inset(GAP)
        box = _free_place(stage, min(_width_of(canvas, headline), stage.width), taken)
        if place == 0 or not any(map(box.overlaps, taken)):
            taken.append(box)
            _draw_banner(canvas, play, headline, box, play.seconds - since)


def _width_of(canvas: Canvas, headline: Headline) -> float:
    title = canvas.width_of(headline.title, TITLE_FONTS[0])
    words = max(title, canvas.width_of(headline.text, TEXT_FONTS[0]))
    return min(WIDEST, math.ceil(words) + _indent_of(headline) + 2 * PADDING)


def _indent_of(headline: Headline) -> float:
    return 2 * PADDING + ICON_PITCH * len(headline.icons)


def _free_place(stage: Box, width: float, cards: list[Box]) -> Box:
    """The least covered, and of those the nearest to the middle of the top."""
    middle = stage.centre[0] - width / 2
    lefts = {middle, *(x for card in cards for x in (card.right + GAP, card.left - GAP - width))}
    tops = {stage.top, *(card.bottom + GAP for card in cards if card.bottom < stage.centre[1])}
    return min(
        (Box(*corner, width, HEIGHT).kept_inside(stage) for corner in product(lefts, tops)),
        key=lambda box: (
            sum(box.cropped_to(card).area for card in cards),
            box.top + SIDEWAYS * abs(box.left - middle),
        ),
    )


def _draw_banner(canvas: Canvas, play: Play, headline: Headline, box: Box, age: float) -> None:
    shown = min(1, age / FADE_SECONDS + 0.3, (BANNER_SECONDS - age) / FADE_SECONDS)
    look = Look(*(faded(colour, shown) for colour in LOOKS[headline.tone]))
    if headline.cell:
        canvas.hotspots.add(
            box, partial(play.show_cell, headline.cell), "Go to where this happened"
        )
    box = box.moved(0, -DROP * max(0, 1 - age / FADE_SECONDS) ** 2)
    triumph, y = headline.tone == Tone.TRIUMPH, box.centre[1]
    glow = faded(theme.GOLD, 0.75 + 0.25 * math.sin(5 * age)) if triumph else theme.SHADOW
    canvas.rect(box.inset(-4 if triumph else -1), faded(glow, shown), 18, blur=10)
    canvas.rect(box, look.fill, 14)
    canvas.rect(box, look.edge, 14, stroke=2.5)
    for place, icon in enumerate(headline.icons):
        centre = box.left + PADDING + ICON_PITCH * (place + 0.5), y
        if triumph:
            draw_rays(canvas, centre, (24, 30), age, look.edge, 3)
        canvas.disc(centre, 23, look.disc)
        canvas.icon(icon, centre, 36, faded(theme.WHITE, shown))
    x = box.left + _indent_of(headline)
    room = box.right - PADDING - x
    for text, fonts, ink, dy in (
        (headline.title, TITLE_FONTS, look.title, -11),
        (headline.text, TEXT_FONTS, look.text, 14),
    ):
        font = fonts[canvas.width_of(text, fonts[0]) > room]
        canvas.text(text, (x, y + dy), font, ink, room=room)
