"""Places to run on this machine: the calling process, or workers."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from vidya.lab.design.experiment import SweepCell
from vidya.lab.running.task import Outcomes, attempt, attempt_in
from vidya.lab.running.worker import Worker

TASKS_A_WORKER = 2  # so that the next is there when one ends


class Pool(NamedTuple):
    submit: Callable[[SweepCell, list[int]], Future[Outcomes]]
    room: Callable[[], int]  # how many tasks to keep in flight now
    task_seconds: float = 0  # short runs are batched up to this, which hides the cost of a task
    holdup: Callable[[], str] = lambda: ""  # why nothing can run now, if so


def this_process() -> Pool:
    def submit(cell: SweepCell, seeds: list[int]) -> Future[Outcomes]:
        future: Future[Outcomes] = Future()
        future.set_result([attempt(cell, seed) for seed in seeds])
        return future

    return Pool(submit, lambda: 1)


@contextmanager
def local_pool(jobs: int, timeout: float | None) -> Iterator[Pool]:
    """A thread minds each worker, so one that dies or sticks costs only its own run."""
    idle = [Worker() for _ in range(jobs)]

    def run(cell: SweepCell, seeds: list[int]) -> Outcomes:
        worker = idle.pop()
        try:
            return [attempt_in(worker, cell, seed, timeout) for seed in seeds]
        finally:
            idle.append(worker)

    with ThreadPoolExecutor(jobs) as threads, ExitStack() as closing:
        for worker in idle:
            closing.callback(worker.close)
        yield Pool(lambda *task: threads.submit(run, *task), lambda: TASKS_A_WORKER * jobs)
