"""Timing a decision without touching the game: a copy of one Jiva decides, over and over."""

import time

from vidya.beings.state import PLAYER
from vidya.game.doubles import double_of, think_alone
from vidya.game.game import Game
from vidya.mind.square import NO_SPOT

REPEATS = 8


def time_decision(game: Game) -> float | None:
    """Microseconds for all six steps, for one of the player's Jivas as it stands, if any lives."""
    jivas = game.state.life.jivas
    ids = jivas["id"][jivas["alive"] & (jivas["clan"] == PLAYER)]
    if len(ids) == 0:
        return None
    life = double_of(game, ids[0]).state.life
    think_alone(life, NO_SPOT, 0)
    start = time.perf_counter()
    think_alone(life, NO_SPOT, 0)
    called = time.perf_counter()
    think_alone(life, NO_SPOT, REPEATS)
    return 1e6 * (time.perf_counter() - called - (called - start)) / REPEATS
