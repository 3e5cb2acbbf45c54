"""The second choice of a crossing: a boon."""

import math
from functools import partial

from vidya.scenario.voyage import boons
from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.voyage.page import Page, draw_choice, draw_tick
from vidya.ui.voyage.sea import BOON_SIDE, draw_boon_badge
from vidya.ui.voyage.way import Way
from vidya.voyage.plan import Plan

CARD_SIZE = (280, 356)
GAP = 28
HELD_HEIGHT = 76
PICTURE_SIDE = 116


class BoonPage(Page):
    tab = "Boon"
    heading = "Choose a boon"

    def __init__(self, way: Way, plan: Plan) -> None:
        self._plan, self._offered = plan, plan.crossing.boons
        self._held = [name for name in way.voyage.passage.boons if name in boons()]

    @property
    def advice(self) -> str:
        if self._plan.is_last:
            return "You will be silent on the last island, so each of these works without you."
        return "It is yours for the rest of the voyage."

    @property
    def answer(self) -> str:
        return boons()[self._plan.boon].label if self._plan.boon else ""

    def move(self, dx: int, dy: int) -> None:
        place = self._offered.index(self._plan.boon or "") + dx + dy
        self._plan.choose_boon(self._offered[place % len(self._offered)])

    def draw(self, canvas: Canvas, box: Box, seconds: float) -> None:
        x, y = box.centre[0], box.centre[1] - HELD_HEIGHT / 2 * bool(self._held)
        for place, name in enumerate(self._offered):
            across = (place - (len(self._offered) - 1) / 2) * (CARD_SIZE[0] + GAP)
            self._draw_card(canvas, name, Box.around((x + across, y), *CARD_SIZE), seconds)
        if self._held:
            self._draw_held(canvas, x, y + CARD_SIZE[1] / 2 + HELD_HEIGHT - BOON_SIDE / 2)

    def _draw_card(self, canvas: Canvas, name: str, box: Box, seconds: float) -> None:
        boon, chosen, x = boons()[name], name == self._plan.boon, box.centre[0]
        draw_choice(canvas, box, partial(self._plan.choose_boon, name), chosen)
        draw_tick(canvas, (box.right - 24, box.top + 24), chosen)
        canvas.disc((x, box.top + 112), 86, theme.PALE_GOLD if chosen else theme.GROOVE)
        lift = 3 * math.sin(2 * seconds) * chosen
        canvas.icon(boon.sprite, (x, box.top + 112 + lift), PICTURE_SIDE)
        canvas.text(boon.label, (x, box.top + 230), theme.TITLE, theme.INK, MIDDLE, box.width - 24)
        lines = canvas.wrap(boon.about, theme.LARGE, box.width - 40)
        canvas.text_rows(lines, (x, box.top + 266), 20, theme.LARGE, theme.INK, MIDDLE)

    def _draw_held(self, canvas: Canvas, x: float, y: float) -> None:
        lead, labels = "You already hold", [boons()[name].label for name in self._held]
        widths = [canvas.width_of(label, theme.LARGE_BOLD) + BOON_SIDE + 26 for label in labels]
        x -= (canvas.width_of(lead, theme.BOLD_SPEECH) + sum(widths)) / 2
        x += canvas.text(lead, (x, y), theme.BOLD_SPEECH, theme.PALE_GOLD) + 18
        for name, label, width in zip(self._held, labels, widths, strict=True):
            draw_boon_badge(canvas, name, (x + BOON_SIDE / 2, y))
            canvas.text(label, (x + BOON_SIDE + 8, y), theme.LARGE_BOLD, theme.WHITE)
            x += width
