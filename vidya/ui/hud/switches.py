"""A button for each overlay."""

from functools import partial

from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.layout import Layout
from vidya.ui.paint.widgets import OFF, ON, Button, card
from vidya.ui.play.overlay import Overlay
from vidya.ui.play.play import Play

PADDING, GAP, HEIGHT = 6, 4, 28


def draw_switches(canvas: Canvas, play: Play, layout: Layout) -> None:
    box, overlays = layout.switches, list(Overlay)
    card(canvas, box)
    half = len(overlays) // 2
    for place, row in enumerate([overlays] if layout.wide else [overlays[:half], overlays[half:]]):
        widths = [canvas.width_of(overlay.label, theme.BOLD) for overlay in row]
        spare = (box.width - 2 * PADDING + GAP - sum(widths)) / len(row) - GAP
        left = box.left + PADDING
        for overlay, width in zip(row, widths, strict=True):
            seat = Box(left, box.top + PADDING + place * (HEIGHT + GAP), width + spare, HEIGHT)
            toggle = partial(play.toggle_overlay, overlay)
            button = Button(overlay.label, toggle, overlay.about, overlay.key)
            button.draw(canvas, seat, ON if overlay in play.overlays else OFF)
            canvas.hotspots.places[overlay.control] = seat
            left = seat.right + GAP
