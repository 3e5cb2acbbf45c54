"""The time and the memory that the logs of decisions and lives take."""

import tempfile
import time
import tracemalloc
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.results import Result, Row, Run, Table, target
from benchmarks.support.clocks import medians, stepping_seconds
from vidya import Game, Log

SEEDS = range(700_000, 700_009)
COSTS = Table("speed", "logs", "Scenario | Ticks | Unlogged, ms | To files | In memory | Target")
MEMORY = Table("speed", "logs-memory", "Ticks of `society` | Decisions | Files, MB | Peak, MB")
WORLDS = {"paper": 6000, "island": 6000, "crowd": 600}  # with their ticks
MOST = 1.5


def files_in(folder: Path) -> dict[str, Path]:
    return {name: folder / f"{name}.csv" for name in ("decisions", "lives")}


def plain_seconds(source: str, ticks: int, seed: int) -> float:
    return stepping_seconds(Game.new(source, seed), ticks)


def logged_seconds(source: str, ticks: int, files: dict[str, Path], seed: int) -> float:
    """From opening the log until its files or its columns are whole."""
    game = Game.new(source, seed)
    start = time.process_time()
    with Log(game, **files) as log:
        game.step(ticks)
    if not files:
        _ = log.decisions, log.lives
    return time.process_time() - start


def cost_row(source: str, ticks: int, seeds: range, folder: Path) -> Row:
    logged = [partial(logged_seconds, source, ticks, files) for files in (files_in(folder), {})]
    plain, *others = medians(seeds, partial(plain_seconds, source, ticks), *logged)
    ratios = [f"{seconds / plain:.2f}×" for seconds in others]
    met = target(f"under {MOST}×", max(others) < MOST * plain)
    return f"`{source}`", f"{ticks:,}", f"{1e3 * plain:,.1f}", *ratios, met


def memory_row(ticks: int, seed: int, folder: Path) -> Row:
    game, files = Game.new("society", seed), files_in(folder)
    tracemalloc.start()
    with Log(game, **files):
        game.step(ticks)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    size = sum(path.stat().st_size for path in files.values())
    decisions = game.state.life.clans["decisions"].sum()
    return f"{game.tick:,}", f"{decisions:,}", f"{size / 1e6:,.1f}", f"{peak / 1e6:.1f}"


def measure(run: Run) -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as name:
        folder, worlds = Path(name), run.size(WORLDS, WORLDS | {"crowd": 100})
        logged_seconds("paper", 1, files_in(folder), 1)  # which loads the logs' kernels
        yield Result(COSTS, [cost_row(*world, run.seeds, folder) for world in worlds.items()])
        lengths, seeds = run.size((20_000, 200_000), (5000, 20_000)), run.seeds[:1]
        yield Result(MEMORY, [memory_row(ticks, seeds[0], folder) for ticks in lengths], seeds)
