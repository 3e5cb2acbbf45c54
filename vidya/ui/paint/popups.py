"""Text that shows over all else: the tip of what is under the pointer, and lines of news."""

from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas

WIDEST_TEXT = 280
LINE_HEIGHT = 17
PADDING = (10, 5)
GAP = 8
WIDEST_MESSAGE = 600
MESSAGE_LINE_HEIGHT = 20


def tooltip(canvas: Canvas) -> None:
    """A tip is wrapped. If it has several paragraphs, the first is its heading."""
    spot = canvas.hotspots.under_pointer()
    if not (spot and spot.tip):
        return
    paragraphs = spot.tip.split("\n")
    fonts = [theme.BOLD if len(paragraphs) > 1 else theme.BODY] + [theme.BODY] * len(paragraphs[1:])
    lines = [
        (line, font)
        for paragraph, font in zip(paragraphs, fonts, strict=True)
        for line in canvas.wrap(paragraph, font, WIDEST_TEXT)
    ]
    width = max((canvas.width_of(*line) for line in lines), default=0) + 2 * PADDING[0]
    box = _beside(canvas, spot.box, width, LINE_HEIGHT * len(lines) + 2 * PADDING[1])
    canvas.rect(box.moved(0, 2), theme.SHADOW, 8, blur=6)
    canvas.rect(box.inset(-1), theme.NAVY, 9)
    canvas.rect(box, theme.WHITE, 8)
    for row, (line, font) in enumerate(lines):
        y = box.top + PADDING[1] + (row + 0.5) * LINE_HEIGHT
        canvas.text(line, (box.left + PADDING[0], y), font, theme.NAVY)


def _beside(canvas: Canvas, control: Box, width: float, height: float) -> Box:
    """Toward the middle of the screen. A row of a side panel has its tip outside the panel."""
    (x, y), screen = control.centre, canvas.bounds
    if control.width > WIDEST_TEXT / 2 and control.right > screen.right - 4 * GAP:
        x = control.left - 2.5 * GAP - width / 2
    elif control.top < screen.height / 2:
        y = control.bottom + GAP + height / 2
    else:
        y = control.top - GAP - height / 2
    return Box.around((x, y), width, height).kept_inside(screen.inset(4))


def draw_message(
    canvas: Canvas, text: str, room: Box, is_warning: bool, hanging: bool = False
) -> Box:
    """In the bottom left of `room`, or `hanging` from the middle of that edge. Returns its box."""
    lines = canvas.wrap(text, theme.LARGE, min(WIDEST_MESSAGE, room.width - 54))
    width = 54 + max(canvas.width_of(line, theme.LARGE) for line in lines)
    height = 12 + MESSAGE_LINE_HEIGHT * len(lines)
    box = Box(room.left, room.bottom - height, width, height)
    if hanging:
        box = box.moved((room.width - width) // 2, height)
    canvas.hotspots.cards.append(box)
    canvas.rect(box, theme.faded(theme.NAVY, 0.94), 16)
    canvas.rect(box, theme.AMBER if is_warning else theme.GOLD, 16, stroke=1.5)
    canvas.icon("icon-warning" if is_warning else "star", (box.left + 21, box.centre[1]), 18)
    at = box.left + 38, box.top + 16
    canvas.text_rows(lines, at, MESSAGE_LINE_HEIGHT, theme.LARGE, theme.WHITE)
    return box
