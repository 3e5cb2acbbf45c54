"""`vidya record` from start to exit, with its memory and file size. It needs Linux."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.results import Result, Row, Run, Table

COSTS = Table("window", "recording", "`vidya record` | Seconds | Peak memory, MB | File, MB")
COMMANDS = (
    "island",
    "island --size 640 --overlays goal",
    "island --ticks 1200",
    "island --ticks 6000 --speed 50",
    "first-water",
    "crowd",
    "wolf-sheep",
)


def row(arguments: str, out: Path) -> Row:
    command = [sys.executable, "-m", "vidya", "record", *arguments.split(), "--out", out]
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"vidya record {arguments} failed.")
    memory, size = usage.ru_maxrss * 1024 / 1e6, out.stat().st_size / 1e6
    return (f"`{arguments}`", f"{seconds:.1f}", f"{memory:.0f}", f"{size:.1f}")


def measure(run: Run) -> Iterator[Result]:
    commands = run.size(COMMANDS, ["island --ticks 5"])
    with tempfile.TemporaryDirectory() as folder:
        yield Result(COSTS, [row(arguments, Path(folder, "a.gif")) for arguments in commands])
