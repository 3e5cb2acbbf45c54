"""What every desktop provides. By itself, it serves a window that is on no screen."""

from typing import Any

from vidya.ui.desktop.keyboard import Keystroke

PLAIN_DPI = 96


class Desktop:
    """It is made before the window, and then attached to it."""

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
