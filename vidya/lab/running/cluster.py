"""Running on the workers of a Dask scheduler, which may come and go."""

import pickle
import platform
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, cast

import cloudpickle

from vidya.errors import VidyaError, brief
from vidya.lab.design.identity import Identity, changes, software
from vidya.lab.running.pools import TASK_SECONDS, TASKS_A_WORKER, Pool
from vidya.lab.running.task import Outcomes, Runs, attempt, attempt_in
from vidya.lab.running.worker import Worker

CONNECT_SECONDS = 10
ANSWER_SECONDS = 60  # for a scheduler or a worker to answer a question
IDLE_SECONDS = 5  # after which a Dask worker lets go of the process that ran its Devas

_of_this_thread = threading.local()


def check_address(address: Any) -> None:
    try:
        from distributed.comm import get_address_host_port
    except ImportError:
        raise VidyaError(
            'A scheduler needs the `cluster` extra. In the clone, run: pip install ".[cluster]"'
        ) from None
    host, port = "", 0
    if isinstance(address, str):
        with suppress(TypeError, ValueError):
            host, port = get_address_host_port(address)
    if not host or not 0 < port < 2**16:
        raise VidyaError(
            f"A scheduler's address is like tcp://127.0.0.1:8786, not {brief(address)}."
        )


@contextmanager
def cluster_pool(address: str, timeout: float | None) -> Iterator[Pool]:
    from distributed import Client

    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as error:  # another Dask, or another program, may answer anything
        raise VidyaError(f"Cannot reach a Dask scheduler at {address}: {error}") from None
    try:
        cluster = _Cluster(client, address, timeout)
        yield Pool(cluster.submit, cluster.room, TASK_SECONDS, cluster.holdup)
    finally:
        with suppress(OSError):
            client.close(timeout=CONNECT_SECONDS)


class _Cluster:
    """The scheduler, and each worker as it joins, must have this Python and this software."""

    def __init__(self, client: Any, address: str, timeout: float | None) -> None:
        self._client, self._address, self._timeout = client, address, timeout
        self._executor = client.get_executor(pure=False)
        self._checked: set[str] = set()
        self._threads: dict[str, int] = {}  # of each worker, at the latest look
        with self._in_touch():
            _check(f"The scheduler at {address}", client.run_on_scheduler)
        self.holdup()

    def submit(self, runs: Runs) -> Future[Outcomes]:
        task = cloudpickle.dumps(_Sealed(partial(run_batch, runs, software(), self._timeout)))
        with self._in_touch():
            return cast(Future[Outcomes], self._executor.submit(pickle.loads, task))

    def room(self) -> int:
        """With no worker, some tasks still wait, which tells an adaptive cluster to grow."""
        return TASKS_A_WORKER * max(1, sum(self._threads.values()))

    def holdup(self) -> str:
        with self._in_touch():
            self._threads = self._client.nthreads(callback_timeout=ANSWER_SECONDS)
        for worker in sorted(self._threads.keys() - self._checked):
            with suppress(OSError, KeyError):  # it has just left
                _check(f"The worker at {worker}", partial(self._run_on, worker))
            self._checked.add(worker)
        if self._threads:
            return ""
        return (
            f"No worker {'is left' if self._checked else 'is there yet'}. Waiting for workers."
            f" Start each with: dask worker {self._address} --nthreads 1"
        )

    def _run_on(self, worker: str, function: Callable[[], Any], **options: Any) -> Any:
        return self._client.run(function, workers=[worker], **options)[worker]

    @contextmanager
    def _in_touch(self) -> Iterator[None]:
        try:
            if self._client.status != "running":
                raise ConnectionError
            yield
        except Exception as error:  # what a closed client raises depends on Dask's version
            if self._client.status == "running" and not isinstance(error, OSError | CancelledError):
                raise
            raise VidyaError(
                f"Lost the scheduler at {self._address}. The same command resumes."
            ) from None


def _check(who: str, run_there: Callable[..., Any]) -> None:
    """Both questions travel by name, so they suit any Python."""
    there = {}
    try:
        version = run_there(platform.python_version, callback_timeout=ANSWER_SECONDS)
        there["Python"] = _series(version)
        there |= run_there(software, callback_timeout=ANSWER_SECONDS)
    except (OSError, KeyError, CancelledError):
        raise
    except Exception as error:  # whatever keeps it from importing Vidya
        there["Vidya"] = f"cannot be loaded ({error})"
    here = {"Python": _series(platform.python_version()), **software()}
    _refuse_any(who, changes(there, {key: here[key] for key in there if key in here}))


def _series(version: str) -> str:
    return version.rpartition(".")[0]


def _refuse_any(who: str, differences: str) -> None:
    if differences:
        raise VidyaError(f"{who} has other software. Install the same there:{differences}")


class _Sealed:
    """A call that unpickling makes. As bytes, it fails on a worker without Vidya like any task.

    Dask would unpack a plain task on arrival, and that worker would die before it was checked.
    """

    def __init__(self, call: Callable[[], Outcomes]) -> None:
        self._call = call

    def __reduce__(self) -> tuple[Callable[[], Outcomes], tuple[()]]:
        return self._call, ()


def run_batch(runs: Runs, expected: Identity, timeout: float | None) -> Outcomes:
    """On a Dask worker. A Python Deva plays in a process apart, so that it cannot take it down."""
    _refuse_any("A worker", changes(software(), expected))
    if not any(cell.deva for cell, _ in runs):
        return [attempt(cell, seed) for cell, seed in runs]
    with _own_worker() as worker:
        return [attempt_in(worker, cell, seed, timeout) for cell, seed in runs]


@contextmanager
def _own_worker() -> Iterator[Worker]:
    own = _of_this_thread
    if hasattr(own, "timer"):
        own.timer.cancel()
        own.timer.join()
    else:
        own.worker = Worker()
    try:
        yield own.worker
    finally:
        own.timer = threading.Timer(IDLE_SECONDS, own.worker.rest)
        own.timer.daemon = True
        own.timer.start()
