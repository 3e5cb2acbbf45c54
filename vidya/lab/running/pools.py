"""Places to run on this machine: the calling process, or workers."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from vidya.lab.running.jobs import new_worker
from vidya.lab.running.task import Outcomes, Runs, attempt, attempt_in

TASKS_A_WORKER = 2  # so that the next is there when one ends
TASK_SECONDS = 0.5


class Pool(NamedTuple):
    submit: Callable[[Runs], Future[Outcomes]]
    room: Callable[[], int]  # how many tasks to keep in flight now
    task_seconds: float = 0  # short runs are batched up to this, which hides the cost of a task
    holdup: Callable[[], str] = lambda: ""  # why nothing can run now, if so


def this_process() -> Pool:
    def submit(runs: Runs) -> Future[Outcomes]:
        future: Future[Outcomes] = Future()
        future.set_result([attempt(cell, seed) for cell, seed in runs])
        return future

    return Pool(submit, lambda: 1)


@contextmanager
def local_pool(jobs: int, timeout: float | None) -> Iterator[Pool]:
    """A thread minds each worker, so one that dies or sticks costs only its own run."""
    idle = [new_worker() for _ in range(jobs)]

    def run(runs: Runs) -> Outcomes:
        worker = idle.pop()
        try:
            return [attempt_in(worker, cell, seed, timeout) for cell, seed in runs]
        finally:
            idle.append(worker)

    with ThreadPoolExecutor(jobs) as threads, ExitStack() as closing:
        for worker in idle:
            closing.callback(worker.close)
        yield Pool(
            lambda runs: threads.submit(run, runs), lambda: TASKS_A_WORKER * jobs, TASK_SECONDS
        )
