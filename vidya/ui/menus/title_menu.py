"""The logo and choices of the title screen, and the game that Continue means."""

from vidya.game.saves.save_folder import Offer
from vidya.ui import theme
from vidya.ui.menus.choices import BUTTON_GAP, LINE_HEIGHT, Choices
from vidya.ui.menus.logo import draw_logo
from vidya.ui.menus.save_row import draw_save
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.widgets import ON, Button, card
from vidya.ui.words.saves import fault_of

PANEL_WIDTH = 440
LOGO_WIDTH = 380
LOGO_HEIGHT = 250
BUTTON_SIZE = (250, 38)
OFFER_WIDTH = 470
SAVE_HEIGHT = 76
MOST_WARNING_LINES = 5


class TitleMenu(Choices):
    look = ON

    def __init__(self, offer: Offer, buttons: list[Button]) -> None:
        super().__init__("Vidya", buttons)
        self._offer = offer

    def draw(self, canvas: Canvas) -> None:
        x, pitch = PANEL_WIDTH / 2 - 10, BUTTON_SIZE[1] + BUTTON_GAP
        top = (canvas.bounds.height - LOGO_HEIGHT - pitch * len(self.buttons)) / 2
        draw_logo(canvas, (x, top + 100), LOGO_WIDTH)
        first = Box(x - BUTTON_SIZE[0] / 2, top + LOGO_HEIGHT, *BUTTON_SIZE)
        self.draw_buttons(canvas, first, 0, pitch)
        if self._offer.save or self._offer.damaged:
            self._draw_offer(canvas)

    def _draw_offer(self, canvas: Canvas) -> None:
        save, screen = self._offer.save, canvas.bounds
        lines = canvas.wrap(_warning_for(self._offer), theme.BODY, OFFER_WIDTH - 24)
        lines = lines[:MOST_WARNING_LINES]
        height = 20 + LINE_HEIGHT * len(lines) + (SAVE_HEIGHT if save else 0)
        box = Box(screen.right - OFFER_WIDTH - 20, screen.bottom - height - 20, OFFER_WIDTH, height)
        card(canvas, box, theme.PARCHMENT)
        for row, line in enumerate(lines):
            at = box.left + 12, box.top + 8 + (row + 0.5) * LINE_HEIGHT
            canvas.text(line, at, theme.BODY, theme.ALARM)
        if save:
            row_box = Box(box.left + 10, box.bottom - 10 - SAVE_HEIGHT, box.width - 20, SAVE_HEIGHT)
            canvas.hotspots.add(row_box, self.buttons[0].action, self.buttons[0].tip)
            draw_save(canvas, save, row_box)


def _warning_for(offer: Offer) -> str:
    if not offer.damaged:
        return ""
    count = len(offer.damaged)
    which = "The newest save" if count == 1 else f"The {count} newest saves"
    instead = " Here is the one before." if offer.save else ""
    return f"{which} cannot be loaded. {fault_of(offer.damaged[0])}{instead}"
