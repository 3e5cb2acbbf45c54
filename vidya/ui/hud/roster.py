"""The player's clan: a row of portraits with their needs, and alerts of danger."""

from bisect import bisect
from functools import partial

from vidya.game.views.jivas import JivaView
from vidya.scenario.controls import Control
from vidya.scenario.schema import Scenario
from vidya.ui import theme
from vidya.ui.hud.faces import draw_badge
from vidya.ui.overlays.lessons import draw_condition
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE, RIGHT, Canvas
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.jiva_parts import DISTRESS, DISTRESS_SHARES, Face, with_face
from vidya.ui.paint.layout import GAP, MARGIN, Layout
from vidya.ui.paint.widgets import OFF, Button, ButtonStyle, card, keycap, meter, portrait
from vidya.ui.play.alerts import LOW, Alert
from vidya.ui.play.play import Play
from vidya.ui.scene.sprites.ids import elder_age, portrait_of
from vidya.ui.words.births import CRADLE, cradle_tip
from vidya.ui.words.status import time_span
from vidya.ui.words.traits import character
from vidya.world.state import Vital

SEAT_WIDTH, NARROWEST_SEAT, HEIGHT = 42, 36, 72
PAGER_WIDTH, TREE_WIDTH = 24, 28
FACE_SIDE, CRADLE_SIDE = 32, 18
BAR_HEIGHT, BAR_PITCH = 4, 5
BARS = {  # lighter than on parchment
    Vital.VITALITY: theme.rgb(0xFF8FA3),
    Vital.HYDRATION: theme.rgb(0x63C0FF),
    Vital.ENERGY: theme.rgb(0x7FD98A),
}
GROOVE, LOW_GROOVE = theme.rgb(0x12182A), theme.rgb(0x8E2415)
CLOCK_WIDTH = 36
ELDER = "She is an elder: her vitality wanes with age."
SICKLY = theme.rgb(0xB8FFB0)
ALERTS = "alerts"  # the place that they fill
ALERT_HEIGHT = 30
ALERT_PITCH = ALERT_HEIGHT + GAP / 2
MOST_ALERTS = 6
WIDEST_TEXT = 250
DEEP_RED = theme.rgb(0x7E1D0E)
ARMED = ButtonStyle(theme.PARCHMENT, theme.WHITE, DEEP_RED, DEEP_RED)
UNARMED = ButtonStyle(DEEP_RED, theme.INK, theme.WHITE, DEEP_RED)


def draw_roster(canvas: Canvas, play: Play, layout: Layout, open_tree: Action) -> Box:
    """Returns its box. Of a clan too large for the row, it shows the selected Jiva's page."""
    room = layout.stage.width - 3 * MARGIN
    width = max(NARROWEST_SEAT, min(SEAT_WIDTH, (room - TREE_WIDTH) // len(play.clan)))
    spare = room - len(play.clan) * width
    paged = spare < 0
    has_tree = paged or spare >= TREE_WIDTH  # its button never forces a second page
    buttons = paged * PAGER_WIDTH + has_tree * TREE_WIDTH
    seats = int((room - buttons) // width)
    chosen = play.selected_jiva.view.id if play.selected_jiva else None
    place = next((place for place, jiva in enumerate(play.clan) if jiva.id == chosen), 0)
    first = place - place % seats
    page = play.clan[first:][:seats]
    box = Box(MARGIN, layout.panel.top, len(page) * width + 12 + buttons, HEIGHT)
    card(canvas, box, radius=16)
    canvas.hotspots.places[Control.ROSTER] = box
    end = Box(box.right - TREE_WIDTH - 3, box.top + 12, TREE_WIDTH - 2, HEIGHT - 24)
    if has_tree:
        Button("", open_tree, "Your clan's family tree (U)", icon="icon-tree").draw(
            canvas, end, OFF
        )
    if paged:
        onward = play.clan[first + seats if first + seats < len(play.clan) else 0]
        more = Button("", partial(play.select, onward.id), "More of your clan", icon="icon-next")
        more.draw(canvas, end._replace(left=end.left - PAGER_WIDTH, width=20), OFF)
    for place, jiva in enumerate(page):
        seat = Box(box.left + 6 + place * width, box.top + 3, width, HEIGHT - 6)
        _draw_seat(canvas, play, jiva, seat, jiva.id == chosen)
    return box


def choosing(play: Play, jiva: int) -> Action:
    """A click on her portrait. An aim goes on, with her as the pupil."""
    return partial(play.aim_with if play.aiming else play.select, jiva)


def elder_note(scenario: Scenario, jiva: JivaView) -> str:
    return ELDER if jiva.age >= elder_age(scenario) else ""


def draw_face(canvas: Canvas, scenario: Scenario, jiva: JivaView, box: Box) -> None:
    tint = SICKLY if jiva.ill else theme.WHITE
    degree = bisect(DISTRESS_SHARES, min(jiva.levels) / scenario.body.full)
    face = Face.PAINED if jiva.ill else DISTRESS[degree]
    portrait(canvas, with_face(portrait_of(scenario, jiva), face), box.centre, box.width, tint)


def _draw_seat(canvas: Canvas, play: Play, jiva: JivaView, seat: Box, lit: bool) -> None:
    scenario = play.game.player_scenario
    worry = play.alerts.worries.get(jiva.id)
    conditions = play.alerts.conditions.get(jiva.id, [])
    state = worry or next(iter(conditions), None)
    heading = f"{jiva.name} is {state.word}" if state else jiva.name
    advice = "The bars are vitality, hydration and energy. Click to select, or press Tab."
    tip = "\n".join(
        filter(None, [heading, character(jiva.traits), elder_note(scenario, jiva), advice])
    )
    canvas.hotspots.places[f"portrait:{jiva.id}"] = seat
    if canvas.hotspots.add(seat, choosing(play, jiva.id), tip) or lit:
        canvas.rect(seat, theme.LIT_SLATE if lit else theme.SLATE, 11)
    x, y = centre = seat.centre[0], seat.top + FACE_SIDE / 2 + 3
    if jiva.id in play.alerts.dying:
        canvas.disc(centre, FACE_SIDE / 2 + 3, theme.ALARM)
    face = Box.around(centre, FACE_SIDE, FACE_SIDE)
    draw_face(canvas, scenario, jiva, face)
    draw_badge(canvas, jiva.traits, face)
    top = y + FACE_SIDE / 2 + 2
    for colour, level in zip(BARS.values(), jiva.levels, strict=True):
        bar, share = Box(seat.left + 4, top, seat.width - 8, BAR_HEIGHT), level / scenario.body.full
        canvas.rect(bar, LOW_GROOVE if share < LOW else GROOVE, BAR_HEIGHT)
        meter(canvas, bar, share, colour)
        top += BAR_PITCH
    ink = theme.WHITE if lit else theme.MIST
    canvas.text(jiva.name, (x, seat.bottom - 7), theme.TINY, ink, MIDDLE, seat.width + 1)
    if conditions:
        draw_condition(canvas, conditions[0], (x + 14, y - 12), 6.5)
    if play.secrets.could_have_child(jiva.id):
        _draw_cradle(canvas, play, jiva, Box.around((x - 13, y + 8), CRADLE_SIDE, CRADLE_SIDE))
    if worry:
        canvas.disc((x - 14, y - 12), 7.5, theme.WHITE)
        canvas.icon(worry.icon, (x - 14, y - 12), 11)


def _draw_cradle(canvas: Canvas, play: Play, jiva: JivaView, box: Box) -> None:
    about = cradle_tip(play.game.player_scenario, play.secrets.child_chances[jiva.id])
    tip = f"{jiva.name} could have a child\n{about}"
    canvas.hotspots.add(box, choosing(play, jiva.id), tip)
    canvas.disc(box.centre, box.width / 2, theme.WHITE)
    canvas.icon(CRADLE, box.centre, box.width - 4)


def draw_alerts(canvas: Canvas, play: Play, corner: Point, floor: float) -> None:
    """The first has the switch that makes alerts pause the game."""
    left, top = corner
    for place, alert in enumerate(_fitted(play.alerts.shown, int((floor - top) // ALERT_PITCH))):
        words = min(canvas.width_of(alert.text, theme.BOLD), WIDEST_TEXT)
        box = Box(left, top, words + CLOCK_WIDTH + (46 if place else 102), ALERT_HEIGHT)
        card(canvas, box, theme.ALARM, ALERT_HEIGHT / 2)
        places = canvas.hotspots.places
        places[ALERTS] = places.get(ALERTS, box).joined_with(box)
        tip = "Select this Jiva" + ("" if place else " (E)")
        if canvas.hotspots.add(box, partial(play.answer_alert, alert), tip):
            canvas.rect(box, theme.WHITE, ALERT_HEIGHT / 2, stroke=1.5)
        y = box.centre[1]
        canvas.disc((left + 15, y), 12, theme.PARCHMENT)
        canvas.icon(alert.icon, (left + 15, y), 17)
        canvas.text(alert.text, (left + 34, y), theme.BOLD, theme.WHITE, room=WIDEST_TEXT)
        clock = "now" if alert.peril.kind else time_span(alert.peril.ticks)
        canvas.text(clock, (left + 34 + words + CLOCK_WIDTH, y), theme.BOLD, theme.PARCHMENT, RIGHT)
        if place == 0:
            keycap(canvas, "E", (box.right - 59, y), DEEP_RED)
            _draw_switch(canvas, play, Box(box.right - 35, top + 4, 26, ALERT_HEIGHT - 8))
        top += ALERT_PITCH


def _fitted(alerts: list[Alert], rows: int) -> list[Alert]:
    """Where there are too many, the last row counts the rest and stands for the first of them."""
    rows = max(2, min(rows, MOST_ALERTS))
    if len(alerts) <= rows:
        return alerts
    listed, rest = alerts[: rows - 1], alerts[rows - 1 :]
    return [*listed, rest[0]._replace(icon="icon-warning", text=f"{len(rest)} more are in danger.")]


def _draw_switch(canvas: Canvas, play: Play, box: Box) -> None:
    armed = play.preferences.pause_on_danger
    toggle = partial(play.preferences.change, pause_on_danger=not armed)
    tip = f"Pause at every alert: {'on' if armed else 'off'}"
    Button("", toggle, tip, icon="icon-pause").draw(canvas, box, ARMED if armed else UNARMED)
