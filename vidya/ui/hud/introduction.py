"""What to watch, in a world where the player has nobody to guide."""

from vidya.ui import theme
from vidya.ui.hud.goals import LINE_HEIGHT, PADDING, ROW_GAP, TITLE_HEIGHT, WIDTH
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.widgets import OFF, Button, card
from vidya.ui.play.play import Play
from vidya.ui.words.status import can_guide, things_to_watch

MOST_LINES = 12


def draw_introduction(canvas: Canvas, play: Play, corner: Point) -> Box | None:
    """What to watch, in a world where the player has nothing else to do."""
    scenario, guide = play.game.scenario, play.guide
    busy = can_guide(play.game) or scenario.hints or play.brushes or guide.goals or guide.losses
    if busy or not play.introducing:
        return None
    room, lines, y = WIDTH - 2 * PADDING, [], TITLE_HEIGHT + LINE_HEIGHT / 2
    for paragraph in things_to_watch(scenario):
        for line in canvas.wrap(paragraph, theme.BODY, room):
            lines.append((line, y))
            y += LINE_HEIGHT
        y += ROW_GAP
    lines = lines[:MOST_LINES]
    box = Box(*corner, WIDTH, lines[-1][1] + LINE_HEIGHT + 2)
    card(canvas, box)
    x = box.left + PADDING
    canvas.text(scenario.title, (x, box.top + 18), theme.HEADING, theme.PARCHMENT, room=room - 28)
    close = Button("", play.close_introduction, "Close this", icon="icon-cross")
    close.draw(canvas, Box(box.right - 32, box.top + 7, 22, 22), OFF)
    for line, y in lines:
        canvas.text(line, (x, box.top + y), theme.BODY, theme.WHITE)
    return box
