"""Finding the moment that the player asks for, without ever holding up a frame."""

import time
from contextlib import suppress
from functools import partial

from vidya.analysis.history.replay import Replay
from vidya.analysis.history.timeline import Timeline
from vidya.game.game import Game
from vidya.ui.play.errand import Errand

PATIENCE = 0.15  # seconds for which a search goes on after another tick is asked for
BRIEFLY = 1.0  # seconds


def opened_timeline(game: Game) -> Timeline:
    """A finished game is loaded only to be looked back on, so its past is checked now if quick."""
    timeline, deadline = Timeline(game), time.monotonic() + BRIEFLY

    def watch_clock(share: float) -> None:
        if time.monotonic() > deadline:
            raise TimeoutError

    if game.over:
        with suppress(TimeoutError):
            timeline.first_tick(watch_clock)
    return timeline


class Seeker:
    """The past of a loaded game is checked once, from the moment that this is made."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self.wanted: int | None = None  # the tick, until it is found
        self._check = Errand(timeline.first_tick)
        self._search: Errand[Replay] | None = None
        self._sought, self._since = 0, time.monotonic()

    @property
    def share(self) -> float:
        return (self._search or self._check).share

    @property
    def is_slow(self) -> bool:
        busy = self._search or not self._check.done
        return bool(self.wanted is not None and busy and time.monotonic() - self._since > PATIENCE)

    def poll(self) -> Replay | None:
        """A tick asked for, as soon as there is one. Call this in each frame."""
        found, search = None, self._search
        if search and search.done:
            found, self._search = search.result, None
            self.wanted = None if self.wanted == self._sought else self.wanted
        elif search and self.wanted != self._sought and time.monotonic() - self._since > PATIENCE:
            search.call_off()
            self._search = None
        if self.wanted is not None and self._search is None:
            self._begin(self.wanted)
        return found

    def _begin(self, tick: int) -> None:
        timeline = self._timeline
        if timeline.needs_checking_for(tick):
            self._check.raise_if_failed()
            return
        self.wanted = self._sought = max(tick, timeline.lost_ticks)
        self._search = Errand(partial(timeline.replay_from, self._sought))
        self._since = time.monotonic()

    def call_off(self) -> None:
        self._check.call_off()
        if self._search:
            self._search.call_off()
