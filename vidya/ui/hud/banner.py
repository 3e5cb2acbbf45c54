"""Banners for the great moments: a lesson, a birth, a death, a hardship, the Silence."""

import math
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from vidya.ui import theme
from vidya.ui.hud.faces import OpenLife, draw_person
from vidya.ui.hud.roster import ALERTS
from vidya.ui.overlays.leads import HUNCH_BLUE
from vidya.ui.overlays.lessons import draw_rays
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.layout import GAP
from vidya.ui.play.news import Banner
from vidya.ui.play.play import Play
from vidya.ui.theme import Colour, faded
from vidya.ui.words.headlines import Headline, Tone

MOST_BANNERS = 2
LEAST_HEIGHT, LEADING, MOST_ROWS = 64, 4, 3
WIDTHS = (600, 440, 320)
CLEAR_MIDDLE = 70  # points above the middle of the map, which a second banner leaves
SMALL_TYPE = 60  # is as bad as so many points down
PADDING, ICON_PITCH = 10, 50
FADE_SECONDS = 0.35
DROP = 14  # points through which it slides in
TITLE_FONTS = theme.Font("Serif_Bold", 21), theme.HEADING
TEXT_FONTS = theme.BOLD_SPEECH, theme.BODY
OBITUARY_FONTS, WARNING_FONTS = (theme.BODY, theme.BODY), (theme.BOLD, theme.BOLD)
FACE_SIDE, FACE_PITCH = 46, 34  # faces overlap
SIDEWAYS = 0.35  # how far from the middle is as bad as one point down


class Look(NamedTuple):
    fill: Colour
    edge: Colour
    title: Colour
    text: Colour
    disc: Colour  # behind an icon


LOOKS = {
    Tone.TRIUMPH: Look(theme.PALE_GOLD, theme.DEEP_GOLD, theme.INK, theme.GOLD_INK, theme.WHITE),
    Tone.TURNING: Look(theme.ALARM, theme.AMBER, theme.WHITE, theme.PALE_GOLD, theme.VELLUM),
    Tone.HUNCH: Look(HUNCH_BLUE, theme.NAVY, theme.NAVY, theme.SLATE, theme.WHITE),
    Tone.SILENCE: Look(theme.WHITE, theme.MIST, theme.NAVY, theme.SLATE, theme.NAVY),
    Tone.HARDSHIP: Look(theme.NAVY, theme.AMBER, theme.AMBER, theme.PARCHMENT, theme.SLATE),
    Tone.DEATH: Look(theme.INK, theme.MIST, theme.PARCHMENT, theme.GROOVE, theme.VELLUM),
    Tone.SETBACK: Look(theme.INK, theme.ALARM, theme.PARCHMENT, theme.AMBER, theme.VELLUM),
    Tone.BIRTH: Look(theme.PARCHMENT, theme.DEEP_GOLD, theme.INK, theme.GOLD_INK, theme.WHITE),
    Tone.NOTICE: Look(theme.PARCHMENT, theme.SLATE, theme.INK, theme.SOFT_INK, theme.VELLUM),
}


class Wording(NamedTuple):
    """A headline set to some width."""

    width: float
    rows: list[tuple[str, theme.Font]]
    titles: int  # how many of the rows, from the first
    warnings: int  # and from the last

    @property
    def height(self) -> float:
        return max(LEAST_HEIGHT, 2 * PADDING + sum(font.size + LEADING for _, font in self.rows))


def draw_banners(canvas: Canvas, play: Play, open_life: OpenLife | None) -> list[Box]:
    """The most important, each clear of the cards. None covers an aim, and no death an alert."""
    if play.aiming or play.game.over:
        return []
    alerts = canvas.hotspots.places.get(ALERTS)
    stage, taken = play.map_in_view.inset(GAP), tuple(canvas.hotspots.cards)
    for place, banner in enumerate(play.news.banners_at(play.seconds)[:MOST_BANNERS]):
        headline = banner.headline
        wordings = [_wording(canvas, headline, widest) for widest in WIDTHS]
        seats = [_free_place(stage, each.width, each.height, taken) for each in wordings]
        (covered, _, box), wording = min(zip(seats, wordings, strict=True), key=_drawback)
        if headline.faces and alerts and box.overlaps(alerts):
            continue
        if place == 0 or (not covered and box.bottom < stage.centre[1] - CLEAR_MIDDLE):
            taken = (*taken, box)
            _draw_banner(canvas, play, banner, wording, box)
            if headline.faces and open_life:
                _link_lives(canvas, headline, box, open_life)
    return list(taken[len(canvas.hotspots.cards) :])


class Seat(NamedTuple):
    covered: float  # the area of the cards under it
    astray: float  # from the middle of the top
    box: Box


def _drawback(choice: tuple[Seat, Wording]) -> tuple[float, float]:
    """Small type is worth using only to stay well out of the way."""
    seat, wording = choice
    return seat.covered, seat.astray + (wording.rows[0][1] != TITLE_FONTS[0]) * SMALL_TYPE


def _wording(canvas: Canvas, headline: Headline, widest: float) -> Wording:
    """What does not fit on one row in large type is wrapped in small."""
    margins = _indent_of(headline) + 2 * PADDING
    parts = []
    for text, fonts in (
        (headline.title, TITLE_FONTS),
        (headline.text, OBITUARY_FONTS if headline.faces else TEXT_FONTS),
        (headline.warning, WARNING_FONTS),
    ):
        font = fonts[canvas.width_of(text, fonts[0]) > widest - margins]
        most = None if headline.faces else MOST_ROWS
        parts.append([(row, font) for row in canvas.wrap(text, font, widest - margins)[:most]])
    rows = [row for part in parts for row in part]
    words = max(canvas.width_of(*row) for row in rows)
    return Wording(math.ceil(words) + margins, rows, len(parts[0]), len(parts[-1]))


def _indent_of(headline: Headline) -> float:
    faces = ICON_PITCH + FACE_PITCH * (len(headline.faces) - 1) if headline.faces else 0
    return 2 * PADDING + ICON_PITCH * len(headline.icons) + faces


def _seat_of_face(banner: Box, place: int) -> Box:
    x = banner.left + PADDING + ICON_PITCH / 2 + FACE_PITCH * place
    return Box.around((x, banner.centre[1]), FACE_SIDE, FACE_SIDE)


def _link_lives(canvas: Canvas, headline: Headline, box: Box, open_life: OpenLife) -> None:
    """Each face opens her own story, and the rest of the card opens the first's."""
    seats = [(_seat_of_face(box, place), each) for place, each in enumerate(headline.faces)]
    for seat, person in [(box, headline.faces[0]), *seats]:
        canvas.hotspots.add(seat, partial(open_life, person.id), f"Read {person.name}'s life story")


@lru_cache(16)
def _free_place(stage: Box, width: float, height: float, cards: tuple[Box, ...]) -> Seat:
    middle = stage.centre[0] - width / 2
    lefts = {middle, *(x for card in cards for x in (card.right + GAP, card.left - GAP - width))}
    tops = {stage.top, *(card.bottom + GAP for card in cards if card.bottom < stage.centre[1])}
    boxes = (Box(*corner, width, height).kept_inside(stage) for corner in product(lefts, tops))
    return min(
        Seat(
            sum(box.cropped_to(card).area for card in cards),
            box.top + SIDEWAYS * abs(box.left - middle),
            box,
        )
        for box in boxes
    )


def _draw_banner(canvas: Canvas, play: Play, banner: Banner, wording: Wording, box: Box) -> None:
    headline, age = banner.headline, play.seconds - banner.seconds
    shown = min(1, age / FADE_SECONDS + 0.3, (banner.lasts - age) / FADE_SECONDS)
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
        if triumph or headline.tone == Tone.TURNING:
            draw_rays(canvas, centre, (24, 30), age, look.edge, 3)
        canvas.disc(centre, 23, look.disc)
        canvas.icon(icon, centre, 36, faded(theme.WHITE, shown))
    for place, person in enumerate(headline.faces):
        seat = _seat_of_face(box, place)
        canvas.disc(seat.centre, FACE_SIDE / 2 + 2, look.fill)
        draw_person(canvas, play.game, person, seat, grey=False, opacity=shown)
    inks = [look.title] * wording.titles + [look.text] * (len(wording.rows) - wording.titles)
    inks[len(inks) - wording.warnings :] = [faded(theme.AMBER, shown)] * wording.warnings
    top = y - sum(font.size + LEADING for _, font in wording.rows) / 2
    for (text, font), ink in zip(wording.rows, inks, strict=True):
        at = box.left + _indent_of(headline), top + (font.size + LEADING) / 2
        canvas.text(text, at, font, ink)
        top += font.size + LEADING
