"""Turning real seconds into ticks."""

import time

from vidya.game.game import Game
from vidya.game.names import TICKS_PER_SECOND

FLAT_OUT = 200  # times real time at most: any faster, and an island ends before a key is lifted
SPEEDS = (1, 2, 4, FLAT_OUT)
FRAME_BUDGET = 0.010  # seconds of stepping; ticks that do not fit are dropped
LONGEST_FRAME = 0.25  # seconds, so that a stall is not made up in one leap
LONGEST_STEP = 4  # ticks between looks at the budget


class Pace:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.speed = SPEEDS[0]
        self.paused = False
        self.skipping = False  # flat out until the next trouble, whatever the speed
        self.last_tick: int | None = None  # to pause at, once
        self._fraction = 0.0

    @property
    def now(self) -> float:
        """The tick, and how far the picture has moved toward the next."""
        return self._game.tick + self._fraction

    def run(self, seconds: float) -> None:
        speed = FLAT_OUT if self.skipping else self.speed
        owed = self._fraction + min(seconds, LONGEST_FRAME) * TICKS_PER_SECOND * speed
        ticks, self._fraction = int(owed), owed % 1
        if self.last_tick is not None and ticks >= self.last_tick - self._game.tick:
            ticks, self._fraction = self.last_tick - self._game.tick, 0.0
        deadline = time.perf_counter() + FRAME_BUDGET
        for done in range(0, ticks, LONGEST_STEP):
            self._game.step(min(LONGEST_STEP, ticks - done))
            if time.perf_counter() > deadline:
                break
