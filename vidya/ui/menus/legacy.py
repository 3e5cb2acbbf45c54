"""The part of the epilogue about the Deva: the island without them, and their lessons."""

from collections.abc import Callable
from functools import partial

from vidya.analysis.history.lessons import Lesson
from vidya.analysis.history.reruns import RERUNS
from vidya.game.game import Game
from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import RIGHT, Canvas
from vidya.ui.paint.widgets import meter
from vidya.ui.play.hindsight import Hindsight
from vidya.ui.words import hindsight as words
from vidya.ui.words.things import icon_of

HEIGHT = 104
LESSONS_SHOWN = 2
LESSON_HEIGHT = 38
LINE_HEIGHT = 17
RERUNS_TIP = (
    f"The island without you\nThe same island and founders, played {RERUNS} times with no vidyas"
    " and other luck. The pale band on the chart spans your clan's numbers in them, and the"
    " dots follow their median."
)

Revisit = Callable[[int, int | None], object]  # is given a tick, and perhaps a Jiva to watch


def draw_reruns(canvas: Canvas, game: Game, hindsight: Hindsight, box: Box) -> None:
    reruns = list(hindsight.reruns)
    canvas.hotspots.add(box, tip=RERUNS_TIP)
    _draw_heading(canvas, "The island without you", box)
    if hindsight.fault:
        _draw_lines(canvas, hindsight.fault, box)
        return
    canvas.text(words.wins_alone(reruns), (box.left, box.top + 38), theme.BOLD, theme.INK)
    if len(reruns) == RERUNS:
        _draw_lines(canvas, words.fate_alone(game, reruns), box.moved(0, LINE_HEIGHT + 2))
        return
    bar = Box(box.left, box.top + 54, box.width / 2, 8)
    canvas.rect(bar, theme.GROOVE, bar.height)
    meter(canvas, bar, len(reruns) / RERUNS, theme.DEEP_GOLD)


def draw_lessons(
    canvas: Canvas, game: Game, hindsight: Hindsight, box: Box, revisit: Revisit
) -> None:
    lessons = hindsight.lessons
    _draw_heading(canvas, "Your lessons", box)
    if lessons is None:
        _draw_lines(canvas, "" if hindsight.fault else "Tracing them…", box)
        return
    if not lessons:
        _draw_lines(canvas, words.no_lessons(game, hindsight.lessons_since), box)
    for place, lesson in enumerate(lessons[:LESSONS_SHOWN]):
        row = Box(box.left, box.top + 27 + place * LESSON_HEIGHT, box.width, LESSON_HEIGHT)
        _draw_lesson(canvas, game, lesson, row, revisit)
    if rest := lessons[LESSONS_SHOWN:]:
        at = box.right, box.top + 11
        width = canvas.text(f"and {len(rest)} more", at, theme.BODY, theme.GOLD_INK, RIGHT)
        told = [". ".join(words.lesson_told(game.scenario, lesson)) for lesson in rest]
        tip = "\n".join(["Your other lessons", *told])
        canvas.hotspots.add(Box(box.right - width, box.top, width, 22), tip=tip)


def _draw_lesson(canvas: Canvas, game: Game, lesson: Lesson, row: Box, revisit: Revisit) -> None:
    first, room = lesson.pupils[0], row.width - 32
    watch = partial(revisit, first.tick, first.jiva)
    if canvas.hotspots.add(row, watch, words.lesson_tip(lesson)):
        canvas.rect(row.inset(-1), theme.PALE_GOLD, 8)
    canvas.icon(icon_of(game.scenario, lesson.belief.kind), (row.left + 12, row.centre[1]), 24)
    claim, reach = words.lesson_told(game.scenario, lesson)
    canvas.text(claim, (row.left + 30, row.top + 11), theme.BOLD, theme.INK, room=room)
    canvas.text(reach, (row.left + 30, row.top + 28), theme.BODY, theme.INK, room=room)


def _draw_heading(canvas: Canvas, text: str, box: Box) -> None:
    canvas.text(text, (box.left, box.top + 11), theme.HEADING, theme.INK)


def _draw_lines(canvas: Canvas, text: str, box: Box) -> None:
    for row, line in enumerate(canvas.wrap(text, theme.BODY, box.width)):
        canvas.text(line, (box.left, box.top + 38 + row * LINE_HEIGHT), theme.BODY, theme.INK)
