"""The processes that compile, one for each core. They leave once they have been idle a while.

The answer is None where a worker fails or is not asked, and the caller then does the job itself.
They are plain subprocesses, since a pool cannot be started from a worker of Dask's.
"""

import gc
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from vidya.core.compiling.ingredients import Ingredients
from vidya.core.compiling.pieces import Call, Translation

MOST_WORKERS = 8  # each takes a second to start, and some 300 MB
IDLE_SECONDS = 4
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
_ingredients = Ingredients()


class _Job(NamedTuple):
    answer: Future[Any]
    function: Callable[..., Any]
    arguments: tuple[Any, ...]


def can_import(function: Callable[..., Any]) -> bool:
    return function.__module__.startswith("vidya.") and function.__qualname__.isidentifier()


def ask(shared: bool, function: Callable[..., Any], *arguments: Any) -> Future[Any]:
    answer = Future[Any]()
    if shared:
        _jobs(os.getpid()).put(_Job(answer, function, arguments))
    else:
        answer.set_result(None)
    return answer


@cache
def _jobs(_process: int) -> queue.SimpleQueue[_Job]:
    """A forked process has none of its parent's threads, so it starts its own."""
    from loky import cpu_count

    jobs = queue.SimpleQueue[_Job]()
    for _ in range(min(cpu_count(), MOST_WORKERS)):
        jobs.put(_Job(Future(), _prepare, ()))
        threading.Thread(target=_feed, args=(jobs,), daemon=True).start()
    return jobs


def _feed(jobs: queue.SimpleQueue[_Job]) -> None:
    command, pipe = [sys.executable, "-P", "-c", _START, *sys.path], subprocess.PIPE
    unseen = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    while job := jobs.get():
        with (
            suppress(Exception),  # it has been idle, or has died
            subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, creationflags=unseen
            ) as worker,
        ):
            assert worker.stdin and worker.stdout  # noqa: PT018
            while True:
                _send((job.function, job.arguments), worker.stdin)
                job.answer.set_result(pickle.load(worker.stdout))
                job = jobs.get(timeout=IDLE_SECONDS)
        if not job.answer.done():
            job.answer.set_result(None)


def _send(message: Any, pipe: Any) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def serve() -> None:
    """A worker's life. It ends when its input does, as that does when the parent dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()  # which would take a tenth of the time
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, OSError):
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            answer = None
            with suppress(Exception):
                answer = function(*arguments)
            _send(answer, answers)
    os._exit(0)  # there is nothing to keep, and much to free


def _prepare() -> None:
    """The first job of each, so that all start at once."""
    import_module("vidya.core.compiling.translating")


def translate(call: Call, digest: str) -> Translation | None:
    """Nothing if the caller's code is not what is on disk, as after a patch or an edit."""
    from vidya.core.compiling import translating

    module, _, name = call.name.rpartition(".")
    found = getattr(import_module(module), name)
    function = getattr(found, "py_func", found)
    if _ingredients.digest(function) != digest:
        return None
    return translating.translate(call, function, _ingredients)
