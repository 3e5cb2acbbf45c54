"""A button for each overlay, and the legend of the candidates' colours."""

from functools import partial

from vidya.ui import theme
from vidya.ui.hud.layout import SWITCH_GAP, SWITCH_SIZE
from vidya.ui.overlays.decision import score_dot
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import RIGHT, Canvas
from vidya.ui.paint.widgets import OFF, ON, Button, card
from vidya.ui.play.overlay import Overlay
from vidya.ui.play.play import Play

LEGEND_SIZE = (174, 30)
DOT_PITCH = 14


def draw_switches(canvas: Canvas, play: Play, box: Box) -> None:
    card(canvas, box)
    across, down = (side + SWITCH_GAP for side in SWITCH_SIZE)
    for place, overlay in enumerate(Overlay):
        row, column = divmod(place, int(box.width // across))
        seat = Box(box.left + SWITCH_GAP, box.top + SWITCH_GAP, *SWITCH_SIZE)
        button = Button(
            overlay.label, partial(play.toggle_overlay, overlay), overlay.about, overlay.key
        )
        look = ON if overlay in play.overlays else OFF
        button.draw(canvas, seat.moved(column * across, row * down), look)
    if Overlay.IDEAS in play.overlays:
        width, height = LEGEND_SIZE
        _draw_legend(canvas, Box(box.right - width, box.top - SWITCH_GAP - height, width, height))


def _draw_legend(canvas: Canvas, box: Box) -> None:
    card(canvas, box)
    canvas.hotspots.add(box, tip="Candidates by score. A hollow one cannot be reached")
    grades = len(theme.SCORE_COLOURS)
    swatch, y = Box.around(box.centre, DOT_PITCH * grades + 8, 18), box.centre[1]
    canvas.rect(swatch, theme.GRASS, 9)
    for grade in range(grades):
        score_dot(canvas, (swatch.left + 3 + (grade + 0.5) * DOT_PITCH, y), grade)
    canvas.text("poor", (swatch.left - 6, y), theme.BODY, theme.WHITE, RIGHT)
    canvas.text("good", (swatch.right + 6, y), theme.BODY, theme.WHITE)
