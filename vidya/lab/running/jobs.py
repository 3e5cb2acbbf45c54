"""How many workers a sweep has, and starting them while the command is still loading.

It imports little, or there would be no head start.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module

from loky import cpu_count

from vidya.errors import VidyaError, as_whole, brief
from vidya.lab.running.worker import Worker

_early: list[Worker] = []


def checked_jobs(jobs: float | None) -> int:
    """Jobs beyond the cores would only spoil the timings, so there are no more, or else two."""
    cores, asked = int(cpu_count()), -1 if jobs is None else as_whole(jobs)
    if not asked:
        raise VidyaError(
            "jobs must be a whole number of processes, or -1 for one a core, -2 for all cores but"
            f" one, and so on, not {brief(jobs)}."
        )
    return min(asked, max(2, cores)) if asked > 0 else max(1, cores + 1 + asked)


@contextmanager
def head_start(jobs: int) -> Iterator[None]:
    """Workers import the engine meanwhile. They run none of it, so none compiles it."""
    try:
        for _ in range(jobs if jobs > 1 else 0):
            _early.append(worker := Worker(_import_engine))
            with suppress(OSError):  # its first run will try again, and report it
                worker.start()
        yield
    finally:
        while _early:
            _early.pop().close()


def new_worker() -> Worker:
    return _early.pop() if _early else Worker(_import_engine)


def _import_engine() -> None:
    """What is imported stays for good, so the garbage collector need never look at it."""
    gc.disable()
    import_module("vidya.lab.running.task")
    gc.freeze()
    gc.enable()
