"""Saving and loading a late `classic` game, and one ten times as large."""

import statistics
import tempfile
import timeit
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.results import Result, Row, Run, Table
from vidya import Game
from vidya.scenario.load import load_scenario

SEEDS = range(901, 904)
SAVES = Table("speed", "saves", "World | Jivas | Snapshot, ms | Save, ms | Load, ms | File, MB")
LATE = 7200  # ticks: the clans are at their largest and most learned, just before the springs fail
REPEATS = 7


def milliseconds(action: Callable[[], object]) -> float:
    return 1000 * statistics.median(timeit.repeat(action, number=1, repeat=REPEATS))


def costs(scale: int, seed: int, ticks: int, path: Path) -> tuple[float, ...]:
    island, side = load_scenario("classic"), round(128 * scale**0.5)
    settings = {"world.width": side, "world.height": side, "clans.count": 3 * scale}
    for name, species in island.species.items():
        settings[f"species.{name}.count"] = scale * species.count
        settings[f"species.{name}.room"] = int(scale * species.room)
    game = Game.new("classic", seed, settings)
    game.step(ticks)
    copying, saving = milliseconds(game.snapshot), milliseconds(lambda: game.save(path))
    loading = milliseconds(lambda: Game.load(path))
    assert Game.load(path).digest == game.digest
    return len(game.jivas()), copying, saving, loading, path.stat().st_size / 1e6


def rows(seeds: range, ticks: int) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        for scale in (1, 10):
            games = [costs(scale, seed, ticks, Path(folder, "late.vidya")) for seed in seeds]
            worst = [max(column) for column in zip(*games, strict=True)]
            yield f"{scale}×", *map(format, worst, ("", ".1f", ".0f", ".0f", ".2f"))


def measure(run: Run) -> Iterator[Result]:
    yield Result(SAVES, rows(run.seeds, run.size(LATE, 100)))
