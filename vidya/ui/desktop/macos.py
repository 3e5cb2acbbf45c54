"""macOS, where the system scales the window and its unit is already a point."""

from typing import Any

from pyglet.app import cocoa
from pyglet.libs.darwin import cocoapy

from vidya.ui.desktop.common import Desktop, Keystroke

CANCEL, TERMINATE = 0, 1  # the answers to `applicationShouldTerminate:`
# What a US keyboard has in each place, by the key's code.
PLACES = {
    code: ord(letter)
    for code, letter in enumerate("asdfhgzxcv bqweryt123465 97 80 ou ip lj k    nm")
    if letter != " "
}


class MacOS(Desktop):
    def attach(self, window: Any) -> None:
        """Cmd-Q, the Dock's Quit and logging out would end the process with no `on_close`."""

        def applicationShouldTerminate_(delegate: Any, sender: Any) -> int:
            if not window.closed:
                window.dispatch_event("on_close")
            return TERMINATE if window.closed and not window.shutdown.failed else CANCEL

        delegate: Any = cocoa._AppDelegate_Implementation._AppDelegate
        delegate.method(cocoapy.NSUIntegerEncoding + b"@")(applicationShouldTerminate_)

    def stroke(self, symbol: int | None) -> Keystroke:
        event = cocoa.NSApplication.sharedApplication().currentEvent()
        if not event or event.type() not in (cocoapy.NSKeyDown, cocoapy.NSKeyUp):
            return Keystroke(symbol)
        return Keystroke(symbol, event.keyCode(), PLACES.get(event.keyCode()))
