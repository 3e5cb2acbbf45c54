"""Points and boxes, and finding room for more."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def along(start: Point, angle: float, length: float) -> Point:
    return start[0] + length * math.cos(angle), start[1] + length * math.sin(angle)


def barbs(tip: Point, tail: Point, length: float, spread: float) -> tuple[Point, Point]:
    """The far corners of an arrow's head, `spread` radians to each side of its shaft."""
    back = math.atan2(tail[1] - tip[1], tail[0] - tip[0])
    return along(tip, back - spread, length), along(tip, back + spread, length)


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> Self:
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    @property
    def area(self) -> float:
        return self.width * self.height

    def contains(self, point: Point) -> bool:
        return 0 <= point[0] - self.left < self.width and 0 <= point[1] - self.top < self.height

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def inset(self, by: float) -> "Box":
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.left + dx, self.top + dy, self.width, self.height)

    def split(self, shares: Sequence[float], gap: float) -> list["Box"]:
        """Parts from left to right, whose widths are in proportion to `shares`."""
        unit, left, parts = (self.width - gap * (len(shares) - 1)) / sum(shares), self.left, []
        for share in shares:
            parts.append(Box(left, self.top, unit * share, self.height))
            left += unit * share + gap
        return parts

    def cropped_to(self, bounds: "Box") -> "Box":
        left, top = max(self.left, bounds.left), max(self.top, bounds.top)
        right, bottom = min(self.right, bounds.right), min(self.bottom, bounds.bottom)
        return Box(left, top, max(0, right - left), max(0, bottom - top))

    def joined_with(self, other: "Box") -> "Box":
        """The least box that holds both."""
        left, top = min(self.left, other.left), min(self.top, other.top)
        right, bottom = max(self.right, other.right), max(self.bottom, other.bottom)
        return Box(left, top, right - left, bottom - top)

    def kept_inside(self, bounds: "Box") -> "Box":
        left = max(bounds.left, min(self.left, bounds.right - self.width))
        top = max(bounds.top, min(self.top, bounds.bottom - self.height))
        return Box(left, top, self.width, self.height)


def roomiest(bounds: Box, cards: Sequence[Box], aspect: float) -> Box:
    """The uncovered box that holds the largest picture `aspect` times as wide as it is high."""
    rooms = {bounds}
    for card in cards:
        parts = {part for room in rooms for part in _around(card, room)}
        rooms = {part for part in parts if part.width > 0 and part.height > 0}
    return max(
        sorted(rooms),
        key=lambda room: (min(room.width / aspect, room.height), room.area),
        default=bounds,
    )


def _around(card: Box, room: Box) -> list[Box]:
    """What is left of a room on each side of a card."""
    if not card.overlaps(room):
        return [room]
    return [
        room._replace(width=card.left - room.left),
        room._replace(left=card.right, width=room.right - card.right),
        room._replace(height=card.top - room.top),
        room._replace(top=card.bottom, height=room.bottom - card.bottom),
    ]


class RowPacker:
    """Packs small pictures into a large one: from left to right, and then in a new row below."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._left = self._top = self.bottom = 0

    def place(self, width: int, height: int) -> tuple[int, int]:
        """The top left of a free rectangle."""
        if self._left + width > self._width:
            self._left, self._top = 0, self.bottom
        left = self._left
        self._left += width
        self.bottom = max(self.bottom, self._top + height)
        return left, self._top


def nearest_of(points: NDArray[Any], places: NDArray[Any]) -> NDArray[Any]:
    """For each place, the row of the point nearest to it. Both are [row, xy]."""
    dx, dy = (np.subtract.outer(places[:, axis], points[:, axis]) for axis in (0, 1))
    return np.asarray((dx * dx + dy * dy).argmin(axis=1))
