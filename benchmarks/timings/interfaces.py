"""Each feature from Python, as a command and in the window, small and large. It needs a display."""

import json
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.results import Result, Row, Run, Table
from benchmarks.support import screens
from benchmarks.support.clocks import command_seconds
from benchmarks.support.workloads import scaled
from examples.builtin_operators import xy
from vidya import Game, Log, Voyage
from vidya.analysis.warmup import warm_up
from vidya.lab import score

SEEDS = range(730_000, 730_001)
HEADER = "Small, ms | Large, ms | Ratio"
PYTHON = Table("interfaces", "python", f"From Python | {HEADER}")
COMMANDS = Table("interfaces", "commands", f"Command | {HEADER}")
WINDOW = Table("interfaces", "window", f"In the window | {HEADER}")
GROWTH = 16
TICKS = 1200  # into the first season
KEYS = {
    "Aiming a vidya": "V",
    "The lore grid": "K",
    "A life story": "O",
    "The family tree": "U",
    "The charts of populations and traits": "H",
    "The chronicle": "J",
    "The study view": "I",
    "The timeline": "Y",
}

Times = dict[str, float]  # in seconds, by the title of a row


class Size(NamedTuple):
    settings: dict[str, Any]
    seed: int
    folder: Path

    def played(self) -> Game:
        """Until strangers wait, with a vidya in hand and no bot."""
        game = Game.new("island", self.seed, self.settings | {"deva.bot": "wise"})
        game.step(TICKS)
        while not (game.over or (game.strangers() and game.vidyas >= 1)):
            game.step(1)
        game.save(self.save)
        return Game.load(self.save, {"deva.bot": "none"})

    @property
    def save(self) -> Path:
        return self.folder / "island.vidya"


def settings_for(growth: int) -> dict[str, Any]:
    """More land and animals, and larger clans."""
    settings = scaled("island", growth)
    del settings["clans.count"]
    return settings | {"clans.size": 6 * growth, "clans.max_size": 24 * growth}


def seconds_of(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start


def python_times(size: Size) -> Times:
    def new(**more: Any) -> Game:
        return Game.new("island", size.seed, size.settings | more)

    def logged() -> None:
        with Log(game := new(), decisions=size.folder / "decisions.csv"):
            game.step(TICKS)

    game = size.played()
    ids = [jiva.id for jiva in game.jivas(0)]
    jobs: dict[str, Callable[[], object]] = {
        "A new green island": new,
        "A new dry one": lambda: new(**{"world.climate": "dry"}),
        "A new cold one": lambda: new(**{"world.climate": "cold"}),
        "Two minutes of a new island": lambda: new().step(TICKS),
        "The same, with `wise`": lambda: new(**{"deva.bot": "wise"}).step(TICKS),
        "The same, with a log": logged,
        "The same, with a crossover of your own": lambda: new(**{"mind.crossover": xy}).step(TICKS),
        "`score`, over two seeds": lambda: score("island", size.settings, runs=2, ticks=TICKS),
        "The forecast, signs and strangers": lambda: (
            game.forecast(),
            game.secrets(),
            game.strangers(),
        ),
        "Each Jiva's lessons and habits": lambda: [(game.lessons(j), game.habits(j)) for j in ids],
        "The clan's life stories": lambda: game.people(0),
        "A notebook's picture": game._repr_svg_,
        "Saving and loading": lambda: (game.save(size.save), Game.load(size.save)),
        "Exporting the island": lambda: game.export_scenario(size.folder / "exported.toml"),
        "A voyage's first island and crossing": lambda: first_crossing(size),
    }
    return {title: seconds_of(job) for title, job in jobs.items()}


def first_crossing(size: Size) -> None:
    settings = {key: value for key, value in size.settings.items() if key.startswith("world.")}
    voyage = Voyage.new(size.seed, settings | {"deva.bot": "wise"})
    voyage.play_on()
    voyage.play_on()


def command_times(size: Size) -> Times:
    sets = [f"--set={key}={json.dumps(value)}" for key, value in size.settings.items()]
    island, folder = ["island", f"--ticks={TICKS}", *sets], size.folder
    (design := folder / "design.csv").write_text("mind.ps\n48\n96\n", encoding="utf-8")
    seed, logs = f"--seed={size.seed}", [f"--decisions={folder}/d.csv", f"--lives={folder}/l.csv"]
    commands = {
        "`run`, for two minutes": ["run", *island, seed],
        "The same, with `--decisions` and `--lives`": ["run", *island, seed, *logs],
        "`run` from a save": ["run", str(size.save), "--ticks=10"],
        "`scenarios --out`, of a save": ["scenarios", str(size.save), f"--out={folder}/out.toml"],
        "`sweep --design`: two rows, two seeds, and the report": [
            *("sweep", *island, f"--design={design}", "--runs=2", f"--out={folder}/sweep")
        ],
        "`voyage`, whole": ["voyage", seed, "--set=deva.bot=wise", *sets[:2]],
    }
    return {title: command_seconds(*arguments) for title, arguments in commands.items()}


def window_times(window: Any, size: Size) -> Times:
    game, start = size.played(), time.perf_counter()
    screen = screens.show_game(window, game)
    screens.time_frame(screen)
    times = {"Opening a loaded island": time.perf_counter() - start}
    screen.play.select_next()
    screen.play.set_speed(1)
    frames = sorted(screens.time_frame(screen).work for _ in range(60))
    times["A second with strangers waiting: the median frame"] = frames[len(frames) // 2]
    times["The same: the longest frame"] = frames[-1]
    return times | {title: screens.time_key(screen, key) for title, key in KEYS.items()}


def rows(small: Times, large: Times) -> Iterator[Row]:
    for title, seconds in small.items():
        both = (f"{1000 * each:,.{int(each < 0.01)}f}" for each in (seconds, large[title]))
        yield title, *both, f"{large[title] / seconds:.1f}"


def measure(run: Run) -> Iterator[Result]:
    warm_up()
    Game.new("paper", 1, {"mind.crossover": xy})  # which compiles it
    with tempfile.TemporaryDirectory() as name:
        folders = [Path(tempfile.mkdtemp(dir=name)) for _ in range(3)]
        python_times(Size(settings_for(1), run.seeds[0], folders.pop()))  # for the imports
        growths = zip((1, run.size(GROWTH, 2)), folders, strict=True)
        sizes = [Size(settings_for(growth), run.seeds[0], folder) for growth, folder in growths]
        yield Result(PYTHON, rows(*map(python_times, sizes)))
        yield Result(COMMANDS, rows(*map(command_times, sizes)))
        with screens.scratch_window() as window:
            times = [window_times(window, size) for size in sizes]
            yield Result(WINDOW, rows(*times), setup=screens.setup_of(window))
