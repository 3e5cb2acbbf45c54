"""Handing runs to a pool: in batches, with every cell advancing together, and again on failure."""

from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import AbstractContextManager, suppress
from typing import NamedTuple

from vidya.errors import VidyaError
from vidya.lab.design.experiment import Cell
from vidya.lab.design.identity import software
from vidya.lab.running.pools import Pool
from vidya.lab.running.task import Failed, Finished, run_batch

ATTEMPTS = 3
SECONDS_BETWEEN_LOOKS = 1.0  # at how many workers there are

Outcomes = list[Finished | Failed]


class Batch(NamedTuple):
    cell: Cell
    seeds: list[int]
    alone: bool = False  # nothing else may be in flight, so a dead worker is its own doing


class Backlog:
    """The runs that wait. Cells take turns, so that a slow spell of the machine hits all alike."""

    def __init__(self, missing: Iterable[tuple[Cell, list[int]]]) -> None:
        self._fresh = deque((cell, deque(seeds)) for cell, seeds in missing if seeds)
        self._again: deque[Batch] = deque()
        self._failures: Counter[tuple[str, int]] = Counter()
        self._seconds: dict[str, float] = {}  # of each cell's slowest run in its latest batch

    def __bool__(self) -> bool:
        return bool(self._fresh or self._again)

    @property
    def next_runs_alone(self) -> bool:
        return bool(self._again) and self._again[0].alone

    def take(self, task_seconds: float) -> Batch:
        if self._again:
            return self._again.popleft()
        cell, seeds = self._fresh.popleft()
        size = max(1, int(task_seconds / self._seconds.get(cell.name, float("inf"))))
        batch = Batch(cell, [seeds.popleft() for _ in range(min(size, len(seeds)))])
        if seeds:
            self._fresh.append((cell, seeds))
        return batch

    def put_back(self, batch: Batch) -> None:
        self._again.appendleft(batch)

    def settle(self, batch: Batch, future: Future[Outcomes]) -> Outcomes:
        """The runs that are over for good. The others go back in, one to a batch."""
        if future.cancelled():
            raise VidyaError("The scheduler dropped a run, or is gone. The same command resumes.")
        if isinstance(error := future.exception(), VidyaError):
            raise error
        if error is None:
            outcomes = future.result()
        else:
            reason = f"Its worker died or could not take it ({type(error).__name__})."
            outcomes = [Failed(batch.cell.name, seed, reason) for seed in batch.seeds]
        if seconds := [each.seconds for each in outcomes if isinstance(each, Finished)]:
            self._seconds[batch.cell.name] = max(*seconds, 1e-3)
        return [each for each in outcomes if not self._retries(batch, each, error is not None)]

    def _retries(self, batch: Batch, outcome: Finished | Failed, crashed: bool) -> bool:
        if isinstance(outcome, Finished):
            return False
        self._failures[outcome.cell, outcome.seed] += 1
        left = ATTEMPTS - self._failures[outcome.cell, outcome.seed]
        if left:
            self._again.append(Batch(batch.cell, [outcome.seed], alone=crashed and left == 1))
        return left > 0


def dispatch(
    backlog: Backlog, open_pool: Callable[[], AbstractContextManager[Pool]]
) -> Generator[Outcomes, None, None]:
    """Yields runs as they end. A pool that a dead worker has broken is replaced."""
    while backlog:
        flying: dict[Future[Outcomes], Batch] = {}
        with open_pool() as pool:
            with suppress(BrokenExecutor):
                while backlog or flying:
                    _fill(pool, backlog, flying)
                    for future in wait(flying, SECONDS_BETWEEN_LOOKS, FIRST_COMPLETED).done:
                        yield backlog.settle(flying.pop(future), future)
            for future in wait(flying).done:
                yield backlog.settle(flying[future], future)


def _fill(pool: Pool, backlog: Backlog, flying: dict[Future[Outcomes], Batch]) -> None:
    room = pool.room()
    while backlog and len(flying) < room:
        if flying and (backlog.next_runs_alone or next(iter(flying.values())).alone):
            return
        batch = backlog.take(pool.task_seconds)
        try:
            flying[pool.executor.submit(run_batch, batch.cell, batch.seeds, software())] = batch
        except BrokenExecutor:
            backlog.put_back(batch)
            raise
