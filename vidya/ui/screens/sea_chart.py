"""What a crossing and the ending share: pages on the sea, their tabs, saving and a menu."""

from collections.abc import Sequence
from functools import partial

from arcade import key

from vidya.game.saves.save_folder import SaveFolder
from vidya.ui import theme
from vidya.ui.menus.chart_menu import ChartMenu
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE
from vidya.ui.paint.dialog import ENTER
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.popups import draw_message
from vidya.ui.paint.widgets import GOLDEN, OFF, ON, Button
from vidya.ui.play.play import Play
from vidya.ui.play.saving import Saver
from vidya.ui.screens.screen import Screen
from vidya.ui.voyage.page import Page
from vidya.ui.voyage.sea import ChartPhotograph, draw_sea
from vidya.ui.voyage.way import Way
from vidya.ui.window import GameWindow

HEAD_HEIGHT, FOOT_HEIGHT = 84, 62
MARGIN = 14
WIDEST, TALLEST = 1340, 640  # of a page
TAB_SIZE = (176, 44)
BUTTON_WIDTH = 170
ROSE_SIDE = 64
ARROWS = {
    key.MOTION_LEFT: (-1, 0),
    key.MOTION_RIGHT: (1, 0),
    key.MOTION_UP: (0, -1),
    key.MOTION_DOWN: (0, 1),
}


class SeaChartScreen(Screen):
    """Enter leads from page to page, and on the last it presses the first of `last_buttons`."""

    frames_a_second = 30
    pages: Sequence[Page]

    def __init__(self, window: GameWindow, way: Way) -> None:
        super().__init__(window)
        self.way, self._place = way, 0
        self._play = Play(way.game, True, window.preferences)
        self.toast = self._play.toast
        self.saver = Saver(self._play, SaveFolder(), partial(ChartPhotograph, way.pictures[-1]))
        self.menu = ChartMenu(window, self.dialogs, self.saver)

    def last_buttons(self) -> list[Button]:
        raise NotImplementedError

    @property
    def page(self) -> Page:
        return self.pages[self._place]

    def _turn_to(self, place: int) -> None:
        self._place = place % len(self.pages)

    def _buttons(self) -> list[Button]:
        if self.page is self.pages[-1]:
            return self.last_buttons()
        label = f"Next: {self.pages[self._place + 1].tab.lower()}"
        return [Button(label, partial(self._turn_to, self._place + 1), "The next page (Enter)")]

    @property
    def idle(self) -> bool:
        return not self.toast.text

    def on_update(self, delta_time: float) -> None:
        self._play.advance(delta_time)
        self.saver.update()

    def paint(self) -> None:
        canvas, screen, seconds = self.canvas, self.bounds, self._play.seconds
        foot = screen._replace(top=screen.bottom - FOOT_HEIGHT, height=FOOT_HEIGHT)
        room = Box(0, HEAD_HEIGHT, screen.width, foot.top - HEAD_HEIGHT).inset(MARGIN)
        body = Box.around(room.centre, min(room.width, WIDEST), min(room.height, TALLEST))
        draw_sea(canvas, (MARGIN + ROSE_SIDE / 2, HEAD_HEIGHT / 2), seconds)
        self.page.draw(canvas, body, seconds)
        self._draw_head(screen._replace(height=HEAD_HEIGHT))
        self._draw_foot(foot)
        if self.toast.text:
            draw_message(canvas, self.toast.text, room, self.toast.is_warning)

    def _draw_head(self, box: Box) -> None:
        canvas, left = self.canvas, 2 * MARGIN + ROSE_SIDE
        canvas.rect(box.inset(-1), theme.NAVY)
        canvas.line((0, box.bottom), (box.right, box.bottom), theme.DEEP_GOLD, 2)
        canvas.icon("compass", (MARGIN + ROSE_SIDE / 2, box.centre[1]), ROSE_SIDE)
        lines = canvas.wrap(self.page.advice, theme.LARGE, box.width - left - MARGIN)[:2]
        top = 39 - 9 * len(lines)
        canvas.text(self.page.heading, (left, top), theme.TITLE, theme.WHITE)
        canvas.text_rows(lines, (left, top + 28), 19, theme.LARGE, theme.PALE_GOLD)

    def _draw_foot(self, box: Box) -> None:
        canvas, y = self.canvas, box.centre[1]
        canvas.rect(box.inset(-1), theme.NAVY)
        canvas.line((0, box.top), (box.right, box.top), theme.DEEP_GOLD, 2)
        menu = Box(MARGIN, y - TAB_SIZE[1] / 2, 100, TAB_SIZE[1])
        Button("Menu", self.menu.open, "Save, load or leave", "Esc").draw(canvas, menu, OFF)
        for place in range(len(self.pages)):
            left = menu.right + 2 * MARGIN + place * (TAB_SIZE[0] + 6)
            self._draw_tab(place, Box(left, menu.top, *TAB_SIZE))
        for place, button in enumerate(self._buttons()):
            left = box.right - (place + 1) * (BUTTON_WIDTH + MARGIN)
            seat = menu._replace(left=left, width=BUTTON_WIDTH)
            button.draw(canvas, seat, OFF if place else GOLDEN)

    def _draw_tab(self, place: int, box: Box) -> None:
        canvas, page, (x, y) = self.canvas, self.pages[place], box.centre
        look = ON if page is self.page else OFF
        lit = canvas.hotspots.add(box, partial(self._turn_to, place), "Turn to this page (Tab)")
        canvas.rect(box, look.lit if lit else look.fill, 8)
        if page.answer:
            canvas.text(f"{place + 1}. {page.tab}", (x, y - 10), theme.SMALL, look.ink, MIDDLE)
        at = x, y + 8 * bool(page.answer)
        canvas.text(page.answer or page.tab, at, theme.LARGE_BOLD, look.ink, MIDDLE, box.width - 12)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if self.dialogs.top:
            self.dialogs.on_key(symbol)
            return
        step = -1 if modifiers & key.MOD_SHIFT else 1
        actions: dict[int, Action] = {
            **dict.fromkeys(ENTER, self._buttons()[0].action),
            key.TAB: partial(self._turn_to, self._place + step),
            key.BACKSPACE: partial(self._turn_to, max(0, self._place - 1)),
            key.SPACE: self.page.press,
            key.ESCAPE: self.menu.open,
            key.F5: self.saver.quick_save,
            key.F9: self.menu.quick_load,
        }
        if symbol in actions:
            actions[symbol]()

    def on_text_motion(self, motion: int) -> None:
        if self.dialogs.top:
            super().on_text_motion(motion)
        elif motion in ARROWS:
            self.page.move(*ARROWS[motion])

    def on_close(self) -> bool:
        self.menu.quit()
        return True
