"""Sparks, petals and the like: figures that fly for a moment and fade."""

import numpy as np
from numpy.typing import ArrayLike

from vidya.core.records import Array
from vidya.ui.scene.sprites.figures import LEAN, NO_FIGURES, OPACITY, PHASE, PLACE, Y

MOST_PARTICLES = 200
FADING = 3  # it fades over the last of so many parts of its life
FLIGHT = np.dtype(
    [("start", float), ("life", float), ("way", float, 2), ("arc", float), ("spin", float)]
)


class Particles:
    def __init__(self) -> None:
        self._figures = NO_FIGURES
        self._flights = np.zeros(0, FLIGHT)

    def launch(self, figures: Array, **flight: ArrayLike) -> None:
        """`start` and `life` are seconds. Each goes `way` cells, rising by `arc` as it does."""
        flights = np.zeros(len(figures), FLIGHT)
        for name, value in flight.items():
            flights[name] = value
        self._figures = np.concatenate([self._figures, figures])[-MOST_PARTICLES:]
        self._flights = np.concatenate([self._flights, flights])[-MOST_PARTICLES:]

    def at(self, seconds: float) -> Array:
        if len(self._flights) == 0:
            return NO_FIGURES
        age = (seconds - self._flights["start"]) / self._flights["life"]
        flying = age < 1
        self._figures, self._flights, age = (
            self._figures[flying],
            self._flights[flying],
            age[flying],
        )
        figures, flights = self._figures.copy(), self._flights
        figures[:, PLACE] += flights["way"] * (age * (2 - age))[:, None]
        figures[:, Y] -= 4 * flights["arc"] * age * (1 - age)
        figures[:, LEAN] = flights["spin"] * np.sin(9 * age + 6 * figures[:, PHASE])
        figures[:, OPACITY] = np.minimum(FADING * (1 - age), 1) * (age >= 0)
        return np.asarray(figures)
