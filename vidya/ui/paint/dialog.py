"""Dialogs: what all share, the stack of those that are open, and those made of buttons."""

from arcade import key

from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.widgets import GOLDEN, OFF, Button, dialog

ENTER = (key.ENTER, key.NUM_ENTER)
BUTTON_HEIGHT = 36
BUTTON_GAP = 10
WIDEST_BUTTON = 200
PADDING = 28
LINE_HEIGHT = 21
MOST_LINES = 18
MENU_WIDTH = 300
QUESTION_WIDTH = 600
STEPS = {key.MOTION_UP: -1, key.MOTION_LEFT: -1, key.MOTION_DOWN: 1, key.MOTION_RIGHT: 1}


class Dialog:
    covers_all = False  # so that nothing need be drawn under it
    closing_key: int | None = None  # besides Esc
    stack: "Dialogs"  # that it is open in

    @property
    def idle(self) -> bool:
        """Whether it only waits for the player."""
        return True

    def close(self) -> None:
        self.stack.back()

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def advance(self, seconds: float) -> None:
        """Time passing, while it is on top."""

    def on_key(self, symbol: int) -> None:
        """Any key but those that close the dialog."""

    def on_text(self, text: str) -> None:
        """Typed characters."""

    def on_motion(self, motion: int) -> None:
        """An editing key, such as an arrow or Backspace. It repeats while held."""

    def on_scroll(self, notches: float) -> None:
        """The wheel; positive is away from the player."""


class Dialogs:
    """Only the top one is drawn, and closing it goes back to the one below."""

    def __init__(self) -> None:
        self._stack: list[Dialog] = []

    @property
    def top(self) -> Dialog | None:
        return self._stack[-1] if self._stack else None

    def open(self, dialog: Dialog) -> None:
        dialog.stack = self
        self._stack.append(dialog)

    def tell(self, title: str, *paragraphs: object) -> None:
        ok = Button("OK", self.back, "Go back (Enter)")
        self.open(Question(title, list(map(str, paragraphs)), [ok]))

    def back(self) -> None:
        del self._stack[-1:]

    def close_all(self) -> None:
        self._stack.clear()

    def on_key(self, symbol: int) -> None:
        if self.top and symbol in (key.ESCAPE, self.top.closing_key):
            self.back()
        elif self.top:
            self.top.on_key(symbol)


class Choices(Dialog):
    """The arrows move the golden button, and Enter presses it."""

    look = OFF  # of the buttons that are not in focus

    def __init__(self, title: str, buttons: list[Button]) -> None:
        self.title, self.buttons, self._focus = title, buttons, 0

    def on_key(self, symbol: int) -> None:
        if symbol in ENTER:
            self.buttons[self._focus].action()

    def on_motion(self, motion: int) -> None:
        self._focus = (self._focus + STEPS.get(motion, 0)) % len(self.buttons)

    def draw_card(self, canvas: Canvas, width: float, body_height: float) -> Box:
        """A card with the title and a row of the buttons. Returns the room between them."""
        box = dialog(canvas, width, body_height + 146)
        canvas.text(self.title, (box.centre[0], box.top + 38), theme.TITLE, theme.INK, MIDDLE)
        count, inner = len(self.buttons), width - 2 * PADDING
        pitch = min(WIDEST_BUTTON, (inner + BUTTON_GAP) / count)
        left = box.centre[0] - (count * pitch - BUTTON_GAP) / 2
        first = Box(left, box.bottom - 60, pitch - BUTTON_GAP, BUTTON_HEIGHT)
        self.draw_buttons(canvas, first, pitch, 0)
        return Box(box.left + PADDING, box.top + 68, inner, body_height)

    def draw_buttons(self, canvas: Canvas, first: Box, dx: float, dy: float) -> None:
        for place, button in enumerate(self.buttons):
            look = GOLDEN if place == self._focus else self.look
            button.draw(canvas, first.moved(place * dx, place * dy), look)


class Menu(Choices):
    """A column of buttons."""

    def draw(self, canvas: Canvas) -> None:
        pitch = BUTTON_HEIGHT + BUTTON_GAP
        box = dialog(canvas, MENU_WIDTH, 88 + pitch * len(self.buttons))
        canvas.text(self.title, (box.centre[0], box.top + 38), theme.TITLE, theme.INK, MIDDLE)
        first = Box(box.left + PADDING, box.top + 70, box.width - 2 * PADDING, BUTTON_HEIGHT)
        self.draw_buttons(canvas, first, 0, pitch)


class Question(Choices):
    """A few paragraphs, and the answers to them."""

    def __init__(self, title: str, paragraphs: list[str], buttons: list[Button]) -> None:
        super().__init__(title, buttons)
        self._paragraphs = paragraphs

    def draw(self, canvas: Canvas) -> None:
        room = QUESTION_WIDTH - 2 * PADDING
        lines = [line for text in self._paragraphs for line in canvas.wrap(text, theme.LARGE, room)]
        body = self.draw_card(canvas, QUESTION_WIDTH, LINE_HEIGHT * len(lines[:MOST_LINES]))
        at = body.centre[0], body.top + LINE_HEIGHT / 2
        canvas.text_rows(lines[:MOST_LINES], at, LINE_HEIGHT, theme.LARGE, theme.INK, MIDDLE)
