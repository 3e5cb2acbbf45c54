"""Ending on an error or a signal: the game is saved first, and the player is told where."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

import arcade

from vidya.errors import VidyaError

if TYPE_CHECKING:
    from vidya.ui.play.saving import Saver

SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")  # no system has all of them
SIGNALLED = 128  # a shell's exit status for a signal is this and the signal's number


class Shutdown:
    """On macOS and Windows, handlers run in callbacks from C, which swallow errors.

    So an error is caught where it happens, and raised again once the window has closed.
    """

    def __init__(self, window: arcade.Window, finish_writing: Callable[[], None]) -> None:
        self._window, self._finish_writing = window, finish_writing
        self.saver: Saver | None = None  # of the game behind the present screen
        self._watching = self._settled = self._asked = False
        self._depth = 0  # of the handlers now running
        self._error: BaseException | None = None
        self._signal: int | None = None

    @property
    def failed(self) -> bool:
        return self._error is not None

    @contextmanager
    def watch(self) -> Iterator[None]:
        """Raises the error that ended the window, or `SystemExit` for a signal."""
        self._watching, self._settled, self._asked = True, False, False
        self._error = self._signal = None
        try:
            with _handling_signals(self._note_signal):
                try:
                    yield
                except BaseException as error:
                    self._error = self._error or error
                self._settle()
        finally:
            self._watching = False
        if self._error:
            raise self._error
        if self._signal:
            raise SystemExit(SIGNALLED + self._signal)

    def attempt(self, handler: Callable[..., object], *arguments: Any) -> None:
        """Run a frame or an event's handler. The window ends only between two of them."""
        if not self._watching:
            handler(*arguments)
            return
        self._depth += 1
        try:
            if not self._error:
                handler(*arguments)
        except BaseException as error:
            self._error = self._error or error
        self._depth -= 1
        if self._depth == 0:
            self._settle()

    def save_unseen(self, why: str) -> None:
        """For when the process is about to end, and nothing more can be drawn."""
        if not self._window.closed:
            _say(why)
            self._save(pictured=False)
        self._finish_writing()

    def _note_signal(self, number: int, frame: object) -> None:
        self._signal = self._signal or number

    def _settle(self) -> None:
        if self._settled or not (self._error or self._signal):
            return
        self._settled = True
        saved = self._save(pictured=not self._error)
        if not (saved or self._error or self._asked) and self._signal == signal.SIGINT:
            self._settled, self._asked, self._signal = False, True, None
            self._window.dispatch_event("on_close")  # someone is there to choose whether to stay
            return
        with suppress(Exception):  # the first error is the one to tell
            self._window.close()
        arcade.exit()

    def _save(self, pictured: bool) -> bool:
        if (saver := self.saver) is None:
            return True
        try:
            news, saved = f"Your game is saved as {saver.rescue(pictured)}", True
        except Exception as error:
            news, saved = f"Your game could not be saved. {error}", False
        _say(news)
        if self._error and not isinstance(self._error, VidyaError):
            self._error.add_note(news)  # so that it also ends the traceback
        return saved


@contextmanager
def _handling_signals(handler: Callable[[int, object], None]) -> Iterator[None]:
    known = {name: getattr(signal, name) for name in SIGNALS if hasattr(signal, name)}
    if "SIGHUP" in known and signal.getsignal(known["SIGHUP"]) == signal.SIG_IGN:  # under nohup
        del known["SIGHUP"]
    before = {each: signal.signal(each, handler) for each in known.values()}
    try:
        yield
    finally:
        for each, earlier in before.items():
            signal.signal(each, earlier)


def _say(news: str) -> None:
    with suppress(OSError):  # the terminal may have gone
        print(f"vidya: {news}", file=sys.stderr, flush=True)
