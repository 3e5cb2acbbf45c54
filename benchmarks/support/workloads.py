"""Timed pieces of work on the ordinary engine, for the benchmarks `engine` and `peers`."""

import ctypes
import itertools
import time
import timeit
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.support.clocks import stepping_seconds
from vidya import Game
from vidya.analysis.warmup import warm_up
from vidya.beings.jivas.thinking import think
from vidya.core.fast_call import FastCall
from vidya.core.jit import entry
from vidya.game.islands import HERD_KEYS
from vidya.game.names import TICKS_PER_SECOND
from vidya.mind.square import NO_SPOT
from vidya.scenario.load import load_scenario

TICKS = 6000
THINKING_GAP = 30  # ticks; about as often as a Jiva decides anyway
SCALE_TICKS = 3000
WOLF_SHEEP_GAMES = 20
OTHER_INPUTS = {
    "No change": {},
    "Mostly lake": {"world.land": 1, "world.lake": 0.7},
    "The smallest sight, 3×3": {"senses.sight": 1},
    "The largest sight, 61×61": {"senses.sight": 30, "senses.least_sight": 30},
    "Full GA tables, of 64": {"mind.memory": 64},
    "`exact` keys, which fill tables of 1,024": {"mind.mode": "exact"},
    "`exhaustive` choice": {"mind.mode": "exhaustive"},
    "PS 4,096 and F 16": {"mind.ps": 4096, "mind.f": 16, "mind.think_rate": 65536},
}


@entry
def _everyone_decides(life) -> int:
    count = 0
    for slot in range(len(life.jivas)):
        if life.jivas[slot].alive:
            think(life, slot, NO_SPOT)
            count += 1
    return count


def decision_time(name: str, seed: int, settings: dict[str, Any]) -> float:
    """Mean microseconds in a running game, whose every Jiva is now and then made to decide once.

    No decision is repeated, so neither the caches nor the branch predictor have just seen it.
    """
    game, seconds, count = Game.new(name, seed, settings), 0.0, 0
    deciding = FastCall()
    deciding.call(_everyone_decides, game.state.life)
    while game.tick < TICKS and not game.over:
        game.step(THINKING_GAP)
        start = time.process_time()
        count += deciding.call(_everyone_decides, game.state.life)
        seconds += time.process_time() - start
    return 1e6 * seconds / count


def ga_bytes() -> float:
    """A GA's genes, its header and its share of the hash table."""
    minds = Game.new().state.life.minds
    return (minds.genes.nbytes + minds.gas.nbytes + minds.buckets.nbytes) / minds.gas.size


def animal_updates(seed: int, ticks: int) -> float:
    """A second. One game is too short to time well, so this plays several, with other luck."""
    games = [Game.new("wolf-sheep", seed, luck=seed + turn) for turn in range(WOLF_SHEEP_GAMES)]
    seconds = sum(stepping_seconds(game, ticks) for game in games)
    return sum(game.state.life.clock.animal_updates for game in games) / seconds


def pace(name: str, seed: int, settings: dict[str, Any] | None = None) -> float:
    """Times real time, over the whole scenario."""
    game = Game.new(name, seed, settings)
    seconds = stepping_seconds(game, game.scenario.ticks)
    return game.tick / TICKS_PER_SECOND / seconds


def scaled(name: str, factor: float) -> dict[str, Any]:
    """Settings that multiply a scenario's area, clans and animals."""
    scenario = load_scenario(name)
    side = round(scenario.world.width * factor**0.5)
    settings = {"world.width": side, "world.height": side}
    settings["clans.count"] = round(scenario.clans.count * factor)
    for animal, species in scenario.species.items():
        for key in HERD_KEYS:
            settings[f"species.{animal}.{key}"] = round(getattr(species, key) * factor)
    return settings


class Cost(NamedTuple):
    seconds: float
    growth: int  # bytes that the process gained by making and playing the game
    peak: int  # bytes of the whole process

    @property
    def pace(self) -> float:
        return SCALE_TICKS / TICKS_PER_SECOND / self.seconds


def cost(name: str, seed: int, factor: float) -> Cost:
    """Call this in a new process, so that its memory is its own."""
    warm_up()
    before = memory_of("VmRSS")
    game = Game.new(name, seed, scaled(name, factor))
    seconds = stepping_seconds(game, SCALE_TICKS)
    return Cost(seconds, memory_of("VmRSS") - before, memory_of("VmHWM"))


def memory_of(gauge: str) -> int:
    """Bytes, once the allocator has handed back what is free."""
    ctypes.CDLL(None).malloc_trim(0)
    return 1024 * int(Path("/proc/self/status").read_text().split(f"{gauge}:")[1].split()[0])


def python_calls(seed: int) -> dict[str, float]:
    """Mean microseconds for what a script calls in a loop."""
    names = {"Game": Game, "game": Game.new("island", seed), "seeds": itertools.count(seed + 1)}
    names["game"].step(2000)
    calls = {
        "game.step(1)": 3000,
        "game.jivas(0)": 500,
        "game.kind_map()": 500,
        "game.digest": 50,
        "Game.new(seed=next(seeds))": 20,
    }
    return {
        call: 1e6
        * timeit.timeit(call, timer=time.process_time, number=times, globals=names)
        / times
        for call, times in calls.items()
    }
