"""Tags and speech bubbles on the map, kept clear of each other and of the interface."""

from collections.abc import Iterable, Sequence

import numpy as np

from vidya.core.records import Array
from vidya.ui import theme
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.widgets import tag, tag_box
from vidya.ui.theme import Colour

GAP = 4
BUBBLE_HEIGHT = 30
TAIL = 5


class Labels:
    """One frame's labels. Each takes the first free place beside what it names."""

    def __init__(self, canvas: Canvas, stage: Box, taken: Iterable[Box] = ()) -> None:
        self._canvas, self._stage, self.taken = canvas, stage, list(taken)

    def keep_clear(self, box: Box) -> None:
        self.taken.append(box)

    def tag(
        self, text: str, about: Box, fill: Colour = theme.WHITE, ink: Colour = theme.NAVY
    ) -> None:
        if self._stage.contains(about.centre):
            _, _, width, height = tag_box(self._canvas, text, about.centre)
            tag(self._canvas, text, self.place(width, height, about), fill, ink)

    def speech(self, text: str, speaker: Box) -> None:
        if not self._stage.contains(speaker.centre):
            return
        canvas, width = self._canvas, self._canvas.width_of(text, theme.BOLD_SPEECH) + 24
        box = self.place(width, BUBBLE_HEIGHT, speaker.inset(-TAIL))
        bubble(canvas, box, speaker.centre, theme.PARCHMENT, theme.INK)
        canvas.text(text, box.centre, theme.BOLD_SPEECH, theme.INK, MIDDLE)

    def place(self, width: float, height: float, about: Box) -> Box:
        """Take a box above `about`, or else below, beside or further off: the least covered."""
        (x, y), bounds = about.centre, self._stage.inset(GAP)
        dx, dy = (about.width + width) / 2 + GAP, (about.height + height) / 2 + GAP
        aside, further = max(0, width / 2 - 20), dy + height + GAP
        offsets = [(0, -dy), (aside, -dy), (-aside, -dy), (0, dy), (dx, 0), (-dx, 0)]
        offsets += [(aside, dy), (-aside, dy), (0, -further), (0, further)]
        offsets += [(far * across, far * down) for far in (2, 3) for across, down in offsets[:6]]
        places = (Box.around((x + across, y + down), width, height) for across, down in offsets)
        boxes = (box.kept_inside(bounds) for box in places)
        best, taken = next(boxes), (about, *self.taken)
        if any(map(best.overlaps, taken)):
            options = [best, *boxes]
            best = options[int(_covered_areas(options, taken).argmin())]
        self.keep_clear(best.inset(-GAP / 2))
        return best


def _covered_areas(boxes: Sequence[Box], others: Sequence[Box]) -> Array:
    """For each box, the sum of its overlaps with the others."""
    ours, theirs = np.array(boxes, float)[:, None], np.array(others, float)[None]
    starts = np.maximum(ours[..., :2], theirs[..., :2])
    ends = np.minimum(ours[..., :2] + ours[..., 2:], theirs[..., :2] + theirs[..., 2:])
    return np.asarray(np.maximum(0, ends - starts).prod(axis=2).sum(axis=1))


def bubble(canvas: Canvas, box: Box, toward: Point, fill: Colour, edge: Colour) -> None:
    """A rounded box with a tail on the side that faces a point."""
    x, y, _, _ = Box(*toward, 0, 0).kept_inside(box.inset(2 * TAIL + 3))
    if box.top <= toward[1] <= box.bottom:
        dx, dy, x = (1, 0, box.right) if toward[0] > x else (-1, 0, box.left)
    else:
        dx, dy, y = (0, 1, box.bottom) if toward[1] > y else (0, -1, box.top)
    tip = x + dx * TAIL, y + dy * TAIL
    for colour, grow in ((edge, 1.3), (fill, 0)):
        canvas.rect(box.inset(-grow), colour, 10 + grow)
        for side in (-TAIL, 0, TAIL):
            root = x - 2 * dx + side * abs(dy), y - 2 * dy + side * abs(dx)
            canvas.line(root, tip, colour, 3.5 + 2 * grow)
