"""How a game ended: the result, the clans over time, what decided it, and what the Deva changed."""

import math
from functools import partial

from arcade import key

from vidya.analysis.history.lessons import Lesson
from vidya.analysis.history.reruns import RERUNS, band_of
from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.names import day_of
from vidya.game.summary import summarise
from vidya.ui import theme
from vidya.ui.hud.populations import clan_chart
from vidya.ui.menus.epilogue_seasons import ROWS, Revisit, draw_seasons
from vidya.ui.menus.form import PLAIN
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE, RIGHT, Canvas
from vidya.ui.paint.chart import Spread
from vidya.ui.paint.dialog import Choices
from vidya.ui.paint.widgets import GOLDEN, Button, meter, tag, tag_box
from vidya.ui.play.history import Hindsight
from vidya.ui.words import epilogue as words
from vidya.ui.words.aftermath import what_turned, why_it_ended
from vidya.ui.words.epilogue import TurningPoint, turning_points
from vidya.ui.words.medals import medal_icon, medal_rules, medal_won
from vidya.ui.words.things import icon_of

WIDTH = 960
CHART_SIZE = (500, 216)
LINE_HEIGHT = 20
MEDAL_HEIGHT = 30
POINT_HEIGHT = 64
FIGURES_HEIGHT = 48
GAP = 8
LESSONS_HEIGHT = 104
LESSONS_SHOWN = 2
LESSON_HEIGHT = 38
PROSE_LINE_HEIGHT = 17
RERUNS_TIP = (
    f"The island without you\nThe same island and founders, played {RERUNS} times with no vidyas"
    " and other luck. The pale band on the chart spans your clan's numbers in them, and the"
    " dots follow their median."
)
PAGE_HEIGHT = CHART_SIZE[1] + GAP + LESSONS_HEIGHT + GAP + FIGURES_HEIGHT
TAB_SIZE, TABS_HEIGHT = (132, 26), 36


class Epilogue(Choices):
    """A button's `key` presses it. An island of seasons has their table before its story."""

    aside: Button | None = None  # in the top right corner

    def __init__(
        self, game: Game, hindsight: Hindsight, buttons: list[Button], revisit: Revisit, fault: str
    ) -> None:
        assert game.result is not None
        super().__init__(game.result.headline, buttons)
        self._game, self._result, self._fault = game, game.result, fault
        self.hindsight, self._revisit = hindsight, revisit
        self.points = turning_points(game)
        self.chart = clan_chart(game)._replace(pins=[point.tick for point in self.points])
        rows = 0 if game.scenario.goals else sum(len(each.secrets) for each in game.forecast())
        tables = ["More seasons" if at else "The seasons" for at in range(math.ceil(rows / ROWS))]
        self._pages, self._page = [*tables, "The story"], 0
        summary = summarise(game)
        clan, vidyas = summary["clans"][PLAYER], summary["vidyas"]
        self._figures = {
            "Last day": day_of(game.tick),
            "Alive": clan["alive"],
            "Born": clan["births"],
            **({"Joined": clan["joined"]} if clan["joined"] else {}),
            "Died": clan["deaths"],
            "Vidyas given": vidyas["given"],
            "Followed": vidyas["followed"],
            **({} if game.scenario.world.map else {"Seed": game.seed}),
        }

    @property
    def idle(self) -> bool:
        return self.hindsight.done

    def on_key(self, symbol: int) -> None:
        buttons = filter(None, [*self.buttons, self.aside])
        pressed = [each for each in buttons if each.key and getattr(key, each.key, None) == symbol]
        if pressed:
            pressed[0].action()
        elif symbol == key.TAB:
            self._turn_to((self._page + 1) % len(self._pages))
        else:
            super().on_key(symbol)

    def _turn_to(self, page: int) -> None:
        self._page = page

    def draw(self, canvas: Canvas) -> None:
        room = WIDTH - 120
        stories = (self.hindsight.stories or []) if len(self._pages) > 1 else []
        why = f"{self._result.sentence} {why_it_ended(self._game, stories)}".strip()
        lines = [(line, theme.INK) for line in canvas.wrap(why, theme.SPEECH, room)]
        if len(self._pages) > 1 and len(lines) == 1:  # room for what is still being traced
            lines.append(("", theme.INK))
        turned = what_turned(self._game, stories)
        lines += [(line, theme.ALARM) for line in canvas.wrap(turned, theme.SPEECH, room)]
        lines += [(line, theme.ALARM) for line in canvas.wrap(self._fault, theme.SPEECH, room)[:2]]
        judged = self._result.won and bool(self._game.scenario.ending.medals)
        told = LINE_HEIGHT * len(lines) + 4 + judged * MEDAL_HEIGHT
        tabs = TABS_HEIGHT * (len(self._pages) > 1)
        body = self.draw_card(canvas, WIDTH, told + tabs + PAGE_HEIGHT)
        if self.aside:
            self.aside.draw(canvas, Box(body.right - 120, body.top - 46, 120, 30), PLAIN)
        x, half_title = body.centre[0], canvas.width_of(self.title, theme.TITLE) / 2
        for side in (-1, 1):
            at = x + side * (half_title + 28), body.top - 30
            if self._result.medal:
                canvas.icon(medal_icon(self._result.medal), at, 46)
            else:
                canvas.icon("star" if self._result.won else "cairn", at, 30)
        for row, (line, ink) in enumerate(lines):
            canvas.text(line, (x, body.top + 2 + row * LINE_HEIGHT), theme.SPEECH, ink, MIDDLE)
        if judged:
            self._draw_medal(canvas, (x, body.top + told - MEDAL_HEIGHT + 3))
        if tabs:
            self._draw_tabs(canvas, body.moved(0, told))
        page = body._replace(top=body.bottom - PAGE_HEIGHT, height=PAGE_HEIGHT)
        if self._page == len(self._pages) - 1:
            self._draw_story(canvas, page)
        elif self.hindsight.stories is None:
            text = self.hindsight.fault or "Tracing the seasons…"
            canvas.text(text, page.centre, theme.LARGE, theme.SOFT_INK, MIDDLE, page.width)
        else:
            draw_seasons(canvas, self._game, stories, self._page, page, self._revisit)

    def _draw_tabs(self, canvas: Canvas, box: Box) -> None:
        pitch = TAB_SIZE[0] + GAP / 2
        left = box.centre[0] - pitch * len(self._pages) / 2
        for page, label in enumerate(self._pages):
            seat = Box(left + page * pitch, box.top, *TAB_SIZE)
            tab = Button(label, partial(self._turn_to, page), "Turn the page (Tab)")
            tab.draw(canvas, seat, GOLDEN if page == self._page else PLAIN)

    def _draw_story(self, canvas: Canvas, body: Box) -> None:
        chart = Box(body.left, body.top, *CHART_SIZE)
        self._draw_chart(canvas, chart)
        aside = Box(chart.right + 24, chart.top, body.right - chart.right - 24, POINT_HEIGHT)
        self._draw_points(canvas, aside)
        below = {"top": chart.bottom + GAP, "height": LESSONS_HEIGHT}
        game, hindsight = self._game, self.hindsight
        draw_reruns(canvas, game, hindsight, chart._replace(**below))
        draw_lessons(canvas, game, hindsight, aside._replace(**below), self._revisit)
        self._draw_figures(
            canvas, Box(body.left, body.bottom - FIGURES_HEIGHT, body.width, FIGURES_HEIGHT)
        )

    def _draw_medal(self, canvas: Canvas, centre: Point) -> None:
        scenario = self._game.scenario
        text = medal_won(scenario, self._game.vidyas_given)
        seat = tag_box(canvas, text, centre)
        tag(canvas, text, seat, theme.PALE_GOLD, theme.GOLD_INK)
        canvas.hotspots.add(seat, tip=medal_rules(scenario))

    def _draw_chart(self, canvas: Canvas, box: Box) -> None:
        """Its band widens as each rerun ends."""
        reruns, spread = list(self.hindsight.reruns), self.chart.spread
        if len(reruns) != (len(spread.counts) if spread else 0):
            spread = Spread("Without you", *band_of(reruns, self._game.tick))
            self.chart = self.chart._replace(spread=spread)
        self.chart.draw(canvas, box)

    def _draw_points(self, canvas: Canvas, box: Box) -> None:
        canvas.text("Turning points", (box.left, box.top + 9), theme.HEADING, theme.INK)
        for place, point in enumerate(self.points):
            row = box.moved(0, 28 + place * POINT_HEIGHT)
            watch, lit = partial(self._revisit, point.tick, None), row.moved(0, -4)
            if canvas.hotspots.add(lit, watch, "Watch this again"):
                canvas.rect(lit.inset(-1), theme.PALE_GOLD, 8)
            _draw_point(canvas, row, place + 1, point)
        if not self.points:
            text = "It ended before anything else happened."
            canvas.text(text, (box.left, box.top + 40), theme.BODY, theme.SOFT_INK)

    def _draw_figures(self, canvas: Canvas, box: Box) -> None:
        canvas.rect(box, theme.VELLUM, 10)
        pitch = box.width / len(self._figures)
        for place, (label, number) in enumerate(self._figures.items()):
            x = box.left + (place + 0.5) * pitch
            canvas.text(str(number), (x, box.top + 16), theme.HEADING, theme.INK, MIDDLE, pitch - 8)
            canvas.text(label, (x, box.top + 35), theme.SMALL, theme.SOFT_INK, MIDDLE)


def _draw_point(canvas: Canvas, box: Box, number: int, point: TurningPoint) -> None:
    pin, left = (box.left + 10, box.top + 10), box.left + 30
    canvas.disc(pin, 10, theme.GOLD)
    canvas.text(str(number), pin, theme.SMALL_BOLD, theme.INK, MIDDLE)
    day = canvas.text(f"Day {day_of(point.tick)}", (left, pin[1]), theme.BOLD, theme.GOLD_INK)
    canvas.icon(point.icon, (left + day + 16, pin[1]), 17)
    first, *rest = canvas.wrap(point.text, theme.BODY, box.right - left)
    for row, line in enumerate(filter(None, [first, " ".join(rest)])):
        at = left, box.top + 30 + 17 * row
        canvas.text(line, at, theme.BODY, theme.INK, room=box.right - left)


def draw_reruns(canvas: Canvas, game: Game, hindsight: Hindsight, box: Box) -> None:
    reruns = list(hindsight.reruns)
    canvas.hotspots.add(box, tip=RERUNS_TIP)
    _draw_heading(canvas, "The island without you", box)
    if hindsight.fault:
        _draw_lines(canvas, hindsight.fault, box)
        return
    canvas.text(words.wins_alone(reruns), (box.left, box.top + 38), theme.BOLD, theme.INK)
    if len(reruns) == RERUNS:
        _draw_lines(canvas, words.fate_alone(game, reruns), box.moved(0, PROSE_LINE_HEIGHT + 2))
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
    lines = canvas.wrap(text, theme.BODY, box.width)
    canvas.text_rows(lines, (box.left, box.top + 38), PROSE_LINE_HEIGHT, theme.BODY, theme.INK)
