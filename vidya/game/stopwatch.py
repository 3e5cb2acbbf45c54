"""Timing a decision without touching the game: a copy of one Jiva decides, over and over."""

import time
from typing import Any

import numpy as np

from vidya.beings.jivas.thinking import think
from vidya.beings.state import PLAYER, Life
from vidya.core.jit import entry
from vidya.game.game import Game
from vidya.mind.square import NO_SPOT
from vidya.mind.state import Minds

REPEATS = 8


@entry
def _rehearse(life: Life, repeats: int) -> None:
    for _ in range(repeats):
        think(life, 0, NO_SPOT)


def time_decision(game: Game) -> float | None:
    """Microseconds for all six steps, for one of the player's Jivas as it stands, if any lives."""
    life: Any = game.state.life
    slots = np.flatnonzero(life.jivas["alive"] & (life.jivas["clan"] == PLAYER))[:1]
    if len(slots) == 0:
        return None
    double = life._replace(
        jivas=life.jivas[slots],
        minds=Minds(*(part[slots] for part in life.minds)),
        clans=life.clans.copy(),
        events=life.events[:1].copy(),
        clock=np.array([life.clock])[0],
    )
    _rehearse(double, 0)
    start = time.perf_counter()
    _rehearse(double, 0)
    called = time.perf_counter()
    _rehearse(double, REPEATS)
    return 1e6 * (time.perf_counter() - called - (called - start)) / REPEATS
