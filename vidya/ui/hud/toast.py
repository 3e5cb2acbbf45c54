"""The passing message that says whether a save was written."""

from vidya.ui import theme
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import Canvas
from vidya.ui.play.toast import Toast

WIDEST_TEXT = 600
LINE_HEIGHT = 20


def draw_toast(canvas: Canvas, toast: Toast, bottom_middle: Point) -> None:
    if toast.seconds_left <= 0:
        return
    lines = canvas.wrap(toast.text, theme.LARGE, WIDEST_TEXT)
    width = 54 + max(canvas.width_of(line, theme.LARGE) for line in lines)
    height = 14 + LINE_HEIGHT * len(lines)
    box = Box(bottom_middle[0] - width / 2, bottom_middle[1] - height, width, height)
    canvas.rect(box, theme.NAVY, 16)
    canvas.rect(box, theme.AMBER if toast.is_warning else theme.MIST, 16, stroke=1.5)
    canvas.icon("icon-warning" if toast.is_warning else "star", (box.left + 21, box.centre[1]), 18)
    for row, line in enumerate(lines):
        at = box.left + 38, box.top + 17 + row * LINE_HEIGHT
        canvas.text(line, at, theme.LARGE, theme.WHITE)
