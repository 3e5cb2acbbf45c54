"""Worker processes that never outlive their sweep."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import Connection
from typing import Any


@contextmanager
def workers(jobs: int) -> Iterator[Callable[..., Iterator[Any]]]:
    """Yields a `map` that runs on this many processes. One job runs in this process."""
    if jobs == 1:
        yield map
        return
    context = multiprocessing.get_context("spawn")
    leash, held_end = context.Pipe(duplex=False)
    # Leaving the block, like dying, closes the held end.
    with ProcessPoolExecutor(jobs, context, _stay_on_leash, (leash,)) as pool, held_end:
        # Not `pool.map`: it cancels what is left, which trips up the pool when its workers exit.
        def map_(function: Callable[..., Any], *columns: Iterable[Any]) -> Iterator[Any]:
            futures = [pool.submit(function, *row) for row in zip(*columns, strict=True)]
            return (future.result() for future in futures)

        yield map_


def _stay_on_leash(leash: Connection) -> None:
    def exit_when_dropped() -> None:
        leash.poll(None)
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent
    threading.Thread(target=exit_when_dropped, daemon=True).start()
