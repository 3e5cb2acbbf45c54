"""Searching a game's past in the background: for a moment, and for what the Deva changed."""

import time
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import partial

from vidya.analysis.history.lessons import Lesson, lessons_of
from vidya.analysis.history.replay import Progress, Replay
from vidya.analysis.history.reruns import Rerun, reruns_of
from vidya.analysis.history.seasons import SeasonStory, stories_of
from vidya.analysis.history.timeline import Timeline
from vidya.errors import VidyaError
from vidya.game.game import Game
from vidya.ui.background import BackgroundTask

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


class TickSearch:
    """The past of a loaded game is checked once, from the moment that this is made."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self.wanted: int | None = None  # the tick, until it is found
        self._check = BackgroundTask(timeline.first_tick)
        self._search: BackgroundTask[Replay] | None = None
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
            search.cancel()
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
        self._search = BackgroundTask(partial(timeline.replay_from, self._sought))
        self._since = time.monotonic()

    def cancel(self) -> None:
        self._check.cancel()
        if self._search:
            self._search.cancel()


class Hindsight:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self.reruns: list[Rerun] = []  # it grows as they end
        self.stories: list[SeasonStory] | None = None
        self.lessons: list[Lesson] | None = None
        self.lessons_since = 0  # the tick from which they could be traced
        self._task = BackgroundTask(self._work)

    @property
    def done(self) -> bool:
        return self._task.done

    @property
    def fault(self) -> str:
        """Why the work could not be done, if so."""
        try:
            self._task.raise_if_failed()
        except VidyaError as error:
            return str(error)
        except CancelledError:
            return "This was broken off. Open the epilogue again from the menu."
        return ""

    def cancel(self) -> None:
        self._task.cancel()

    def _work(self, progress: Progress) -> None:
        timeline = self._timeline
        self.stories = stories_of(timeline, progress)
        for rerun in reruns_of(timeline.game, progress=progress):
            self.reruns.append(rerun)
        self.lessons_since = timeline.first_tick(progress)
        self.lessons = lessons_of(timeline, progress)
