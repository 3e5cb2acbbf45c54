"""How the hardships in force colour the world."""

import math
from typing import NamedTuple

import numpy as np

from vidya.core.records import Array
from vidya.game.game import Game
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


class Washes(NamedTuple):
    """Premultiplied colours that are laid over the ground, and the light on scenery."""

    grass: Array
    soil: Array  # sand, mud and stone
    water: Array
    light: Array  # what it takes from red, green and blue, and how far it greys them


def _wash(colour: str, share: float) -> Array:
    return np.asarray(share * np.array([*bytes.fromhex(colour), 255]) / 255)


def _washes(
    grass: tuple[str, float], soil: tuple[str, float], water: tuple[str, float], *light: float
) -> Washes:
    return Washes(_wash(*grass), _wash(*soil), _wash(*water), np.array(light))


WASHES = {
    "parched": _washes(("f0d48c", 0.82), ("fff0c8", 0.3), ("6fc4c0", 0.15), -0.15, 0, 0.14, 0.3),
    "blighted": _washes(("a09c94", 0.85), ("b8b2a8", 0.5), ("5c7c88", 0.45), -0.06, 0, 0.04, 0.85),
    "snow": _washes(("e8f0ff", 0.92), ("e6eefa", 0.55), ("4a78a4", 0.4), 0.06, 0.02, 0, 0.15),
    "miasma": _washes(("566044", 0.85), ("8c9464", 0.6), ("30604c", 0.7), 0.14, 0.14, 0.22, 0.5),
    "dusk": _washes(("24386c", 0.86), ("4c5490", 0.68), ("141e50", 0.72), 0.55, 0.5, 0.25, 0.3),
}


def washes_of(shares: Shares) -> Washes:
    """Looks that are on together are averaged."""
    weights = np.array([getattr(shares, look) for look in WASHES])
    return Washes(*np.tensordot(weights / max(weights.sum(), 1), list(WASHES.values()), 1))


class Weather:
    def __init__(self, game: Game) -> None:
        self._game = game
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
        grass, soil, water, self.light = washes_of(shares)
        washes = {"grass": grass.tolist(), "soil": soil.tolist(), "water": water.tolist()}
        self.shares = shares
        self.weathering = {"parched": shares.parched, "snow": shares.snow, **washes}  # uniforms
