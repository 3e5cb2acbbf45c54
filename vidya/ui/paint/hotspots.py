"""The parts of a frame that take clicks. They are listed afresh as each frame is drawn."""

from collections.abc import Callable
from typing import NamedTuple

from vidya.ui.paint.box import Box, Point

Action = Callable[[], object]


class Hotspot(NamedTuple):
    box: Box
    action: Action | None  # None only keeps clicks from the map below
    tip: str


class Hotspots:
    def __init__(self) -> None:
        self.spots: list[Hotspot] = []
        self.pointer: Point = (-1, -1)
        self.cards: list[Box] = []  # the backgrounds of panels
        self.places: dict[str, Box] = {}  # of the controls that hints and effects point to

    def clear(self) -> None:
        self.spots.clear()
        self.cards.clear()
        self.places.clear()

    def copy(self) -> "Hotspots":
        twin = Hotspots()
        twin.take_from(self)
        return twin

    def take_from(self, other: "Hotspots") -> None:
        self.spots += other.spots
        self.cards += other.cards
        self.places |= other.places

    def add(self, box: Box, action: Action | None = None, tip: str = "") -> bool:
        """Returns whether the pointer is over it."""
        self.spots.append(Hotspot(box, action, tip))
        return box.contains(self.pointer)

    def under_pointer(self) -> Hotspot | None:
        return next(
            (spot for spot in reversed(self.spots) if spot.box.contains(self.pointer)), None
        )
