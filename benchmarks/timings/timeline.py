"""Going back to any day, the epilogue's reruns, and snapshots. It needs a display."""

import itertools
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.results import Result, Row, Run, Table
from benchmarks.support import screens
from vidya import Game, Timeline
from vidya.game.names import TICKS_PER_DAY, day_of

SEEDS = range(101, 106)
WAITS = Table("window", "timeline", "Wait | Median, ms | Longest, ms")
SNAPSHOTS = Table(
    "window",
    "snapshots",
    "Game | Jivas at the end | Most snapshots | Most MiB | Longest snapshot, ms | Longest seek, s",
)
ENDLESS_DAYS = {"sandbox": 3000, "crowd": 20}


def finished_island(scenario: str, seed: int) -> tuple[Timeline, dict[int, str]]:
    """Played with a vidya, if there is one, every 20 s. Also each dawn's digest."""
    game, rng, digests = Game.new(scenario, seed), random.Random(seed), {}
    timeline = Timeline(game)
    while not game.over:
        if game.tick % TICKS_PER_DAY == 0:
            digests[game.tick] = game.digest
        if game.tick % 200 == 100 and game.vidyas >= 1:
            jiva = rng.choice(game.jivas(0))
            in_sight = filter(jiva.sees, game.decision(jiva.id).route)
            game.give_vidya(jiva.id, rng.choice([jiva.cell, *in_sight]))
        game.step(100)
        timeline.note()
    return timeline, digests


def reloaded(game: Game) -> Game:
    with tempfile.TemporaryDirectory() as folder:
        game.save(Path(folder) / "game.vidya")
        return Game.load(Path(folder) / "game.vidya")


def time_python(timeline: Timeline, digests: dict[int, str]) -> list[float]:
    waits = []
    for tick in random.sample(list(digests), len(digests)):
        start = time.perf_counter()
        past = timeline.at(tick)
        waits.append(time.perf_counter() - start)
        assert past.digest == digests[tick]
    return waits


def wait_rows(window: Any, scenario: str, seeds: range) -> Iterator[Row]:
    played, loaded, shown, frames, idle, spells = [], [], [], [], [], []
    for seed in seeds:
        timeline, digests = finished_island(scenario, seed)
        played += time_python(timeline, digests)
        loaded += time_python(Timeline(reloaded(timeline.game)), digests)
        shown += screens.time_seeks(screens.show_game(window, reloaded(timeline.game)), digests)
        screen = screens.show_game(window, reloaded(timeline.game))
        frames += (spell := screens.time_epilogue(screen))
        idle += [screens.time_frame(screen).whole for _ in spell]
        spells.append(sum(spell))
    for title, seconds in (
        ("Any day, from Python", played),
        ("Any day, from Python, just after loading", loaded),
        ("Any day, in the window, just after loading", shown),
        ("A frame of the ending, during the reruns", frames),
        ("A frame of the epilogue, after them", idle),
        ("From the end to an epilogue with all its reruns and lessons", spells),
    ):
        yield title, f"{1000 * statistics.median(seconds):.0f}", f"{1000 * max(seconds):.0f}"


def endless_row(scenario: str, days: int, seed: int) -> Row:
    game = Game.new(scenario, seed)
    timeline, most_bytes, most_kept, notes = Timeline(game), 0, 0, []
    for _ in range(days):
        game.step(TICKS_PER_DAY)
        start = time.perf_counter()
        timeline.note()
        notes.append(time.perf_counter() - start)
        most_bytes = max(most_bytes, timeline.snapshot_cache.size)
        most_kept = max(most_kept, len(timeline.snapshot_cache.snapshots))
    ticks = [*(snapshot.tick for snapshot in timeline.snapshot_cache.snapshots), game.tick]
    _, hardest = max((b - a, b - 1) for a, b in itertools.pairwise(ticks))
    start = time.perf_counter()
    timeline.at(hardest)
    seek = time.perf_counter() - start
    name = f"`{scenario}`, {day_of(game.tick) - 1:,} days"
    costs = f"{most_bytes / 2**20:.0f}", f"{1000 * max(notes):.0f}", f"{seek:.1f}"
    return name, f"{len(game.jivas()):,}", most_kept, *costs


def measure(run: Run) -> Iterator[Result]:
    first = run.seeds[:1]
    with screens.scratch_window() as window:
        rows = wait_rows(window, run.size("island", "short-island"), run.size(run.seeds, first))
        yield Result(WAITS, rows, setup=screens.setup_of(window))
    lengths = run.size(ENDLESS_DAYS, {"sandbox": 3})
    yield Result(SNAPSHOTS, [endless_row(*length, first[0]) for length in lengths.items()], first)
