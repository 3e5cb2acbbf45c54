"""The last choice of a crossing: who boards, and what lore goes with them."""

import math
from functools import partial

from vidya.game.views.people import Person
from vidya.ui import theme
from vidya.ui.menus.form import PLAIN
from vidya.ui.menus.illustrations import draw_boat
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE, RIGHT, Canvas
from vidya.ui.paint.toast import Toast
from vidya.ui.paint.widgets import Button, card, portrait
from vidya.ui.voyage.island_page import SEASON_PITCH, draw_forecast
from vidya.ui.voyage.page import PAGER_SIZE, Page, draw_choice, draw_pager, draw_tick
from vidya.ui.voyage.way import Way
from vidya.ui.words import crossing as words
from vidya.ui.words.seasons import SILENCE_ICON
from vidya.ui.words.things import counted
from vidya.voyage.plan import Plan

COLUMNS, ROWS = 3, 6
ON_A_PAGE = COLUMNS * ROWS
GAP = 9
TALLEST_CARD = 88
ASIDE_WIDTH = 290
WIDEST_BOAT = 260
LESSON_SIDE = 21
LINE_HEIGHT = 17
LEAST_NOTES_HEIGHT = 100


class BoardingPage(Page):
    tab = "Who boards"
    heading = "Choose who boards"

    def __init__(self, way: Way, plan: Plan, toast: Toast) -> None:
        self._way, self._plan, self._toast = way, plan, toast
        # Those who start aboard come first, and nobody moves afterwards.
        self._people = sorted(plan.crossing.people, key=lambda each: each.id not in plan.aboard)
        self._focus = 0
        self._shows_focus = False  # until a key is used

    @property
    def advice(self) -> str:
        return (
            f"The boat has {counted(self._plan.seats, 'seat')}. Click a Jiva to take her aboard or"
            " put her ashore. The rest stay behind, with their lessons."
        )

    @property
    def answer(self) -> str:
        return f"{len(self._plan.aboard)} of {counted(self._plan.seats, 'seat')}"

    def move(self, dx: int, dy: int) -> None:
        self._go_to(self._focus + (dx + COLUMNS * dy) * self._shows_focus)
        self._shows_focus = True

    def press(self) -> None:
        if self._shows_focus:
            self._toggle(self._focus)
        self._shows_focus = True

    def _go_to(self, place: int) -> None:
        self._focus = max(0, min(place, len(self._people) - 1))

    def _turn(self, pages: int) -> None:
        self._go_to(self._focus + pages * ON_A_PAGE)

    def _toggle(self, place: int) -> None:
        self._focus = place
        self._toast.tell("" if self._plan.toggle(self._people[place].id) else words.BOAT_IS_FULL)

    def draw(self, canvas: Canvas, box: Box, seconds: float) -> None:
        grid = box._replace(width=box.width - ASIDE_WIDTH - 2 * GAP)
        page, pages = self._focus // ON_A_PAGE, math.ceil(len(self._people) / ON_A_PAGE)
        draw_pager(canvas, (grid.centre[0], grid.bottom - 11), page, pages, self._turn)
        room = grid.height - PAGER_SIZE[1] * (pages > 1) - GAP * (ROWS - 1)
        height = min(TALLEST_CARD, room / ROWS)
        columns = grid._replace(height=height).split([1] * COLUMNS, GAP)
        for place in range(len(self._people))[page * ON_A_PAGE :][:ON_A_PAGE]:
            row, column = divmod(place % ON_A_PAGE, COLUMNS)
            self._draw_person(canvas, place, columns[column].moved(0, row * (height + GAP)))
        aside = box._replace(left=box.right - ASIDE_WIDTH, width=ASIDE_WIDTH)
        self._draw_aside(canvas, aside, seconds)

    def _draw_person(self, canvas: Canvas, place: int, box: Box) -> None:
        way, person = self._way, self._people[place]
        aboard, y = person.id in self._plan.aboard, box.centre[1]
        tip = words.person_tip(self._plan, person, way.truths)
        draw_choice(canvas, box, partial(self._toggle, place), aboard, tip)
        if self._shows_focus and place == self._focus:
            canvas.rect(box, theme.NAVY, 12, stroke=3)
        side = min(60, box.height - 22)
        x = box.left + 9 + side / 2
        portrait(canvas, way.face_of(person.id), (x, y - 7), side)
        trust = f"Trust {100 * way.trusts[person.id]:.0f}"
        canvas.text(trust, (x, y + side / 2 + 1), theme.TINY, theme.GOLD_INK, MIDDLE)
        draw_tick(canvas, (box.left + 12, box.top + 12), aboard, 9)
        text = Box(box.left + side + 17, box.top, box.width - side - 26, box.height)
        pitch = min(23, box.height / 3.4)
        taken = self._draw_age(canvas, person, (text.right, y - pitch))
        at = text.left, y - pitch
        canvas.text(person.name, at, theme.HEADING, theme.INK, room=text.width - taken)
        nature = words.nature_of(person)
        font = theme.SMALL if canvas.width_of(nature, theme.SMALL) <= text.width else theme.TINY
        canvas.text(nature, (text.left, y - 2), font, theme.SOFT_INK, room=text.width)
        self._draw_lessons(canvas, person, (text.left, y + pitch - 2), text.width)

    def _draw_age(self, canvas: Canvas, person: Person, right: Point) -> float:
        """Returns the width that it took."""
        age = words.age_text(self._way.game.tick - person.born)
        if self._plan.last_tick_of(person) is None:
            return canvas.text(f"{age} old", right, theme.SMALL, theme.SOFT_INK, RIGHT) + 4
        width = canvas.text(f"{age} old", right, theme.SMALL_BOLD, theme.ALARM, RIGHT)
        canvas.icon("icon-hourglass", (right[0] - width - 9, right[1]), 15)
        return width + 18

    def _draw_lessons(self, canvas: Canvas, person: Person, left: Point, room: float) -> None:
        lore, lost, (x, y) = self._plan.lore_of(person.id), self._plan.left_behind(), left
        if not lore:
            canvas.text("Knows no secret", left, theme.SMALL, theme.SOFT_INK)
        pitch = min(LESSON_SIDE + 4, (room - LESSON_SIDE) / max(1, len(lore) - 1))
        for place, (secret, lesson) in enumerate(sorted(lore.items())):
            at = x + LESSON_SIDE / 2 + place * pitch, y
            if secret in lost:
                canvas.disc(at, LESSON_SIDE / 2 + 2.5, theme.ALARM, stroke=1.5)
            canvas.icon(lesson.thing.sprite, at, LESSON_SIDE)
            if words.is_mistake(secret, lesson.thing, self._way.truths):
                canvas.disc((at[0] + 7, y + 5), 6, theme.ALARM)
                canvas.icon("icon-cross", (at[0] + 7, y + 5), 7)

    def _notes(self) -> list[tuple[str, str, theme.Colour]]:
        """The text, icon and ink of each."""
        plan = self._plan
        lore = ("icon-warning", theme.ALARM) if plan.left_behind() else ("star", theme.INK)
        return [
            (words.lore_left(plan), *lore),
            (words.elders_aboard(plan), "icon-hourglass", theme.ALARM),
            (
                words.warning_for(plan),
                SILENCE_ICON if plan.is_last else "icon-warning",
                theme.SOFT_INK,
            ),
        ]

    def _draw_aside(self, canvas: Canvas, box: Box, seconds: float) -> None:
        plan, inner = self._plan, box.inset(14)
        notes = [note for note in self._notes() if note[0]]
        wrapped = [canvas.wrap(text, theme.BODY, inner.width - 26) for text, _, _ in notes]
        forecast = 18 + min(4, len(self._way.forecasts[plan.island])) * SEASON_PITCH
        told = sum(LINE_HEIGHT * len(lines) + 5 for lines in wrapped)
        height = forecast + max(told, LEAST_NOTES_HEIGHT) + 88
        sheet = box._replace(top=box.bottom - height, height=height)
        self._draw_boat(canvas, box._replace(height=sheet.top - box.top - 10), seconds)
        card(canvas, sheet, theme.PARCHMENT)
        title = f"Bound for the {words.land_title(plan.offer.land).lower()}"
        canvas.text(title, (inner.left, sheet.top + 20), theme.HEADING, theme.INK)
        room = inner._replace(top=sheet.top + 40, height=forecast - 4)
        draw_forecast(canvas, self._way, plan, plan.island, room)
        y = room.bottom + 16
        for lines, (_, icon, ink) in zip(wrapped, notes, strict=True):
            canvas.icon(icon, (inner.left + 10, y), 17)
            canvas.text_rows(lines, (inner.left + 26, y), LINE_HEIGHT, theme.BODY, ink)
            y += LINE_HEIGHT * len(lines) + 5
        tip = "Fill the boat so that as much lore sails as can"
        seat = inner._replace(top=box.bottom - 38, height=28)
        Button("Seat those who know most", plan.seat_the_best, tip).draw(canvas, seat, PLAIN)

    def _draw_boat(self, canvas: Canvas, box: Box, seconds: float) -> None:
        width, x = min(WIDEST_BOAT, box.height / 0.84), box.centre[0]
        keel = box.centre[1] + 0.41 * width
        foam = theme.faded(theme.WATERS[0], 0.6)
        canvas.ellipse(Box.around((x, keel - 3), 0.9 * width, 0.08 * width), foam)
        crew = [self._way.face_of(jiva) for jiva in self._plan.aboard]
        draw_boat(canvas, (x, keel + 1.5 * math.sin(2 * seconds)), width, crew)
