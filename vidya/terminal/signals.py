"""Ending a command in good order on Ctrl-C, a request to terminate, or a closed terminal."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]
SIGNALLED = 128  # a shell's status for a signal is this plus its number


class Stop:
    """Each of the signals raises KeyboardInterrupt, as Ctrl-C does, until `hold` is called."""

    def __init__(self) -> None:
        self.signal: int | None = None  # the first that came
        self.message = "Stopped. Nothing was written."
        self._held = self._stepping = False

    def hear(self, number: int, _frame: object) -> None:
        self.signal = self.signal or number
        if self._stepping or not self._held:
            self._stepping = False
            raise KeyboardInterrupt

    def hold(self) -> None:
        """From here on a signal waits, unless it comes during an `interruptible` step."""
        self._held = True
        if self.signal:  # a callback from compiled code swallowed its exception
            raise KeyboardInterrupt

    def interruptible(self, step: Callable[[int], None]) -> Callable[[int], None]:
        def guarded(ticks: int) -> None:
            try:
                self._stepping = True
                if self.signal:
                    raise KeyboardInterrupt
                step(ticks)
            finally:
                self._stepping = False

        return guarded


@contextmanager
def stopping_on_signals() -> Iterator[Stop]:
    """If a signal comes, the command ends with the stop's message and that signal's status."""
    stop = Stop()
    heeded = (each for each in STOP_SIGNALS if signal.getsignal(each) != signal.SIG_IGN)  # nohup
    before = {each: signal.signal(each, stop.hear) for each in heeded}
    try:
        yield stop
    except KeyboardInterrupt:
        stop.signal = stop.signal or signal.SIGINT
    except (OSError, SystemExit):  # the terminal or the pipe may have gone with the signal
        if not stop.signal:
            raise
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)
    if stop.signal:
        with suppress(OSError):
            print(stop.message, file=sys.stderr)
        sys.exit(SIGNALLED + stop.signal)
