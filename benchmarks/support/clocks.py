"""Timing a game's steps, a call and a whole command."""

import multiprocessing
import statistics
import subprocess
import sys
import time
import timeit
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from vidya import Game


def stepping_seconds(game: Game, ticks: int) -> float:
    """Of processor time."""
    start = time.process_time()
    game.step(ticks)
    return time.process_time() - start


def best_seconds(job: Callable[[], object]) -> float:
    """The least processor time of five tries."""
    return min(timeit.repeat(job, timer=time.process_time, number=1, repeat=5))


def command_seconds(*arguments: str) -> float:
    """Of `vidya`, from start to exit by the wall clock."""
    start, command = time.perf_counter(), [sys.executable, "-m", "vidya", *arguments]
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def medians(seeds: range, *measures: Callable[[int], float]) -> list[float]:
    """The measures take turns on each seed, so that all share the machine's noise."""
    rounds = [[measure(seed) for measure in measures] for seed in seeds]
    return [statistics.median(column) for column in zip(*rounds, strict=True)]


def in_new_process(job: Callable[..., Any], *arguments: object) -> Any:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(job, *arguments).result()
