"""Handing runs to a pool: in batches, with every cell advancing together, and again on failure."""

import math
import time
from collections import Counter, deque
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import NamedTuple

from vidya.errors import VidyaError
from vidya.lab.design.experiment import SweepCell
from vidya.lab.running.pools import Pool
from vidya.lab.running.task import Failed, Finished, Outcomes, Runs, Stuck, run_name

ATTEMPTS = 3
SECONDS_BETWEEN_LOOKS = 1.0  # at how many workers there are
QUIET_SECONDS = 20.0  # with no run ending, before the sweep first says what it is waiting for


class Batch(NamedTuple):
    runs: Runs
    alone: bool = False  # nothing else may be in flight, so a dead worker is its own doing


class Backlog:
    """The runs that wait, seed by seed.

    So a slow spell of the machine hits all cells alike, and a worker that gets all of a seed's
    runs makes its world once.
    """

    def __init__(self, missing: Iterable[tuple[SweepCell, list[int]]]) -> None:
        runs = ((cell, seed) for cell, seeds in missing for seed in seeds)
        self._fresh = deque(sorted(runs, key=lambda run: run[1]))
        self._again: deque[Batch] = deque()
        self._failures: Counter[str] = Counter()
        self._seconds: dict[str, float] = {}  # of each cell's latest run

    def __bool__(self) -> bool:
        return bool(self._fresh or self._again)

    @property
    def next_runs_alone(self) -> bool:
        return bool(self._again) and self._again[0].alone

    def take(self, task_seconds: float) -> Batch:
        if self._again:
            return self._again.popleft()
        runs = [self._fresh.popleft()]
        seconds = self._expected_seconds(runs[0][0])
        while self._fresh:
            seconds += self._expected_seconds(self._fresh[0][0])
            if seconds > task_seconds:
                break
            runs.append(self._fresh.popleft())
        while self._fresh and runs[0][1] != runs[-1][1] == self._fresh[0][1]:  # end with a seed
            self._fresh.appendleft(runs.pop())
        return Batch(runs)

    def _expected_seconds(self, cell: SweepCell) -> float:
        """A Python Deva's run goes by itself: if stuck, it must not hold finished ones back."""
        return math.inf if cell.deva else self._seconds.get(cell.name, math.inf)

    def settle(self, batch: Batch, future: Future[Outcomes]) -> Outcomes:
        """The runs that are over for good. The others go back in, one to a batch."""
        if future.cancelled():
            raise VidyaError("The scheduler dropped a run, or is gone. The same command resumes.")
        if isinstance(error := future.exception(), VidyaError):
            raise error
        if error is None:
            outcomes = future.result()
        else:
            reason = f"Its worker died or could not take it ({type(error).__name__}: {error})."
            outcomes = [Failed(cell.name, seed, reason, cell.rotation) for cell, seed in batch.runs]
        for run in (each for each in outcomes if isinstance(each, Finished)):
            self._seconds[run.cell] = max(run.seconds, 1e-3)
        return [
            outcome
            for (cell, _), outcome in zip(batch.runs, outcomes, strict=True)
            if not self._retries(cell, outcome, error is not None)
        ]

    def _retries(self, cell: SweepCell, outcome: Finished | Failed, crashed: bool) -> bool:
        if isinstance(outcome, Finished | Stuck):
            return False
        name = run_name(outcome.cell, outcome.seed, outcome.rotation)
        self._failures[name] += 1
        left = ATTEMPTS - self._failures[name]
        if left:
            self._again.append(Batch([(cell, outcome.seed)], alone=crashed and left == 1))
        return left > 0


def dispatch(
    backlog: Backlog, pool: Pool, keep: Callable[[Outcomes], None], tell: Callable[[str], None]
) -> None:
    """Give `keep` the runs as they end, and none at each look between.

    If the sweep is stopped, `keep` gets every run that has finished, and may get one twice.
    """
    flying: dict[Future[Outcomes], Batch] = {}
    delays = _Delays(tell)
    try:
        while backlog or flying:
            _fill(pool, backlog, flying)
            done = wait(flying, SECONDS_BETWEEN_LOOKS, FIRST_COMPLETED).done
            delays.look(pool.holdup(), None if done else next(iter(flying.values())))
            keep([each for future in done for each in backlog.settle(flying[future], future)])
            for future in done:
                del flying[future]
    except BaseException:
        ended = (future for future in flying if future.done() and not future.cancelled())
        outcomes = [each for future in ended if not future.exception() for each in future.result()]
        keep([each for each in outcomes if isinstance(each, Finished)])
        raise


def _fill(pool: Pool, backlog: Backlog, flying: dict[Future[Outcomes], Batch]) -> None:
    room = pool.room()
    while backlog and len(flying) < room:
        if flying and (backlog.next_runs_alone or next(iter(flying.values())).alone):
            return
        batch = backlog.take(pool.task_seconds)
        flying[pool.submit(batch.runs)] = batch


class _Delays:
    """Says what the sweep is waiting for, and ever more seldom, since runs may just be long."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell, self._holdup = tell, ""
        self._since, self._patience = time.monotonic(), QUIET_SECONDS

    def look(self, holdup: str, oldest: Batch | None) -> None:
        """`oldest` is None if a run has just ended."""
        if holdup and holdup != self._holdup:
            self._tell(holdup)
        self._holdup = holdup
        if oldest is None:
            self._since = time.monotonic()
        elif time.monotonic() - self._since > self._patience:
            cell, seed = oldest.runs[0]
            name = run_name(cell.name, seed, cell.rotation)
            awaited = holdup or f"Still waiting for {name}."
            self._tell(f"No run has ended for {self._patience:g} s. {awaited}")
            self._patience *= 2
