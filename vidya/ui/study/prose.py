"""Paragraphs, in type as large as will fit."""

from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas

PROSE = theme.Font("Sans_Regular", 21), theme.Font("Sans_Regular", 18), theme.LARGE, theme.BODY


def draw_paragraph(
    canvas: Canvas, text: str, box: Box, ink: theme.Colour, fonts: tuple[theme.Font, ...] = PROSE
) -> None:
    """In the first of `fonts` in which it fits, for a projector's sake."""
    for font in fonts:
        lines, pitch = canvas.wrap(text, font, box.width - 6), font.size + 4
        if len(lines) * pitch <= box.height:
            break
    for row, line in enumerate(lines):
        canvas.text(line, (box.left + 3, box.top + (row + 0.5) * pitch), font, ink)
