"""The player's clan as a row of portraits, each with its most urgent worry."""

from functools import partial

from vidya.game.views.jivas import JivaView
from vidya.scenario.controls import Control
from vidya.scenario.schema import Scenario
from vidya.ui import art, theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.layout import MARGIN, Layout
from vidya.ui.paint.widgets import OFF, Button, card, portrait
from vidya.ui.play.play import Play
from vidya.ui.scene.sprites.by_kind import portrait_of

SEAT_WIDTH, HEIGHT = 44, 62
PAGER_WIDTH = 24
RING_SIDE, RING_STEPS = 38, 24
RING = theme.rgb(0xF0788C)
SICKLY = theme.rgb(0xB8FFB0)


def draw_roster(canvas: Canvas, play: Play, layout: Layout) -> Box:
    """Returns its box. Of a clan too large for the row, it shows the selected Jiva's page."""
    seats = int((layout.stage.width - 3 * MARGIN - PAGER_WIDTH) // SEAT_WIDTH)
    selected = play.subject.view.id if play.subject else None
    place = next((place for place, jiva in enumerate(play.clan) if jiva.id == selected), 0)
    first, paged = place - place % seats, len(play.clan) > seats
    page = play.clan[first:][:seats]
    box = Box(MARGIN, layout.panel.top, len(page) * SEAT_WIDTH + 12 + paged * PAGER_WIDTH, HEIGHT)
    card(canvas, box, radius=20)
    canvas.hotspots.places[Control.ROSTER] = box
    if paged:
        onward = play.clan[first + seats if first + seats < len(play.clan) else 0]
        more = Button("", partial(play.select, onward.id), "More of your clan", icon="icon-next")
        more.draw(canvas, Box(box.right - PAGER_WIDTH - 4, box.top + 12, 20, HEIGHT - 24), OFF)
    for place, jiva in enumerate(page):
        seat = Box(box.left + 6 + place * SEAT_WIDTH, box.top + 3, SEAT_WIDTH, HEIGHT - 6)
        _draw_seat(canvas, play, jiva, seat, jiva.id == selected)
    return box


def draw_face(canvas: Canvas, scenario: Scenario, jiva: JivaView, box: Box) -> None:
    tint = SICKLY if jiva.ill else theme.WHITE
    portrait(canvas, portrait_of(scenario, jiva), box.centre, box.width, tint)


def _draw_seat(canvas: Canvas, play: Play, jiva: JivaView, seat: Box, selected: bool) -> None:
    scenario = play.game.scenario
    worry = play.alerts.worries.get(jiva.id)
    heading = f"{jiva.name} is {worry.word}" if worry else jiva.name
    tip = f"{heading}\nThe ring is vitality. Click to select, or press Tab."
    canvas.hotspots.places[f"portrait:{jiva.id}"] = seat
    if canvas.hotspots.add(seat, partial(play.select, jiva.id), tip) or selected:
        canvas.rect(seat, theme.LIT_SLATE if selected else theme.SLATE, 15)
    x, y = centre = seat.centre[0], seat.top + 22
    vitality = round(RING_STEPS * jiva.vitality / scenario.body.full) / RING_STEPS
    canvas.disc(centre, RING_SIDE / 2, theme.SLATE)
    canvas.stamp(centre, RING, art.arc_image, vitality, canvas.pixels(RING_SIDE))
    draw_face(canvas, scenario, jiva, Box.around(centre, RING_SIDE - 8, RING_SIDE - 8))
    ink = theme.WHITE if selected else theme.MIST
    canvas.text(jiva.name, (x, seat.bottom - 9), theme.TINY, ink, MIDDLE, SEAT_WIDTH + 2)
    if worry:
        canvas.disc((x + 14, y - 13), 9, theme.WHITE)
        canvas.icon(worry.icon, (x + 14, y - 13), 12)
