"""An animal's update, with each of the four minds."""

import statistics
from collections.abc import Iterator
from typing import Any

from benchmarks.results import Result, Row, Run, Table
from benchmarks.support.clocks import stepping_seconds
from vidya import Game
from vidya.scenario.load import load_scenario

SEEDS = range(1001, 1006)
MINDS = ("reactive", "markov", "rules", "courage")
COSTS = Table("animals", "cost", " | ".join(("Scenario", *(f"`{mind}`" for mind in MINDS))))
TICKS = {"classic": 20_000, "bugs": 8000, "cultures": 8000, "courage": 20_000, "wolf-sheep": 100}


def nanoseconds(name: str, mind: str, ticks: int, seeds: range) -> float:
    """An update's CPU time with every species on one mind, births included, and no Jivas."""
    settings: dict[str, Any] = {"clans.count": 0}
    settings |= {f"species.{each}.mind": mind for each in load_scenario(name).species}
    scenario, times = load_scenario(name, settings), []
    for seed in seeds:
        game = Game(scenario, seed)
        times.append(stepping_seconds(game, ticks) / game.state.life.clock.animal_updates)
    return 1e9 * statistics.median(times)


def row(name: str, ticks: int, seeds: range) -> Row:
    reactive, *others = (nanoseconds(name, mind, ticks, seeds) for mind in MINDS)
    return f"`{name}`", f"{reactive:.0f} ns", *(f"{other / reactive:.1f}×" for other in others)


def measure(run: Run) -> Iterator[Result]:
    yield Result(
        COSTS, [row(name, run.size(ticks, 20), run.seeds) for name, ticks in TICKS.items()]
    )
