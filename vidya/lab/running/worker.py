"""A process that makes calls for this one, can be killed when stuck, and never outlives it.

It imports little, so that a new process is soon deaf to Ctrl-C.
"""

import ctypes
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import Pipe, current_process
from multiprocessing.connection import Connection
from typing import Any, TypeVar, cast

import cloudpickle
from loky.backend.process import LokyProcess
from loky.backend.utils import kill_process_tree

SECONDS_BETWEEN_LOOKS = 0.25
_KILL = 9  # SIGKILL, which Windows does not name
_SET_PARENT_DEATH_SIGNAL = 1  # of Linux's prctl

Result = TypeVar("Result")

_starting = threading.Lock()
_TIMING_STARTS, _TIMING_ENDS = b"(", b")"  # a worker's other messages are pickled answers
_to_parent: Connection  # in a worker


class WorkerDiedError(Exception):
    """The message tells how."""


class WorkerStuckError(Exception):
    """A timed call took too long, and the worker was killed."""


@contextmanager
def timed() -> Iterator[None]:
    """In a worker, marks the part of its work that has a time limit."""
    _to_parent.send_bytes(_TIMING_STARTS)
    try:
        yield
    finally:
        _to_parent.send_bytes(_TIMING_ENDS)


class Worker:
    """For one caller at a time. The process starts when needed, and again after it has ended."""

    def __init__(self, set_up: Callable[[], None] = lambda: None) -> None:
        self._set_up = set_up  # what each new process does first
        self._process: Any = None
        self._pipes, self._changing, self._closed = ExitStack(), threading.Lock(), False

    def call(self, function: Callable[[], Result], timeout: float | None) -> Result:
        process = self.start()
        try:
            self._line.send_bytes(cloudpickle.dumps(function))
            message = self._next_message(process, None)
            while message in (_TIMING_STARTS, _TIMING_ENDS):
                message = self._next_message(
                    process, timeout if message == _TIMING_STARTS else None
                )
            return cast(Result, pickle.loads(message))
        except (EOFError, OSError):
            process.join(SECONDS_BETWEEN_LOOKS)
            self.rest()
            raise WorkerDiedError(_ending(process.exitcode)) from None

    def rest(self) -> None:
        """End the process, and any that it has started."""
        self._kill()
        self._pipes.close()

    def close(self) -> None:
        """For good. Another thread may do this, and a call in progress then fails."""
        self._closed = True
        self._kill()

    def _kill(self) -> None:
        with self._changing:
            if self._process and self._process.is_alive():
                kill_process_tree(self._process)
            self._process = None

    def start(self) -> Any:
        """The process, which is started unless it is running."""
        with self._changing:
            if self._closed:
                raise WorkerDiedError("it was closed")
            if not (self._process and self._process.is_alive()):
                self._pipes.close()
                self._process = self._new_process()
            return self._process

    def _new_process(self) -> Any:
        """Unlike the standard library's, loky's processes do not run the main script again."""
        (self._line, their_line), (leash, held_end) = Pipe(), Pipe(duplex=False)
        self._pipes.enter_context(self._line)
        self._pipes.enter_context(held_end)
        process = LokyProcess(target=_serve, args=(their_line, leash, self._set_up), daemon=True)
        with their_line, leash, _starting, _not_a_daemon():
            process.start()
        return process

    def _next_message(self, process: Any, timeout: float | None) -> bytes:
        """It counts looks and reads no clock, so a machine's sleep is not held against a call."""
        waited = 0.0
        while not self._line.poll(SECONDS_BETWEEN_LOOKS):
            if not process.is_alive():  # a child of its own may hold the line open
                raise EOFError
            waited += SECONDS_BETWEEN_LOOKS
            if timeout is not None and waited >= timeout:
                self.rest()
                raise WorkerStuckError
        return self._line.recv_bytes()


def _ending(code: int | None) -> str:
    if code is None or code >= 0:
        return f"exit status {code}"
    return "killed, as when memory runs out" if -code == _KILL else str(signal.strsignal(-code))


@contextmanager
def _not_a_daemon() -> Iterator[None]:
    """Python denies a daemon, such as Dask's worker, children that it might orphan. Ours end."""
    process = current_process()
    was, process.daemon = process.daemon, False
    try:
        yield
    finally:
        process.daemon = was


def _serve(line: Connection, leash: Connection, set_up: Callable[[], None]) -> None:
    global _to_parent
    _to_parent = line
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent
    _end_with_parent(leash)
    set_up()
    with _not_a_daemon(), suppress(EOFError, ConnectionError):
        while True:
            result = line.recv()()
            print(end="", flush=True)  # what it printed, which a kill would lose
            line.send(result)


def _end_with_parent(leash: Connection) -> None:
    def exit_when_dropped() -> None:
        with suppress(OSError):
            leash.poll(None)
        os._exit(0)

    threading.Thread(target=exit_when_dropped, daemon=True).start()
    if sys.platform == "linux":  # this works even while a call keeps other threads from running
        ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, _KILL)
