"""What dialogs share, and the stack of those that are open."""

from arcade import key

from vidya.ui.paint.canvas import Canvas

ENTER = (key.ENTER, key.NUM_ENTER)


class Dialog:
    covers_all = False  # so that nothing need be drawn under it

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def advance(self, seconds: float) -> None:
        """Time passing, while it is on top."""

    def on_key(self, symbol: int) -> None:
        """Any key but Esc, which closes the dialog."""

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
        self._stack.append(dialog)

    def back(self) -> None:
        del self._stack[-1:]

    def close_all(self) -> None:
        self._stack.clear()

    def on_key(self, symbol: int) -> None:
        if symbol == key.ESCAPE:
            self.back()
        elif self.top:
            self.top.on_key(symbol)
