"""Work done on another thread while the window stays live."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from typing import Generic, TypeVar

Result = TypeVar("Result")
Job = Callable[[Callable[[float], None]], Result]  # is given a way to report the share done


class BackgroundTask(Generic[Result]):
    """The job must report its progress often, since that is where it can be cancelled."""

    def __init__(self, job: Job[Result]) -> None:
        self.share = 0.0
        self._cancelled = False
        self.outcome: Future[Result] = Future()
        threading.Thread(target=self._run, args=(job,), daemon=True).start()

    def _run(self, job: Job[Result]) -> None:
        try:
            self.outcome.set_result(job(self._report))
        except BaseException as error:  # or whoever waits would wait for ever
            self.outcome.set_exception(error)

    def _report(self, share: float) -> None:
        self.share = share
        if self._cancelled:
            raise CancelledError

    def cancel(self) -> None:
        self._cancelled = True

    def raise_if_failed(self) -> None:
        if self.done:
            self.outcome.result()

    @property
    def done(self) -> bool:
        return self.outcome.done()

    @property
    def result(self) -> Result:
        return self.outcome.result()
