"""The overlays that the player can switch on."""

from enum import Enum

from vidya.scenario.controls import Control


class Overlay(Enum):
    SIGHT = "P", "The square that the Jiva perceives"
    GOAL = "T", "The cell that it chose, and the places that you showed it"
    IDEAS = "C", "Its candidates, hollow if unreachable, and the places that it remembers"
    PLAN = "L", "Its route, then the steps that it imagined"
    BELIEFS = "B", "What it thinks of each thing in sight, rightly or not"
    DANGER = "G", "The animals that it fears, and the ground that it avoids"

    def __init__(self, key: str, about: str) -> None:
        self.key, self.about = key, about
        self.label, self.word = self.name.title(), self.name.lower()
        self.summary = f"{self.label}: {about[0].lower()}{about[1:]}"
        self.control = Control[f"OVERLAY_{self.name}"]  # as a hint names its switch
