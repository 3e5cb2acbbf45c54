"""What every desktop provides, and the way from a key on any keyboard to one known symbol."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from arcade import key

DIGITS = range(key.KEY_0, key.KEY_9 + 1)
LETTERS = range(key.A, key.Z + 1)
PUNCTUATION = set(range(key.EXCLAMATION, key.ASCIITILDE + 1)) - {*DIGITS, *LETTERS}
WASD = (key.W, key.A, key.S, key.D)
COMMAND_KEYS = (key.LCOMMAND, key.RCOMMAND)
AZERTY = {key.Z: key.W, key.Q: key.A}  # its letters in the places of W and A, which pan
SYNONYMS = {
    **{key.NUM_0 + number: digit for number, digit in enumerate(DIGITS)},
    **dict.fromkeys((key.EQUAL, key.NUM_ADD), key.PLUS),
    key.NUM_SUBTRACT: key.MINUS,
    key.NUM_ENTER: key.ENTER,
}

# What a US keyboard has in each place, by the scancode of a PC's key.
PC_PLACES = {
    first + step: ord(letter)
    for first, row in {2: "1234567890", 16: "qwertyuiop", 30: "asdfghjkl", 44: "zxcvbnm"}.items()
    for step, letter in enumerate(row)
}
PLAIN_DPI = 96


class Keystroke(NamedTuple):
    """A key going down or up."""

    symbol: int | None  # in the player's layout
    code: int | None = None  # of the key itself, whatever the layout and the modifiers
    place: int | None = None  # the letter or digit that a US keyboard has there

    @property
    def meaning(self) -> int:
        """A key is what it types, if the game can use that, and otherwise is known by its place."""
        symbol = self.symbol or 0
        symbol, place = SYNONYMS.get(symbol, symbol), self.place
        if place is None or symbol in (key.PLUS, key.MINUS, *DIGITS):
            return symbol
        if symbol in LETTERS:
            return place if AZERTY.get(symbol) == place else symbol
        if symbol in PUNCTUATION:
            return place if place in (*DIGITS, *WASD) else symbol
        return symbol if key.BACKSPACE <= symbol <= key.DELETE else place  # X11's function keys


class KeyEvent(NamedTuple):
    name: str
    symbol: int
    modifiers: int


class Keyboard:
    """Every press that it passes on gets a release, with the same symbol."""

    def __init__(self) -> None:
        self._held: dict[Keystroke, int] = {}  # the meaning of each key when it went down

    def press(self, stroke: Keystroke, modifiers: int) -> Iterator[KeyEvent]:
        """macOS reports no key's release while Cmd is down, so none is held then."""
        meaning = stroke.meaning
        if meaning in COMMAND_KEYS:
            yield from self.release_all()
        self._held[_identity(stroke)] = meaning
        yield KeyEvent("on_key_press", meaning, modifiers)
        if modifiers & key.MOD_COMMAND and meaning not in COMMAND_KEYS:
            yield from self.release(stroke, modifiers)

    def release(self, stroke: Keystroke, modifiers: int) -> Iterator[KeyEvent]:
        if meaning := self._held.pop(_identity(stroke), None):
            yield KeyEvent("on_key_release", meaning, modifiers)

    def release_all(self) -> Iterator[KeyEvent]:
        while self._held:
            yield KeyEvent("on_key_release", self._held.popitem()[1], 0)


def _identity(stroke: Keystroke) -> Keystroke:
    """What a key's press and its release have in common."""
    return Keystroke(stroke.meaning) if stroke.code is None else Keystroke(None, stroke.code)


class Desktop:
    """It is made before the window, and then attached. By itself, it serves one on no screen."""

    def attach(self, window: Any) -> None:
        """Start to listen for what pyglet does not pass on."""

    def scale(self, window: Any = None) -> float:
        """How many of the window's units the player wants a point to take."""
        return 1

    def stroke(self, symbol: int | None) -> Keystroke:
        """The key whose press or release pyglet is reporting."""
        return Keystroke(symbol)

    def forget_keys(self) -> None:
        """The keys that are down will come up unreported."""
