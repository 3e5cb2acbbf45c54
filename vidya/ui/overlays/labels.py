"""Tags and speech bubbles on the map, kept clear of each other."""

from vidya.ui import theme
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.widgets import TAG_HEIGHT, tag, tag_box
from vidya.ui.theme import Colour

GAP = 4
BUBBLE_HEIGHT = 30
TAIL = 5


class Labels:
    """One frame's labels. Each rises above any that came before it."""

    def __init__(self, canvas: Canvas, stage: Box) -> None:
        self._canvas, self._stage = canvas, stage
        self._taken: list[Box] = []

    def keep_clear(self, box: Box) -> None:
        self._taken.append(box)

    def tag(
        self, text: str, above: Point, fill: Colour = theme.WHITE, ink: Colour = theme.NAVY
    ) -> None:
        if self._stage.contains(above):
            tag(self._canvas, text, self._place(tag_box(self._canvas, text, above)), fill, ink)

    def tag_near(self, text: str, centre: Point, gap: float) -> None:
        """Above a point, or below it if that place is taken."""
        x, y = centre
        box = tag_box(self._canvas, text, (x, y - gap - TAG_HEIGHT / 2)).inset(-GAP)
        taken = any(box.overlaps(other) for other in self._taken)
        self.tag(text, (x, y + gap + TAG_HEIGHT if taken else y - gap))

    def speech(self, text: str, above: Point) -> None:
        if not self._stage.contains(above):
            return
        canvas, width = self._canvas, self._canvas.width_of(text, theme.BOLD_SPEECH) + 24
        box = self._place(Box.around((above[0], above[1] - TAIL), width, BUBBLE_HEIGHT))
        for colour, grow in ((theme.INK, 1.2), (theme.PARCHMENT, 0)):
            canvas.rect(box.inset(-grow), colour, 10 + grow)
            for side in (-TAIL, 0, TAIL):
                root, tip = (above[0] + side, box.bottom - 2), (above[0], box.bottom + TAIL)
                canvas.line(root, tip, colour, 3.5 + 2 * grow)
        canvas.text(text, box.centre, theme.BOLD_SPEECH, theme.INK, MIDDLE)

    def _place(self, box: Box) -> Box:
        box = box.moved(0, -box.height / 2).kept_inside(self._stage.inset(GAP))
        for taken in sorted(self._taken, key=lambda other: -other.top):
            if box.overlaps(taken.inset(-GAP)):
                box = box._replace(top=taken.top - GAP - box.height)
        self._taken.append(box)
        return box
