"""The latest events, and the whole chronicle. A click on a line goes to where it happened."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from arcade import key

from vidya.game.names import day_of
from vidya.scenario.controls import Control
from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, RIGHT, Canvas
from vidya.ui.paint.dialog import Dialog
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.widgets import OFF, ON, Button, card, dialog
from vidya.ui.play.play import Play
from vidya.ui.words.chronicle import Line

PADDING = 13
TEXT_INDENT = 70
LATEST_LINES, LATEST_PITCH = 3, 18
SECOND_ROW = 14  # the height that it adds to a line
MOURNFUL = theme.rgb(0xFF9C85)
BOOK_SIZE = (620, 560)
BOOK_ROWS, BOOK_PITCH = 18, 24
ROWS_A_NOTCH = 3
STEPS = {
    key.MOTION_UP: -1,
    key.MOTION_DOWN: 1,
    key.MOTION_PREVIOUS_PAGE: -BOOK_ROWS,
    key.MOTION_NEXT_PAGE: BOOK_ROWS,
}
TOPICS: dict[str, Callable[[Line], bool]] = {
    "Main news": lambda line: not line.minor,
    "Your clan": lambda line: line.jiva is not None,
    "Secrets": lambda line: line.of_lessons,
    "Your vidyas": lambda line: line.golden,
}


def grown(box: Box, long_lines: int = LATEST_LINES) -> Box:
    """The card grows upward for each line that needs a second row."""
    extra = SECOND_ROW * long_lines
    return box._replace(top=box.top - extra, height=box.height + extra)


def draw_latest(canvas: Canvas, play: Play, box: Box, open_book: Action) -> None:
    told = []
    for line in islice(filter(TOPICS["Main news"], play.news.lines), LATEST_LINES):
        first, *rest = canvas.wrap(line.text, theme.BODY, box.width - TEXT_INDENT - 16)
        told.append((line, [first, " ".join(rest)] if rest else [first]))
    box = grown(box, sum(len(rows) - 1 for _, rows in told))
    canvas.hotspots.places[Control.CHRONICLE] = box
    card(canvas, box)
    y, seed = box.top + 17, f"Day {day_of(play.game.tick)} · Seed {play.game.seed}"
    canvas.text("Chronicle", (box.left + PADDING, y), theme.HEADING, theme.PARCHMENT)
    canvas.text(seed, (box.right - 40, y), theme.SMALL, theme.MIST, RIGHT, box.width - 130)
    Button("J", open_book, "Open the whole chronicle (J)").draw(
        canvas, Box(box.right - 32, box.top + 7, 22, 20), OFF
    )
    row = Box(box.left + 6, box.top + 30, box.width - 12, LATEST_PITCH)
    if not told:
        at = box.left + PADDING, row.centre[1]
        canvas.text("Nothing to tell yet.", at, theme.BODY, theme.MIST)
    for line, rows in told:
        row = row.moved(0, _draw_line(canvas, line, rows, row, partial(play.go_to, line)))


def _draw_line(canvas: Canvas, line: Line, rows: list[str], first: Box, go: Action) -> float:
    """Returns its height."""
    whole = first._replace(height=first.height + SECOND_ROW * (len(rows) - 1))
    if line.cell and canvas.hotspots.add(whole, go, "Go to where this happened"):
        canvas.rect(whole, theme.SLATE, 6)
    x, y = first.left + TEXT_INDENT, first.centre[1]
    day = f"Day {line.day}" if line.day < 100 else f"{line.day:,}"
    canvas.text(day, (first.left + 6, y), theme.SMALL, theme.MIST)
    canvas.icon(line.icon, (x - 12, y), 15)
    for place, text in enumerate(rows):
        canvas.text(
            text, (x, y + place * SECOND_ROW), theme.BODY, _ink_of(line), room=first.right - x
        )
    return whole.height


def _ink_of(line: Line) -> theme.Colour:
    """News of rivals is fainter than the player's own."""
    if line.golden or line.mournful:
        return theme.GOLD if line.golden else MOURNFUL
    return theme.MIST if line.cell and line.jiva is None else theme.WHITE


class Chronicle(Dialog):
    """Newest first."""

    closing_key = key.J

    def __init__(self, play: Play) -> None:
        self._play = play
        self._choose_topic(next(iter(TOPICS)))

    def _choose_topic(self, topic: str) -> None:
        self._topic, self._first = topic, 0.0
        self._lines = list(filter(TOPICS[topic], self._play.news.lines))

    def _move(self, rows: float) -> None:
        self._first = max(0, min(self._first + rows, len(self._lines) - BOOK_ROWS))

    def _go_to(self, line: Line) -> None:
        self.close()
        self._play.go_to(line)

    def on_motion(self, motion: int) -> None:
        self._move(STEPS.get(motion, 0))

    def on_scroll(self, notches: float) -> None:
        self._move(-ROWS_A_NOTCH * notches)

    def draw(self, canvas: Canvas) -> None:
        box = dialog(canvas, *BOOK_SIZE, self.close, theme.NAVY).inset(20)
        canvas.text("Chronicle", (box.left + 4, box.top + 13), theme.TITLE, theme.PARCHMENT)
        for place, topic in enumerate(TOPICS, -len(TOPICS)):
            button = Button(
                topic, partial(self._choose_topic, topic), f"List only this: {topic.lower()}"
            )
            seat = Box(box.right + place * 102 + 6, box.top, 96, 28)
            button.draw(canvas, seat, ON if topic == self._topic else OFF)
        page = Box(box.left, box.top + 42, box.width - 14, BOOK_ROWS * BOOK_PITCH)
        if not self._lines:
            canvas.text("Nothing to tell yet.", page.centre, theme.LARGE, theme.MIST, MIDDLE)
        for place, line in enumerate(self._lines[int(self._first) :][:BOOK_ROWS]):
            row = Box(page.left, page.top + place * BOOK_PITCH, page.width, BOOK_PITCH)
            _draw_line(canvas, line, [line.text], row, partial(self._go_to, line))
        footer = Box(box.left, box.bottom - 32, 96, 32)
        Button("Close", self.close, "Back to the island (J or Esc)").draw(canvas, footer, OFF)
        if len(self._lines) > BOOK_ROWS:
            self._draw_scrollers(canvas, page, footer._replace(left=box.right - footer.width))

    def _draw_scrollers(self, canvas: Canvas, page: Box, seat: Box) -> None:
        count, first = len(self._lines), int(self._first)
        track = Box(page.right + 8, page.top, 6, page.height)
        length = max(20, track.height * BOOK_ROWS / count)
        top = track.top + (track.height - length) * first / (count - BOOK_ROWS)
        canvas.rect(track, theme.SLATE, 3)
        canvas.rect(track._replace(top=top, height=length), theme.MIST, 3)
        newer = seat.moved(-seat.width - 6, 0)
        Button("Newer", partial(self._move, -BOOK_ROWS), "Page Up").draw(canvas, newer, OFF)
        Button("Older", partial(self._move, BOOK_ROWS), "Page Down").draw(canvas, seat, OFF)
        shown = f"{first + 1:,}–{first + BOOK_ROWS:,} of {count:,}"
        canvas.text(shown, (newer.left - 12, seat.centre[1]), theme.SMALL, theme.MIST, RIGHT)
