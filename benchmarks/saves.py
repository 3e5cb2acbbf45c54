"""Time saving and loading a late `island` game, and one ten times as large."""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from tables import print_header, print_row

from vidya import Game
from vidya.scenario.load import load_scenario

LATE = 7200  # ticks: the clans are at their largest and most learned, just before the springs fail
SEEDS = (901, 902, 903)
REPEATS = 7


def milliseconds(action: Callable[[], object]) -> float:
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        action()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def measure(scale: int, seed: int, path: Path) -> tuple[float, ...]:
    island, side = load_scenario("island"), round(128 * scale**0.5)
    settings = {"world.width": side, "world.height": side, "clans.count": 3 * scale}
    for name, species in island.species.items():
        settings[f"species.{name}.count"] = scale * species.count
        settings[f"species.{name}.room"] = int(scale * species.room)
    game = Game.new("island", seed, settings)
    game.step(LATE)
    copying, saving = milliseconds(game.snapshot), milliseconds(lambda: game.save(path))
    loading = milliseconds(lambda: Game.load(path))
    assert Game.load(path).digest == game.digest
    return len(game.jivas()), copying, saving, loading, path.stat().st_size / 1e6


def main() -> None:
    print_header("World", "Jivas", "Snapshot, ms", "Save, ms", "Load, ms", "File, MB")
    with tempfile.TemporaryDirectory() as folder:
        for scale in (1, 10):
            runs = [measure(scale, seed, Path(folder) / "late.vidya") for seed in SEEDS]
            worst = [max(column) for column in zip(*runs, strict=True)]
            print_row(f"{scale}×", *map(format, worst, ("", ".1f", ".0f", ".0f", ".2f")))


if __name__ == "__main__":
    main()
