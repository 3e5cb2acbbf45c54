"""The first choice of a crossing: the way so far, and the two islands ahead."""

import math
from functools import partial

from vidya.scenario.lands import lands
from vidya.scenario.voyage import ISLANDS
from vidya.ui import theme
from vidya.ui.menus.illustrations import draw_boat
from vidya.ui.paint.box import Box, between
from vidya.ui.paint.canvas import MIDDLE, RIGHT, Canvas
from vidya.ui.voyage.page import Page, draw_choice, draw_tick
from vidya.ui.voyage.sea import draw_island, draw_route, draw_way, shores_between
from vidya.ui.voyage.way import Way
from vidya.ui.words import crossing as words
from vidya.ui.words.seasons import season_icon
from vidya.voyage.plan import Plan

CARD_WIDTH, TALLEST_CARD, CARD_HEAD = 300, 232, 84
GAP = 16
SEASON_PITCH = 30
BOAT_WIDTH = 76
# For each number of islands behind: their side, as a share of the room's height, and the middle of
# each, as shares of the room.
PLACES = (
    (0.56, ((0.36, 0.44),)),
    (0.38, ((0.21, 0.2), (0.6, 0.68))),
    (0.32, ((0.17, 0.74), (0.2, 0.16), (0.74, 0.48))),
    (0.3, ((0.16, 0.74), (0.16, 0.16), (0.68, 0.13), (0.62, 0.68))),
)
KNOWN, NEW = theme.rgb(0xCFE8B4), theme.rgb(0xD9DEF6)
LEFT_ASHORE = theme.rgb(0xF8CDBE)


class IslandPage(Page):
    tab = "Island"

    def __init__(self, way: Way, plan: Plan) -> None:
        self._way, self._plan = way, plan

    @property
    def heading(self) -> str:
        return f"Choose island {self._plan.offer.number} of {ISLANDS}"

    @property
    def advice(self) -> str:
        return words.warning_for(self._plan)

    @property
    def answer(self) -> str:
        return words.land_title(self._plan.offer.land)

    def move(self, dx: int, dy: int) -> None:
        self._plan.choose_island((self._plan.island + dx + dy) % len(self._way.pictures_ahead))

    def draw(self, canvas: Canvas, box: Box, seconds: float) -> None:
        half = (box.height - GAP) / 2
        side, height = min(half + GAP, 0.23 * box.width), min(half, TALLEST_CARD)
        behind = self._places_in(box._replace(width=box.width - CARD_WIDTH - side - 30))
        for island, y in enumerate((box.top + half / 2, box.bottom - half / 2)):
            card = Box(box.right - CARD_WIDTH, y - height / 2, CARD_WIDTH, height)
            place = Box.around((card.left - side / 2 - 6, y), side, side)
            self._draw_ahead(canvas, island, behind[-1], place, seconds)
            self._draw_card(canvas, island, card)
            if island == self._plan.island:
                x, keel = between(*shores_between(behind[-1], place), 0.5)
        draw_way(canvas, self._way, behind)
        crew = [self._way.face_of(jiva) for jiva in self._plan.aboard]
        draw_boat(canvas, (x, keel + 14 + 2 * math.sin(2 * seconds)), BOAT_WIDTH, crew)

    def _places_in(self, room: Box) -> list[Box]:
        share, middles = PLACES[len(self._way.log) - 1]
        side = share * room.height
        return [
            Box.around((room.left + x * room.width, room.top + y * room.height), side, side)
            for x, y in middles
        ]

    def _draw_ahead(self, canvas: Canvas, island: int, last: Box, box: Box, seconds: float) -> None:
        chosen = island == self._plan.island
        choose = partial(self._plan.choose_island, island)
        lit = canvas.hotspots.add(box, choose, "Make for this island")
        if chosen or lit:
            glow = theme.faded(theme.PALE_GOLD, 0.6 if chosen else 0.25)
            canvas.rect(box.inset(0.04 * box.width), glow, box.width, blur=0.2 * box.width)
        ink = theme.GOLD if chosen else theme.faded(theme.WHITE, 0.4)
        draw_route(canvas, *shores_between(last, box), ink, seconds * chosen)
        draw_island(canvas, self._way.pictures_ahead[island], box)

    def _draw_card(self, canvas: Canvas, island: int, box: Box) -> None:
        plan, chosen = self._plan, island == self._plan.island
        land = lands()[plan.crossing.islands[island].land]
        draw_choice(canvas, box, partial(plan.choose_island, island), chosen)
        canvas.text(land.title, (box.left + 14, box.top + 23), theme.TITLE, theme.INK)
        draw_tick(canvas, (box.right - 24, box.top + 23), chosen)
        about = canvas.wrap(land.about, theme.SMALL, box.width - 28)[:2]
        canvas.text_rows(about, (box.left + 14, box.top + 49), 15, theme.SMALL, theme.SOFT_INK)
        room = Box(box.left + 14, box.top + CARD_HEAD, box.width - 28, box.height - CARD_HEAD - 8)
        draw_forecast(canvas, self._way, plan, island, room)


def draw_forecast(canvas: Canvas, way: Way, plan: Plan, island: int, box: Box) -> None:
    """The seasons in order, each with what those aboard know of its secret."""
    offer, seasons = plan.crossing.islands[island], way.forecasts[island]
    y = box.top + 4
    canvas.text("SEASONS", (box.left, y), theme.TINY, theme.SOFT_INK)
    canvas.text("WHO KNOWS ITS SECRET", (box.right, y), theme.TINY, theme.SOFT_INK, RIGHT)
    pitch = min(SEASON_PITCH, (box.height - 14) / max(1, len(seasons)))
    for place, season in enumerate(seasons):
        row = Box(box.left, box.top + 14 + place * pitch, box.width, pitch)
        outlook, y = words.outlook_for(plan, offer, season), row.centre[1]
        canvas.hotspots.add(row, partial(plan.choose_island, island), outlook.tip)
        canvas.disc((row.left + 12, y), pitch / 2 - 2, theme.NAVY)
        canvas.icon(season_icon(offer.scenario, season.hardship), (row.left + 12, y), pitch - 12)
        width = canvas.width_of(outlook.text, theme.SMALL_BOLD) + 16
        chip = Box(row.right - width, y - 10, width, 20)
        room = chip.left - row.left - 34
        canvas.text(season.label, (row.left + 31, y), theme.BOLD, theme.INK, room=room)
        canvas.rect(chip, KNOWN if outlook.holders else NEW if outlook.is_new else LEFT_ASHORE, 10)
        canvas.text(outlook.text, chip.centre, theme.SMALL_BOLD, theme.INK, MIDDLE)
