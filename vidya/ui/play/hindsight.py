"""What the Deva changed in a finished game, worked out in the background."""

from concurrent.futures import CancelledError

from vidya.analysis.history.lessons import Lesson, lessons_of
from vidya.analysis.history.replay import Progress
from vidya.analysis.history.reruns import Rerun, reruns_of
from vidya.analysis.history.timeline import Timeline
from vidya.errors import VidyaError
from vidya.ui.play.errand import Errand


class Hindsight:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self.reruns: list[Rerun] = []  # it grows as they end
        self.lessons: list[Lesson] | None = None
        self.lessons_since = 0  # the tick from which they could be traced
        self._errand = Errand(self._work)

    @property
    def fault(self) -> str:
        """Why the work could not be done, if so."""
        try:
            self._errand.raise_if_failed()
        except VidyaError as error:
            return str(error)
        except CancelledError:
            return "This was broken off. Open the epilogue again from the menu."
        return ""

    def call_off(self) -> None:
        self._errand.call_off()

    def _work(self, progress: Progress) -> None:
        timeline = self._timeline
        for rerun in reruns_of(timeline.game, progress=progress):
            self.reruns.append(rerun)
        self.lessons_since = timeline.first_tick(progress)
        self.lessons = lessons_of(timeline, progress)
