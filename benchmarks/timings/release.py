"""Start-up, a sweep, a tick and a frame, beside version 0.1. It needs git, Linux and a display."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from shutil import copytree, rmtree, unpack_archive

from benchmarks.results import Result, Row, Run, Table, target
from benchmarks.support import probes
from benchmarks.support.clocks import medians

SEEDS = range(700_000, 700_005)
BESIDE = Table("speed", "release", "Work | Version 0.1 | Today | Ratio | Target")
RELEASE = "98b1ef1"
CLONE = Path(__file__).parents[2]
GRID_RUNS = 30  # for each cell
RELEASED_PAPER = {
    "body.drain.vitality": 0.01,
    "body.drain.hydration": 0.05,
    "body.drain.energy": 0.06,
    "world.lake": 0.08,
}
UNITS = {"s": 1, "ms": 1e3, "µs": 1e6}


class Version:
    """A copy of Vidya's code, with a home folder and caches of its own."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.home = folder, folder / "home"
        (folder / "assets").rename(folder / "vidya_assets")
        compileall.compile_dir(folder / "vidya", quiet=1)

    def python(self, *arguments: object) -> str:
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("XDG_", "NUMBA_CACHE"))}
        own = {"HOME": str(self.home), "PYTHONPATH": str(self.folder)}
        command = [sys.executable, "-P", *map(str, arguments)]
        options = {"cwd": self.folder, "env": kept | own, "stderr": subprocess.DEVNULL}
        return subprocess.check_output(command, text=True, **options)

    def command(self, *arguments: object) -> float:
        start = time.perf_counter()
        self.python("-m", "vidya", *arguments)
        return time.perf_counter() - start

    def probe(self, name: str, seed: int) -> float:
        return float(self.python(probes.__file__, name, seed))


def run_to_end(version: Version, seed: int) -> float:
    return version.command("run", "island", "--seed", seed)


def start_play(version: Version, seed: int) -> float:
    start = time.time()
    return version.probe("first_frame", seed) - start


def from_cold(job: Callable[[Version, int], float], version: Version, seed: int) -> float:
    rmtree(version.home, ignore_errors=True)
    return job(version, seed)


def sweep(runs: int, version: Version, _seed: int) -> float:
    world = [f"--set={key}={value}" for key, value in RELEASED_PAPER.items()]
    with tempfile.TemporaryDirectory() as folder:  # in an earlier sweep's, it would only resume
        return version.command("sweep", "--runs", runs, "--jobs", 2, "--out", folder, *world)


def rows(versions: list[Version], run: Run) -> Iterator[Row]:
    def row(title: str, job: Callable[..., float], tries: int, most: float, unit: str) -> Row:
        seeds = run.seeds[: run.size(tries, 1)]
        old, new = medians(seeds, *(partial(job, version) for version in versions))
        times = (f"{each * UNITS[unit]:.3g} {unit}" for each in (old, new))
        return title, *times, f"{new / old:.2f}", target(f"at most {most}", new / old <= most)

    runs = run.size(GRID_RUNS, 1)
    yield row("First start, to the end of `vidya run`", partial(from_cold, run_to_end), 1, 0.5, "s")
    yield row("First start, to a playable island", partial(from_cold, start_play), 1, 0.5, "s")
    yield row("A later `vidya run`", run_to_end, 5, 0.6, "s")
    yield row("A later start, to the first frame of play", start_play, 5, 0.6, "s")
    yield row(f"The paper's grid, {runs} runs a cell", partial(sweep, runs), 3, 0.6, "s")
    yield row("A tick of `island`", lambda each, seed: each.probe("tick", seed), 5, 1.25, "µs")
    yield row("Python in a frame", lambda each, seed: each.probe("frame", seed), 3, 1.25, "ms")


def measure(run: Run) -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as name:
        old, new, archive = Path(name, "old"), Path(name, "new"), Path(name, "old.zip")
        subprocess.run(["git", "archive", "-o", archive, RELEASE], cwd=CLONE, check=True)
        unpack_archive(archive, old)
        for part in ("vidya", "assets"):
            copytree(CLONE / part, new / part)
        yield Result(BESIDE, list(rows([Version(old), Version(new)], run)))
