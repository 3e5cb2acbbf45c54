"""The player's clan as a row of portraits, each with its most urgent alert."""

from functools import partial

from vidya.game.scenario.schema import Scenario
from vidya.game.views import JivaView
from vidya.ui import art, theme
from vidya.ui.hud.layout import MARGIN, Layout
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.widgets import card, portrait
from vidya.ui.play.play import Play
from vidya.ui.play.trouble import alert_of
from vidya.ui.scene.wardrobe import ELDER, WALK, elder_age, jiva_sprite

SEAT_WIDTH, HEIGHT = 48, 64
RING_SIDE, RING_STEPS = 38, 24
RING = theme.rgb(0xF0788C)
SICKLY = theme.rgb(0xB8FFB0)


def draw_roster(canvas: Canvas, play: Play, layout: Layout) -> Box:
    """Returns its box. Of a clan too large for the row, it shows the selected Jiva's page."""
    seats = int((layout.stage.width - 3 * MARGIN) // SEAT_WIDTH)
    selected = play.subject.view.id if play.subject else None
    place = next((place for place, jiva in enumerate(play.clan) if jiva.id == selected), 0)
    page = play.clan[place - place % seats :][:seats]
    box = Box(MARGIN, layout.panel.top, len(page) * SEAT_WIDTH + 12, HEIGHT)
    if page:
        card(canvas, box, radius=18)
    for place, jiva in enumerate(page):
        seat = Box(box.left + 6 + place * SEAT_WIDTH, box.top + 3, SEAT_WIDTH, HEIGHT - 6)
        _draw_seat(canvas, play, jiva, seat, jiva.id == selected)
    return box


def draw_face(canvas: Canvas, scenario: Scenario, jiva: JivaView, box: Box) -> None:
    sprite = jiva_sprite(jiva.clan, ELDER if jiva.age >= elder_age(scenario) else WALK)
    side = box.width * (0.8 if jiva.age < scenario.clans.adult_age else 1)
    canvas.disc(box.centre, box.width / 2, theme.VELLUM)
    portrait(canvas, sprite, box.centre, side, SICKLY if jiva.ill else theme.WHITE)


def _draw_seat(canvas: Canvas, play: Play, jiva: JivaView, seat: Box, selected: bool) -> None:
    scenario = play.game.scenario
    alert = alert_of(scenario, jiva)
    tip = f"{jiva.name} is {alert[1]}" if alert else f"Watch {jiva.name}"
    if canvas.hotspots.add(seat, partial(play.select, jiva.id), tip) or selected:
        canvas.rect(seat, theme.LIT_SLATE if selected else theme.SLATE, 13)
    x, y = centre = seat.centre[0], seat.top + 22
    vitality = round(RING_STEPS * jiva.vitality / scenario.body.full) / RING_STEPS
    canvas.disc(centre, RING_SIDE / 2, theme.SLATE)
    canvas.stamp(centre, RING, art.arc_image, vitality, canvas.pixels(RING_SIDE))
    draw_face(canvas, scenario, jiva, Box.around(centre, RING_SIDE - 8, RING_SIDE - 8))
    ink = theme.WHITE if selected else theme.MIST
    canvas.text(jiva.name, (x, seat.bottom - 9), theme.TINY, ink, MIDDLE, SEAT_WIDTH)
    if alert:
        canvas.disc((x + 14, y - 13), 9, theme.WHITE)
        canvas.icon(alert[0], (x + 14, y - 13), 12)
