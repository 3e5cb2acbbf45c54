"""The end of a voyage: the people's story, and the line of each lesson that they hold."""

import math

from vidya.game.names import jiva_name
from vidya.scenario.voyage import ISLANDS
from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.widgets import card, portrait
from vidya.ui.voyage.page import PAGER_SIZE, Page, draw_pager
from vidya.ui.voyage.sea import draw_route, draw_way
from vidya.ui.voyage.way import Way
from vidya.ui.words import voyage_story as words
from vidya.ui.words.crossing import is_mistake
from vidya.ui.words.things import counted, sentence_case
from vidya.voyage.traces import Trace

GAP = 10
STORY_HEIGHT = 236
FONTS = (theme.SPEECH, theme.BODY, theme.SMALL)
LEADING, PARAGRAPH_GAP = 3, 6
ROW_HEIGHT = 82
WORDS_WIDTH = 400
FACE_SIDE, WIDEST_LINK = 44, 84


class StoryPage(Page):
    tab = "Their story"
    heading = "Your people have found a home"

    def __init__(self, way: Way) -> None:
        self._way, self._story = way, words.whole_story(way.game, way.log)

    @property
    def advice(self) -> str:
        return self._story

    def draw(self, canvas: Canvas, box: Box, seconds: float) -> None:
        way, below = self._way, box._replace(top=box.bottom - STORY_HEIGHT, height=STORY_HEIGHT)
        columns = below.split([1] * ISLANDS, GAP)
        side = min(0.86 * columns[0].width, box.height - STORY_HEIGHT - 40)
        y = (box.top + below.top - 40) / 2
        draw_way(canvas, way, [Box.around((each.centre[0], y), side, side) for each in columns])
        stories = [
            words.island_story(way.game.scenario, chapter, number == ISLANDS)
            for number, chapter in enumerate(way.log, 1)
        ]
        room = columns[0].inset(12)
        fitting = (
            font for font in FONTS if all(_fits(canvas, each, font, room) for each in stories)
        )
        font = next(fitting, theme.TINY)
        for story, column in zip(stories, columns, strict=True):
            card(canvas, column, theme.PARCHMENT)
            _draw_story(canvas, story, font, column.inset(12))


def _fits(canvas: Canvas, story: list[str], font: theme.Font, box: Box) -> bool:
    lines = sum(len(canvas.wrap(each, font, box.width)) for each in story)
    return lines * (font.size + LEADING) + PARAGRAPH_GAP * (len(story) - 1) <= box.height


def _draw_story(canvas: Canvas, story: list[str], font: theme.Font, box: Box) -> None:
    y, pitch = box.top + 8, font.size + LEADING
    for sentence in story:
        lines = canvas.wrap(sentence, font, box.width)
        canvas.text_rows(lines, (box.left, y), pitch, font, theme.INK)
        y += pitch * len(lines) + PARAGRAPH_GAP


class LessonsPage(Page):
    tab = "Their lessons"
    heading = "What they still know"

    def __init__(self, way: Way) -> None:
        self._way, self._traces = way, way.voyage.lessons()
        self._page, self._pages = 0, 1

    @property
    def advice(self) -> str:
        if not self._traces:
            return "Your people hold no lesson. They won without one."
        taught = sum(trace.from_deva for trace in self._traces)
        return (
            f"They hold {counted(len(self._traces), 'lesson')}, of which {taught or 'none'} began"
            " with your vidya. Each line runs from the first pupil, teller by teller, to one who"
            " lives."
        )

    def move(self, dx: int, dy: int) -> None:
        self._turn(dx + dy)

    def _turn(self, by: int) -> None:
        self._page = max(0, min(self._page + by, self._pages - 1))

    def draw(self, canvas: Canvas, box: Box, seconds: float) -> None:
        rows = int((box.height - PAGER_SIZE[1] + GAP) // (ROW_HEIGHT + GAP / 2))
        self._pages = max(1, math.ceil(len(self._traces) / rows))
        self._turn(0)
        for place, trace in enumerate(self._traces[self._page * rows :][:rows]):
            row = box._replace(top=box.top + place * (ROW_HEIGHT + GAP / 2), height=ROW_HEIGHT)
            card(canvas, row, theme.PARCHMENT)
            self._draw_words(canvas, trace, row._replace(width=WORDS_WIDTH))
            line = row._replace(left=row.left + WORDS_WIDTH, width=row.width - WORDS_WIDTH)
            self._draw_line(canvas, trace, line.inset(8))
        draw_pager(canvas, (box.centre[0], box.bottom - 8), self._page, self._pages, self._turn)

    def _draw_words(self, canvas: Canvas, trace: Trace, box: Box) -> None:
        way, left = self._way, box.left + 80
        room = box.right - left
        canvas.disc((box.left + 41, box.centre[1]), 31, theme.PALE_GREEN)
        canvas.icon(trace.thing.sprite, (box.left + 41, box.centre[1]), 44)
        title = f"{sentence_case(trace.thing.label)}: {words.reach_of(trace, way.log[-1].alive)}"
        story = [(words.beginning_of(way.game.scenario, trace), theme.INK)]
        if is_mistake(trace.secret, trace.thing, way.truths):
            story.append((words.mistake_for(way.truths[trace.secret]), theme.ALARM))
        lines = [
            (line, ink) for text, ink in story for line in canvas.wrap(text, theme.SMALL, room)
        ]
        y = box.centre[1] - 7 * len(lines) - 2
        canvas.text(title, (left, y), theme.HEADING, theme.INK, room=room)
        for row, (line, ink) in enumerate(lines):
            canvas.text(line, (left, y + 18 + 14 * row), theme.SMALL, ink)

    def _draw_line(self, canvas: Canvas, trace: Trace, box: Box) -> None:
        """Gold is for a line that you began. Dots stand for tellers who are no longer known."""
        pitch = min(WIDEST_LINK, box.width / (len(trace.line) + 1))
        side, y = min(FACE_SIDE, pitch - 8), box.centre[1] - 8
        xs = [box.left + (place + 0.5) * pitch for place in range(len(trace.line) + 1)]
        ink = theme.DEEP_GOLD if trace.from_deva else theme.LIT_SLATE
        skipped = trace.links - len(trace.line)
        canvas.line((xs[0], y), (xs[-1 - bool(skipped)], y), ink, 3.5)
        if skipped:
            canvas.hotspots.add(box, tip=f"{skipped} more passed it on, just before the last")
            draw_route(canvas, (xs[-2], y), (xs[-1], y), ink)
        canvas.icon(
            "star" if trace.from_deva else "icon-sign", (xs[0], y), 34 if trace.from_deva else 22
        )
        origin = "You" if trace.from_deva else "Not you"
        canvas.text(origin, (xs[0], y + 33), theme.SMALL_BOLD, theme.GOLD_INK, MIDDLE)
        for jiva, x in zip(trace.line, xs[1:], strict=True):
            canvas.disc((x, y), side / 2 + 2.5, ink)
            portrait(canvas, self._way.face_of(jiva), (x, y), side)
            name = jiva_name(self._way.game.scenario, jiva)
            canvas.text(name, (x, y + 33), theme.SMALL, theme.INK, MIDDLE, pitch)
