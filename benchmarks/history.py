"""Going back to each day, the window during the reruns, and the snapshots of an endless game.

    uv run python benchmarks/history.py [FIRST_SEED]

It needs a display, as `window.py` does.
"""

import random
import statistics
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from tables import print_header, print_row
from window import scratch_window, show_game, time_frame

from vidya import Game, Timeline
from vidya.game.names import TICKS_PER_DAY, day_of

ISLANDS = 5
ENDLESS = (("sandbox", 3000), ("crowd", 20))  # days


def finished_island(seed: int) -> tuple[Timeline, dict[int, str]]:
    """Played with a vidya every 20 s, as the window would note it. Also each dawn's digest."""
    game, rng, digests = Game.new("island", seed), random.Random(seed), {}
    timeline = Timeline(game)
    while not game.over:
        if game.tick % TICKS_PER_DAY == 0:
            digests[game.tick] = game.digest
        if game.tick % 200 == 100:
            jiva = rng.choice(game.jivas(0))
            game.give_vidya(jiva.id, rng.choice([jiva.cell, *game.decision(jiva.id).route]))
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


def time_window(screen, digests: dict[int, str]) -> list[float]:
    """From asking for a day until its picture is up."""
    screen.open_timeline()
    screen, waits = screen.window.current_view, []
    for tick in random.sample(list(digests), len(digests)):
        start = time.perf_counter()
        screen.seek(tick)
        while screen.seeker.wanted is not None:
            time_frame(screen)
        waits.append(time.perf_counter() - start)
        assert screen.play.game.digest == digests[tick]
    screen.close()
    return waits


def time_epilogue(screen) -> list[float]:
    """The frames until the reruns and the lessons are all in."""
    while screen.dialogs.top is None:
        time_frame(screen)
    frames = []
    while screen.dialogs.top.hindsight.lessons is None:
        frames.append(time_frame(screen).whole)
    return frames


def row(name: str, seconds: list[float]) -> None:
    print_row(name, f"{1000 * statistics.median(seconds):.0f}", f"{1000 * max(seconds):.0f}")


def report_islands(first_seed: int) -> None:
    played, loaded, shown, frames, idle, spells = [], [], [], [], [], []
    with scratch_window() as window:
        for seed in range(first_seed, first_seed + ISLANDS):
            timeline, digests = finished_island(seed)
            played += time_python(timeline, digests)
            loaded += time_python(Timeline(reloaded(timeline.game)), digests)
            shown += time_window(show_game(window, reloaded(timeline.game)), digests)
            screen = show_game(window, reloaded(timeline.game))
            frames += (spell := time_epilogue(screen))
            idle += [time_frame(screen).whole for _ in spell]
            spells.append(sum(spell))
    print_header(f"{len(played)} days of {ISLANDS} islands", "Median, ms", "Longest, ms")
    row("Any day, from Python", played)
    row("Any day, from Python, just after loading", loaded)
    row("Any day, in the window, just after loading", shown)
    row("A frame of the epilogue, during the reruns", frames)
    row("A frame of the epilogue, after them", idle)
    row("All eight reruns, and the lessons", spells)


def report_endless(scenario: str, days: int, seed: int) -> None:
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
    _, hardest = max((b - a, b - 1) for a, b in pairwise(ticks))
    start = time.perf_counter()
    timeline.at(hardest)
    seek = time.perf_counter() - start
    name = f"`{scenario}`, {day_of(game.tick) - 1:,} days"
    costs = f"{most_bytes / 2**20:.0f}", f"{1000 * max(notes):.0f}", f"{seek:.1f}"
    print_row(name, f"{len(game.jivas()):,}", most_kept, *costs)


def main(first_seed: int = 1) -> None:
    report_islands(first_seed)
    bounds = "Most snapshots", "Most MiB", "Longest snapshot, ms", "Longest seek, s"
    print_header("Game", "Jivas at the end", *bounds)
    for scenario, days in ENDLESS:
        report_endless(scenario, days, first_seed)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
