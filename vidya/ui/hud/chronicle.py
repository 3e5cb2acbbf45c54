"""The latest events. A click on one goes to where it happened."""

from functools import partial

from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import RIGHT, Canvas
from vidya.ui.paint.widgets import card
from vidya.ui.play.play import Play

PADDING = 13
LINE_HEIGHT = 19


def draw_chronicle(canvas: Canvas, play: Play, box: Box) -> None:
    card(canvas, box)
    left, right, y = box.left + PADDING, box.right - PADDING, box.top + 17
    canvas.text("Chronicle", (left, y), theme.HEADING, theme.PARCHMENT)
    canvas.text(f"Seed {play.game.seed}", (right, y), theme.SMALL, theme.MIST, RIGHT)
    y += 2
    if not play.news.lines:
        canvas.text("Nothing to tell yet.", (left, y + LINE_HEIGHT), theme.BODY, theme.MIST)
    for line in play.news.lines:
        y += LINE_HEIGHT
        row = Box(box.left + 6, y - LINE_HEIGHT // 2, box.width - 12, LINE_HEIGHT)
        if line.cell and canvas.hotspots.add(row, partial(play.camera.roam_to, line.cell)):
            canvas.rect(row, theme.SLATE, 6)
        x = left + max(40, canvas.text(f"Day {line.day}", (left, y), theme.SMALL, theme.MIST))
        canvas.icon(line.icon, (x + 12, y), 15)
        colour = theme.GOLD if line.golden else theme.WHITE
        canvas.text(line.text, (x + 25, y), theme.BODY, colour, room=right - x - 20)
