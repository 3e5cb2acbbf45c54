"""One attempt at a run, here or in a worker, and what comes of it."""

import time
import traceback
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict

from vidya.analysis.python_deva import Deva, PlayerView
from vidya.lab.design.devas import PackedDeva
from vidya.lab.design.experiment import SweepCell
from vidya.lab.design.identity import PACKAGE
from vidya.lab.running.machine import this_machine
from vidya.lab.running.run import Curves, measure_run
from vidya.lab.running.worker import Worker, WorkerDiedError, WorkerStuckError, timed


class Finished(BaseModel):
    model_config = ConfigDict(ser_json_inf_nan="constants")

    cell: str
    seed: int
    rotation: int | None = None
    columns: dict[str, int | float | str]
    curves: Curves
    seconds: float
    machine: str


class Failed(NamedTuple):
    cell: str
    seed: int
    reason: str
    rotation: int | None = None


class Stuck(Failed):
    """Its Deva did not answer. Another try would only wait as long."""


Outcomes = list[Finished | Failed]
Runs = list[tuple[SweepCell, int]]  # each with its seed


class _TimedDeva(PackedDeva):
    def fresh(self) -> Deva:
        with timed():  # unpacking imports the Deva's module
            deva = super().fresh()

        def ask(view: PlayerView) -> Any:
            with timed():
                return deva(view)

        return ask


def attempt_in(
    worker: Worker, cell: SweepCell, seed: int, timeout: float | None
) -> Finished | Failed:
    """`timeout` is the seconds that a Python Deva has for one answer. A run has no limit."""
    timed_cell = cell._replace(deva=_TimedDeva(*cell.deva)) if cell.deva else cell
    try:
        return worker.call(partial(attempt, timed_cell, seed), timeout)
    except WorkerDiedError as error:
        return Failed(cell.name, seed, f"Its worker died ({error}).", cell.rotation)
    except WorkerStuckError:
        reason = (
            f"The Deva is stuck: no answer in {timeout:g} s. If it is only slow, raise timeout."
        )
        return Stuck(cell.name, seed, reason, cell.rotation)


def attempt(cell: SweepCell, seed: int) -> Finished | Failed:
    start = time.perf_counter()
    try:
        columns, curves = measure_run(cell, seed)
    except (Exception, SystemExit) as error:  # a Deva may raise anything
        return Failed(cell.name, seed, reason_for(error), cell.rotation)
    seconds = round(time.perf_counter() - start, 4)
    return Finished(
        cell=cell.name,
        seed=seed,
        rotation=cell.rotation,
        columns=columns,
        curves=curves,
        seconds=seconds,
        machine=this_machine(),
    )


def reason_for(error: BaseException) -> str:
    """The error, and the user's own line that led to it, if one did."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not Path(frame.filename).is_relative_to(PACKAGE)]
    place = f" (in {theirs[0].name}, line {theirs[0].lineno})" if theirs else ""
    return f"{type(error).__name__}: {error}{place}"


def run_name(cell: str, seed: int, rotation: int | None) -> str:
    parts = (cell, f"seed {seed}", "" if rotation is None else f"rotation {rotation}")
    return ", ".join(filter(None, parts))
