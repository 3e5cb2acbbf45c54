"""A line or two of news on a dark card."""

from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas

WIDEST_TEXT = 600
LINE_HEIGHT = 20


def draw_message(
    canvas: Canvas, text: str, room: Box, is_warning: bool, hanging: bool = False
) -> Box:
    """In the bottom left of `room`, or `hanging` from the middle of that edge. Returns its box."""
    lines = canvas.wrap(text, theme.LARGE, min(WIDEST_TEXT, room.width - 54))
    width = 54 + max(canvas.width_of(line, theme.LARGE) for line in lines)
    height = 12 + LINE_HEIGHT * len(lines)
    box = Box(room.left, room.bottom - height, width, height)
    if hanging:
        box = box.moved((room.width - width) // 2, height)
    canvas.hotspots.cards.append(box)
    canvas.rect(box, theme.faded(theme.NAVY, 0.94), 16)
    canvas.rect(box, theme.AMBER if is_warning else theme.GOLD, 16, stroke=1.5)
    canvas.icon("icon-warning" if is_warning else "star", (box.left + 21, box.centre[1]), 18)
    for row, line in enumerate(lines):
        at = box.left + 38, box.top + 16 + row * LINE_HEIGHT
        canvas.text(line, at, theme.LARGE, theme.WHITE)
    return box
