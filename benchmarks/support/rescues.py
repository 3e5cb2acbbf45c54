"""Counting the lives that gifts of food save, and the givers who starve."""

from collections import defaultdict
from typing import NamedTuple

from vidya import Game
from vidya.beings.events import Happening
from vidya.beings.state import Cause
from vidya.world.state import Vital


class Rescues(NamedTuple):
    rescued: int  # times that a Jiva who had only given food left went on to fill herself
    starving: int
    starving_givers: int  # who had given more than they took since they were last full


def count_rescues(game: Game, ticks: int) -> Rescues:
    """Play on tick by tick, noting what each Jiva has gained by gifts since she was last full."""
    gained: dict[int, float] = defaultdict(float)
    on_gifts: set[int] = set()
    rescued = starving = starving_givers = 0
    for _ in range(ticks):
        since = game.event_count
        game.step(1)
        jivas = game.state.life.jivas
        energies = jivas["levels"][jivas["alive"], Vital.ENERGY].tolist()
        changes: dict[int, float] = defaultdict(float)
        for event in game.events(since):
            if event.what == Happening.FED:
                changes[event.jiva] += event.amount
                changes[event.other] -= event.amount
            elif event.what == Happening.DIED and event.detail == Cause.HUNGER:
                starving += 1
                starving_givers += gained[event.jiva] < 0
        for jiva, energy in zip(jivas["id"][jivas["alive"]].tolist(), energies, strict=True):
            gained[jiva] += changes[jiva]
            if energy >= game.scenario.body.full:
                rescued += jiva in on_gifts
                on_gifts.discard(jiva)
                gained[jiva] = 0
            elif 0 < energy < gained[jiva]:
                on_gifts.add(jiva)
    return Rescues(rescued, starving, starving_givers)
