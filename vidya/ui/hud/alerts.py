"""Alerts of danger to the clan. A click on one selects the Jiva."""

from functools import partial

from vidya.ui import theme
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.layout import GAP
from vidya.ui.paint.widgets import Button, Look, card, keycap
from vidya.ui.play.alerts import Alert
from vidya.ui.play.play import Play

HEIGHT = 30
PITCH = HEIGHT + GAP / 2
MOST_ROWS = 6
WIDEST_TEXT = 250
DEEP_RED = theme.rgb(0x7E1D0E)
ARMED = Look(theme.PARCHMENT, theme.WHITE, DEEP_RED, DEEP_RED)
UNARMED = Look(DEEP_RED, theme.INK, theme.WHITE, DEEP_RED)


def draw_alerts(canvas: Canvas, play: Play, corner: Point, floor: float) -> None:
    """The first has the switch that makes alerts pause the game."""
    left, top = corner
    for place, alert in enumerate(_fitted(play.alerts.shown, int((floor - top) // PITCH))):
        words = min(canvas.width_of(alert.text, theme.BOLD), WIDEST_TEXT)
        box = Box(left, top, words + (46 if place else 102), HEIGHT)
        card(canvas, box, theme.ALARM, HEIGHT / 2)
        tip = "Select this Jiva" + ("" if place else " (E)")
        if canvas.hotspots.add(box, partial(play.answer_alert, alert), tip):
            canvas.rect(box, theme.WHITE, HEIGHT / 2, stroke=1.5)
        y = box.centre[1]
        canvas.disc((left + 15, y), 12, theme.PARCHMENT)
        canvas.icon(alert.icon, (left + 15, y), 17)
        canvas.text(alert.text, (left + 34, y), theme.BOLD, theme.WHITE, room=WIDEST_TEXT)
        if place == 0:
            keycap(canvas, "E", (box.right - 59, y), DEEP_RED)
            _draw_switch(canvas, play, Box(box.right - 35, top + 4, 26, HEIGHT - 8))
        top += PITCH


def _fitted(alerts: list[Alert], rows: int) -> list[Alert]:
    """Where there are too many, the last row counts the rest and stands for the first of them."""
    rows = max(2, min(rows, MOST_ROWS))
    if len(alerts) <= rows:
        return alerts
    listed, rest = alerts[: rows - 1], alerts[rows - 1 :]
    return [*listed, rest[0]._replace(icon="icon-warning", text=f"{len(rest)} more are in danger.")]


def _draw_switch(canvas: Canvas, play: Play, box: Box) -> None:
    armed = play.preferences.pause_on_danger
    toggle = partial(play.preferences.change, pause_on_danger=not armed)
    tip = f"Pause at every alert: {'on' if armed else 'off'}"
    Button("", toggle, tip, icon="icon-pause").draw(canvas, box, ARMED if armed else UNARMED)
