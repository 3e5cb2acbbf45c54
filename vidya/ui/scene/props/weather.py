"""How the hardships in force colour the world."""

import math

import numpy as np

from vidya.game.game import Game
from vidya.world.hardships import strikes_in_force

# The colour that grass turns and how far, then the light on sprites.
FAIR = np.array((0.86, 0.77, 0.42, 0, 1, 1, 1))
PARCHED = np.array((0.88, 0.77, 0.42, 0.62, 1, 0.96, 0.86))
BLEAK = np.array((0.66, 0.68, 0.5, 0.42, 0.96, 0.96, 0.95))
FROSTY = np.array((0.9, 0.93, 1.0, 0.86, 0.94, 0.98, 1))
FULL_THIRST = 3  # times the usual drain, at which the land is wholly parched
TURNING_SECONDS = 1.2


class Weather:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.read()
        self._look = self._aim.copy()
        self.weathering, self.light = self._look[:4], self._look[4:]

    def read(self) -> None:
        """Catch up with the game."""
        game, tick = self._game, self._game.tick
        self.withering = np.zeros(len(game.kinds), bool)  # by kind
        self.snowing, thirst, hunger = False, 1.0, 1.0
        for (name, row), rule in zip(
            game.scenario.hardships.items(), game.state.rules.hardships, strict=False
        ):
            if tick >= row.first and (strikes := int(strikes_in_force(rule, tick))):
                self.withering[[game.kinds.index(kind) for kind in row.withers]] = True
                self.snowing |= "winter" in name
                thirst += strikes * (row.drain.hydration - 1)
                hunger += strikes * (row.drain.energy - 1)
        calm = BLEAK if hunger > 1 else FAIR
        dryness = min(max(thirst - 1, 0) / (FULL_THIRST - 1), 1)
        self._aim = FROSTY if self.snowing else calm + dryness * (PARCHED - calm)

    def turn(self, seconds: float) -> None:
        """Ease toward the look that was last read."""
        self._look += (self._aim - self._look) * -math.expm1(-seconds / TURNING_SECONDS)
