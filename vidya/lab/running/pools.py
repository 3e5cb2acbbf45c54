"""Three places to run, each behind `concurrent.futures.Executor`."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from loky import ProcessPoolExecutor

from vidya.errors import VidyaError

TASKS_A_WORKER = 2  # so that the next is there when one ends
CONNECT_SECONDS = 10


class Pool(NamedTuple):
    executor: Executor
    room: Callable[[], int]  # how many tasks to keep in flight now
    task_seconds: float  # short runs are batched up to this, which hides the cost of a task


class _Here(Executor):
    def submit(self, function: Callable[..., Any], /, *args: Any, **keywords: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(function(*args, **keywords))
        return future


@contextmanager
def local_pool(jobs: int) -> Iterator[Pool]:
    """One job runs in this process. More run in workers that never outlive it.

    Unlike the standard library's, loky's workers do not run the main script again.
    """
    if jobs == 1:
        yield Pool(_Here(), lambda: 1, 0)
        return
    leash, held_end = Pipe(duplex=False)
    executor = ProcessPoolExecutor(jobs, initializer=_stay_on_leash, initargs=(leash,))
    with leash, held_end:
        try:
            yield Pool(executor, lambda: TASKS_A_WORKER * jobs, 0.25)
        finally:
            executor.shutdown(kill_workers=True)


def _stay_on_leash(leash: Connection) -> None:
    def exit_when_dropped() -> None:
        leash.poll(None)
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent
    threading.Thread(target=exit_when_dropped, daemon=True).start()


@contextmanager
def cluster_pool(address: str, tell: Callable[[str], None]) -> Iterator[Pool]:
    """The workers of a Dask scheduler, which may come and go."""
    with _connected(address) as client:

        def room() -> int:
            if client.status != "running":
                raise ConnectionError
            return TASKS_A_WORKER * max(1, int(sum(client.nthreads().values())))

        try:
            if not client.nthreads():
                tell(f"Waiting for workers. Start each with: dask worker {address} --nthreads 1")
            yield Pool(client.get_executor(pure=False), room, 0.5)
        except OSError:
            raise VidyaError(
                f"Lost the scheduler at {address}. The same command resumes."
            ) from None


def check_address(address: str) -> None:
    try:
        from distributed.comm import get_address_host_port
    except ImportError:
        raise VidyaError(
            'A scheduler needs the `cluster` extra. In the clone, run: pip install ".[cluster]"'
        ) from None
    try:
        host, port = get_address_host_port(address)
    except (TypeError, ValueError):
        host, port = "", 0
    if not host or not 0 < port < 2**16:
        raise VidyaError(f"A scheduler's address is like tcp://127.0.0.1:8786, not {address!r}.")


def _connected(address: str) -> Any:
    from distributed import Client

    try:
        return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, TypeError, RuntimeError) as error:
        raise VidyaError(f"Cannot reach a Dask scheduler at {address}: {error}") from None
