"""Whether each land is won by teaching, and whether its animals last."""

from collections.abc import Iterator
from functools import partial

from benchmarks.results import Result, Row, Run, Table, target
from benchmarks.support.samples import Columns, Sample, columns_of, ratio
from vidya import Game
from vidya.beings.state import PLAYER
from vidya.scenario.lands import CLIMATES

SEEDS = range(760_000, 760_200)
HOUR = 36_000  # ticks
LANDS = Table("lands", "lands", " | ".join(["Measure", *map(str.title, CLIMATES), "Target"]))
LENGTHS = ("short-island", "island")
BOTS = {"wise": (0.7, 1, "at least 70%"), "none": (0.25, 0.42, "25% to 42%")}


def play_seed(climate: str, sandbox_ticks: int, seed: int) -> Sample:
    sample: Sample = {}
    for scenario in LENGTHS:
        for bot in BOTS:
            game = Game.new(scenario, seed, {"world.climate": climate, "deva.bot": bot})
            game.step(game.scenario.ticks)
            sample[f"{scenario} {bot}"] = game.winner == PLAYER
    game = Game.new("sandbox", seed, {"world.climate": climate})
    game.step(sandbox_ticks)
    census = game.census()
    lasted = all(count and min(census[name]) for name, count in game.populations.items())
    return sample | {"lasted": lasted}


def row_of(title: str, key: str, lands: list[Columns], bounds: tuple[float, float, str]) -> Row:
    least, most, wanted = bounds
    shares = [ratio(found[key]) for found in lands]
    met = all(least <= share.value <= most for share in shares)
    return title, *(share.text(".1%") for share in shares), target(wanted, met)


def rows_of(lands: list[Columns]) -> Iterator[Row]:
    for bot, bounds in BOTS.items():
        deva = "no Deva" if bot == "none" else f"`{bot}`"
        for scenario in LENGTHS:
            yield row_of(f"`{scenario}` won with {deva}", f"{scenario} {bot}", lands, bounds)
    title = "Every species outlasts an hour of `sandbox`"
    yield row_of(title, "lasted", lands, (0.9, 1, "at least 90%"))


def measure(run: Run) -> Iterator[Result]:
    ticks = run.size(HOUR, 1000)
    lands = [columns_of(partial(play_seed, climate, ticks), run.seeds) for climate in CLIMATES]
    yield Result(LANDS, rows_of(lands))
