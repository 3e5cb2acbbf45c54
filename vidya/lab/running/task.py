"""The one task that every kind of worker is given: some seeds of one cell."""

import time
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from vidya.errors import VidyaError
from vidya.lab.design.experiment import Cell
from vidya.lab.design.identity import PACKAGE, Identity, changes, software
from vidya.lab.running.machine import this_machine
from vidya.lab.running.run import Curves, measure_run


class Finished(BaseModel):
    model_config = ConfigDict(ser_json_inf_nan="constants")

    cell: str
    seed: int
    columns: dict[str, int | float | str]
    curves: Curves
    seconds: float
    machine: str


class Failed(NamedTuple):
    cell: str
    seed: int
    reason: str


def run_batch(cell: Cell, seeds: Sequence[int], expected: Identity) -> list[Finished | Failed]:
    if differences := changes(software(), expected):
        raise VidyaError(f"A worker has other software. Install the same there:{differences}")
    return [_attempt(cell, seed) for seed in seeds]


def _attempt(cell: Cell, seed: int) -> Finished | Failed:
    start = time.perf_counter()
    try:
        columns, curves = measure_run(cell, seed)
    except (Exception, SystemExit) as error:  # a Deva may raise anything
        return Failed(cell.name, seed, reason_for(error))
    seconds = round(time.perf_counter() - start, 4)
    return Finished(
        cell=cell.name,
        seed=seed,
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
