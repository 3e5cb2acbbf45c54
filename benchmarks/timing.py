"""Timing a game's steps, and a whole command."""

import os
import subprocess
import sys
import time

from vidya import Game


def stepping_seconds(game: Game, ticks: int) -> float:
    """Of processor time."""
    start = time.process_time()
    game.step(ticks)
    return time.process_time() - start


def command_seconds(*arguments: str, **variables: str) -> float:
    """Of `vidya`, from start to exit by the wall clock."""
    start, command = time.perf_counter(), [sys.executable, "-m", "vidya", *arguments]
    subprocess.run(command, check=True, capture_output=True, env=os.environ | variables)
    return time.perf_counter() - start
