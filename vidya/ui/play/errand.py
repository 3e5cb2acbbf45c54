"""Work done on another thread while the window stays live."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from typing import Generic, TypeVar

from vidya.game.history.replay import Progress

Result = TypeVar("Result")


class Errand(Generic[Result]):
    """The job must report its progress often, since that is where it can be called off."""

    def __init__(self, job: Callable[[Progress], Result]) -> None:
        self.share = 0.0
        self._called_off = False
        self._outcome: Future[Result] = Future()
        threading.Thread(target=self._run, args=(job,), daemon=True).start()

    def _run(self, job: Callable[[Progress], Result]) -> None:
        try:
            self._outcome.set_result(job(self._report))
        except Exception as error:
            self._outcome.set_exception(error)

    def _report(self, share: float) -> None:
        self.share = share
        if self._called_off:
            raise CancelledError

    def call_off(self) -> None:
        self._called_off = True

    @property
    def done(self) -> bool:
        return self._outcome.done()

    @property
    def result(self) -> Result:
        return self._outcome.result()
