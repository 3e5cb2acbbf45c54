"""Agent steps a second in the arena."""

import time
from collections import Counter
from collections.abc import Iterator

from benchmarks.results import Result, Row, Run, Table, target
from benchmarks.support.arena_agents import Ga, Random, Sampling, play
from vidya import Game
from vidya.lab.arena import Arena

SEEDS = range(1001, 1011)
SPEED = Table(
    "arena",
    "speed",
    "Clans of twelve | Actions from | Agent steps a second | Agents alive, mean"
    " | Actions used | Used a second",
)
LEAST_RATE = 30_000  # agent steps a second
TWELVE = {"clans.size": 12}


def rows(seeds: range) -> Iterator[Row]:
    for clans, occlusion, policy, label in (
        (3, False, Ga, "`ga_actions()`"),
        (3, False, Random, "A random reachable cell for each deciding agent"),
        (3, False, Sampling, "`action_space(agent).sample(mask)` for every agent"),
        (3, True, Sampling, "The same, with `senses.occlusion`"),
        (1, False, Ga, "`ga_actions()`"),
    ):
        agents = policy(
            Arena("island", TWELVE | {"clans.count": clans, "senses.occlusion": occlusion})
        )
        agents.env.reset(0)
        start = time.process_time()
        counts = sum((play(agents, seed) for seed in seeds), Counter())
        seconds, living, used = time.process_time() - start, counts["living"], counts["used"]
        rate = target(f"{living / seconds:,.0f}", living / seconds >= LEAST_RATE)
        usage = f"{living / counts['steps']:.1f}", f"{used / living:.0%}", f"{used / seconds:,.0f}"
        yield clans, label, rate, *usage
    yield 3, "No arena: `Game.step`", "", "", "", f"{plain_decisions(seeds):,.0f}"


def plain_decisions(seeds: range) -> float:
    """Clan 0's decisions a second in the first line's games, which the engine alone allows."""
    start, decisions = time.process_time(), 0
    for seed in seeds:
        game = Game.new("island", seed, TWELVE)
        game.step(game.scenario.ticks)
        decisions += game.state.life.clans[0].decisions
    return decisions / (time.process_time() - start)


def measure(run: Run) -> Iterator[Result]:
    yield Result(SPEED, rows(run.seeds))
