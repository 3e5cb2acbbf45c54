"""`vidya record` as a user runs it: seconds from start to exit, peak memory and the file's size.

    uv run python benchmarks/recording.py

It needs Linux, and no display.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tables import print_header, print_row

from vidya.analysis.warmup import warm_up

COMMANDS = (
    "island",
    "island --size 640 --overlays goal",
    "island --ticks 1200",
    "island --ticks 6000 --speed 50",
    "first-water",
    "crowd",
    "wolf-sheep",
)


def report(arguments: str, out: Path) -> None:
    command = [sys.executable, "-m", "vidya", "record", *arguments.split(), "--out", out]
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"vidya record {arguments} failed.")
    memory, size = usage.ru_maxrss * 1024 / 1e6, out.stat().st_size / 1e6
    print_row(f"`{arguments}`", f"{seconds:.1f}", f"{memory:.0f}", f"{size:.1f}")


def main() -> None:
    warm_up()
    print_header("`vidya record`", "Seconds", "Peak memory, MB", "File, MB")
    with tempfile.TemporaryDirectory() as folder:
        for arguments in COMMANDS:
            report(arguments, Path(folder, "a.gif"))


if __name__ == "__main__":
    main()
