"""The overlays that the player can switch on."""

from enum import Enum


class Overlay(Enum):
    SIGHT = "P", "Sight", "The square that the Jiva perceives"
    GOAL = "T", "Goal", "The cell that it chose"
    IDEAS = "C", "Ideas", "The candidates of its genetic algorithm, by score"
    PLAN = "L", "Plan", "Its route, then the steps that it imagined"

    def __init__(self, key: str, label: str, about: str) -> None:
        self.key, self.label, self.about = key, label, about


FIRST_OVERLAYS = frozenset({Overlay.SIGHT, Overlay.GOAL})
