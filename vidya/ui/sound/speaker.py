"""Playing cues. The audio driver has its own thread, where it can fail and cost only sound."""

import atexit
import queue
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from pyglet import media
from pyglet.media import drivers

from vidya.errors import VidyaError
from vidya.scenario.builtin import SOUND_FOLDER, SOUNDS
from vidya.ui.sound.cues import CueLimiter, rank_of
from vidya.ui.tracebacks import raised_in

if TYPE_CHECKING:
    from vidya.game.views.jivas import EventView

USUAL_VOLUME = 0.7
MOST_WAITING = 4  # sounds; any more are dropped
LATENCY = 1.0  # seconds by which a sound may end late
PARTING_SECONDS = 1.0  # that quitting waits for the driver


class Speaker:
    """The window makes it before the engine is imported."""

    def __init__(self) -> None:
        self.volume = USUAL_VOLUME  # from 0 to 1
        self.muted = False
        self._limiter, self._output = CueLimiter(), output()

    def play(self, cue: str) -> None:
        """A `Cue`, or the stem of any other WAV file of the game."""
        if cue not in SOUNDS:
            raise VidyaError(f"There is no sound named '{cue}'. Choose from {', '.join(SOUNDS)}.")
        if not self.muted and self.volume > 0 and self._limiter.admit(cue, time.monotonic()):
            self._output.play(cue, self.volume**2)  # squared, so that equal steps sound equal

    def announce(self, events: Iterable["EventView"]) -> None:
        """Play the cues of these events, the most important first."""
        from vidya.ui.sound.events import cue_for

        for cue in sorted({cue for event in events if (cue := cue_for(event))}, key=rank_of):
            self.play(cue)


def is_audio_fault(error: BaseException) -> bool:
    return raised_in(error, "pyglet.media")


class _Player(media.Player):
    """pyglet's own calls the driver from whichever thread sees it end."""

    def on_eos(self) -> None:
        pass

    def __del__(self) -> None:
        pass


class _Request(NamedTuple):
    cue: str
    volume: float


class AudioOutput:
    def __init__(self) -> None:
        self._requests: queue.Queue[_Request | None] = queue.Queue(MOST_WAITING)
        self._endings: dict[_Player, float] = {}  # when each will have finished
        self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
        self._thread.start()
        self._report_others, threading.excepthook = threading.excepthook, self._on_thread_error
        atexit.unregister(drivers._delete_audio_driver)
        atexit.register(self._close)

    def play(self, cue: str, volume: float) -> None:
        with suppress(queue.Full):
            self._requests.put_nowait(_Request(cue, volume))

    def _close(self) -> None:
        with suppress(queue.Full):
            self._requests.put(None, timeout=PARTING_SECONDS)
            self._thread.join(PARTING_SECONDS)

    def _on_thread_error(self, failure: threading.ExceptHookArgs) -> None:
        """The driver has a thread too, which dies with the sound server."""
        if not (failure.exc_value and is_audio_fault(failure.exc_value)):
            self._report_others(failure)

    def _serve(self) -> None:
        while request := self._next_request():
            with suppress(Exception):  # each driver has its own, and the next sound tries again
                self._start(request)
        self._free_players(float("inf"))
        with suppress(Exception):
            drivers._delete_audio_driver()  # type: ignore[no-untyped-call]

    def _next_request(self) -> _Request | None:
        while True:
            self._free_players(time.monotonic())
            with suppress(queue.Empty):
                return self._requests.get(timeout=LATENCY if self._endings else None)

    def _start(self, request: _Request) -> None:
        source, player = _source_of(request.cue), _Player()
        self._endings[player] = time.monotonic() + (source.duration or 0) + LATENCY
        player.volume = request.volume
        player.queue(source)
        player.play()

    def _free_players(self, now: float) -> None:
        for player in [player for player, ending in self._endings.items() if ending <= now]:
            del self._endings[player]
            with suppress(Exception):
                player.delete()


@cache
def output() -> AudioOutput:
    """A process has one driver."""
    return AudioOutput()


@cache
def _source_of(cue: str) -> media.Source:
    return media.load(str(SOUND_FOLDER / f"{cue}.wav"), streaming=False)
