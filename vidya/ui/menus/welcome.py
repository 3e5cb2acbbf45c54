"""The offer to go on with the latest game."""

from collections.abc import Callable
from functools import partial

from vidya.game.saves.shelf import Offer, SaveFile
from vidya.ui import theme
from vidya.ui.menus.choices import LINE_HEIGHT, PADDING, Choices
from vidya.ui.menus.save_row import draw_save
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.widgets import Button
from vidya.ui.words.saves import fault_of

WIDTH = 680
PICTURE_HEIGHT = 180


class Welcome(Choices):
    def __init__(
        self, offer: Offer, resume: Callable[[SaveFile], None], others: list[Button]
    ) -> None:
        first = [Button("Continue", partial(resume, offer.save))] if offer.save else []
        super().__init__("Welcome back, Deva", first + others)
        self._save, self._warning = offer.save, _warning_for(offer)

    def draw(self, canvas: Canvas) -> None:
        lines = canvas.wrap(self._warning, theme.LARGE, WIDTH - 2 * PADDING)
        height = LINE_HEIGHT * len(lines)
        if self._save:
            height += PICTURE_HEIGHT + (12 if lines else 0)
        body = self.draw_card(canvas, WIDTH, height)
        for row, line in enumerate(lines):
            at = body.centre[0], body.top + (row + 0.5) * LINE_HEIGHT
            canvas.text(line, at, theme.LARGE, theme.ALARM, MIDDLE)
        if self._save:
            row_box = body._replace(top=body.bottom - PICTURE_HEIGHT, height=PICTURE_HEIGHT)
            draw_save(canvas, self._save, row_box)


def _warning_for(offer: Offer) -> str:
    if not offer.damaged:
        return ""
    count = len(offer.damaged)
    which = "The newest save" if count == 1 else f"The {count} newest saves"
    instead = " Here is the one before." if offer.save else ""
    return f"{which} cannot be loaded. {fault_of(offer.damaged[0])}{instead}"
