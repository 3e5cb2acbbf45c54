"""How the hardships in force colour the world."""

import math
from typing import NamedTuple

import numpy as np

from vidya.game.game import Game
from vidya.ui.scene.land_looks import Washes, land_look
from vidya.world.hardships import strikes_in_force

FULL_THIRST = 3  # times the usual drain, at which the land is wholly parched
TURNING_SECONDS = 1.2
SETTLED = 0.004  # a share this near to its aim has reached it


class Shares(NamedTuple):
    """How far each look is on, from 0 to 1. The shaders have uniforms of these names."""

    parched: float = 0
    blighted: float = 0
    snow: float = 0
    miasma: float = 0
    dusk: float = 0
    silence: float = 0


def washes_of(shares: Shares, washes: dict[str, Washes]) -> Washes:
    """Looks that are on together are averaged."""
    weights = np.array([getattr(shares, look) for look in washes])
    return Washes(*np.tensordot(weights / max(weights.sum(), 1), list(washes.values()), 1))


class Weather:
    def __init__(self, game: Game) -> None:
        self._game, self._washes = game, land_look(game.scenario.world.climate).washes
        self.read()
        self._show(self._aim)

    def read(self) -> None:
        """Catch up with the game."""
        game, tick = self._game, self._game.tick
        self.withering = np.zeros(len(game.kinds), bool)  # by kind
        looks, thirst, hunger = set[str](), 1.0, 1.0
        for (name, row), rule in zip(
            game.scenario.hardships.items(), game.state.rules.hardships, strict=False
        ):
            if (tick >= row.first or rule.called) and (
                strikes := int(strikes_in_force(rule, tick))
            ):
                self.withering[[game.kinds.index(kind) for kind in row.withers]] = True
                if row.look or "winter" in name:
                    looks.add(row.look or "snow")
                else:
                    thirst += strikes * (row.drain.hydration - 1)
                    hunger += strikes * (row.drain.energy - 1)
        self.snowing = "snow" in looks
        dryness = min(max(thirst - 1, 0) / (FULL_THIRST - 1), 1)
        inferred = Shares() if self.snowing else Shares(dryness, (hunger > 1) * (1 - dryness))
        silence = float(tick >= game.player_scenario.deva.silence)
        self._aim = inferred._replace(**dict.fromkeys(looks, 1.0), silence=silence)

    def turn(self, seconds: float) -> None:
        """Ease toward the look that was last read."""
        if self.shares != self._aim:
            gaps = np.subtract(self.shares, self._aim) * math.exp(-seconds / TURNING_SECONDS)
            self._show(Shares(*(self._aim + gaps * (abs(gaps) > SETTLED)).tolist()))

    def _show(self, shares: Shares) -> None:
        grass, soil, water, self.light = washes_of(shares, self._washes)
        washes = {"grass": grass.tolist(), "soil": soil.tolist(), "water": water.tolist()}
        self.shares = shares
        self.weathering = {"parched": shares.parched, "snow": shares.snow, **washes}  # uniforms
