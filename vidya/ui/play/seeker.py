"""Finding the moment that the player asks for, without ever holding up a frame."""

import time
from functools import partial

from vidya.game.history.replay import Replay
from vidya.game.history.timeline import Timeline
from vidya.ui.play.errand import Errand

PATIENCE = 0.15  # seconds for which a search goes on after another tick is asked for


class Seeker:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self.wanted: int | None = None  # the tick, until it is found
        self._check: Errand[int] | None = None
        self._search: Errand[Replay] | None = None
        self._sought, self._since = 0, 0.0

    @property
    def share(self) -> float:
        errand = self._search or self._check
        return errand.share if errand else 0.0

    @property
    def is_slow(self) -> bool:
        return self.wanted is not None and time.monotonic() - self._since > PATIENCE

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
        """The past of a loaded game is checked first, once."""
        timeline = self._timeline
        if timeline.needs_checking_for(tick):
            if self._check is None:
                self._check, self._since = Errand(timeline.first_tick), time.monotonic()
            elif self._check.done:
                _ = self._check.result  # raises if it failed
            return
        self.wanted = self._sought = max(tick, timeline.album.snapshots[0].tick)
        self._search = Errand(partial(timeline.replay_from, self._sought))
        self._since = time.monotonic()

    def call_off(self) -> None:
        for errand in (self._check, self._search):
            if errand:
                errand.call_off()
