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

    def speech(self, text: str, speaker: Box, below: bool) -> None:
        x, y = speaker.centre[0], speaker.bottom + GAP if below else speaker.top - GAP
        if not self._stage.contains((x, y)):
            return
        canvas, width = self._canvas, self._canvas.width_of(text, theme.BOLD_SPEECH) + 24
        way = 1 if below else -1
        box = Box.around((x, y + way * (TAIL + BUBBLE_HEIGHT / 2)), width, BUBBLE_HEIGHT)
        box = box.kept_inside(self._stage.inset(GAP))
        self.keep_clear(box)
        for colour, grow in ((theme.INK, 1.2), (theme.PARCHMENT, 0)):
            canvas.rect(box.inset(-grow), colour, 10 + grow)
            for side in (-TAIL, 0, TAIL):
                canvas.line((x + side, y + way * (TAIL + 2)), (x, y), colour, 3.5 + 2 * grow)
        canvas.text(text, box.centre, theme.BOLD_SPEECH, theme.INK, MIDDLE)

    def _place(self, box: Box) -> Box:
        box = box.moved(0, -box.height / 2).kept_inside(self._stage.inset(GAP))
        for taken in sorted(self._taken, key=lambda other: -other.top):
            if box.overlaps(taken.inset(-GAP)):
                box = box._replace(top=taken.top - GAP - box.height)
        self._taken.append(box)
        return box
