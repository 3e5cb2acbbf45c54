"""The perception square. A *spot* is one of its cells, packed into a single integer."""

from typing import TypeVar

from vidya.core.intrinsics import pick
from vidya.core.jit import inline
from vidya.core.records import Array

Whole = TypeVar("Whole", int, Array)

MAX_RADIUS = 30
SIDE = 64  # a row fits one 64-bit word, with a margin around the widest sight
MIDDLE = 31
SPOTS = SIDE * SIDE
CENTRE = MIDDLE * SIDE + MIDDLE
NO_SPOT = 0  # a corner of the margin, which is never in sight

# A frame is one of the square's eight symmetries: any of these, flips first.
FLIP_X, FLIP_Y, SWAP = 1, 2, 4


@inline
def spot_at(dx: Whole, dy: Whole) -> Whole:
    spot: Whole = CENTRE + dy * SIDE + dx
    return spot


@inline
def offset_of(spot: Whole) -> tuple[Whole, Whole]:
    return (spot & (SIDE - 1)) - MIDDLE, (spot >> 6) - MIDDLE


@inline
def clamped_spot(dx: int, dy: int, radius: int) -> int:
    return spot_at(max(-radius, min(radius, dx)), max(-radius, min(radius, dy)))


@inline
def chart_index(spot: int, radius: int) -> int:
    """Its place among the cells in sight, row by row."""
    x, y = offset_of(spot)
    return (y + radius) * (2 * radius + 1) + x + radius


@inline
def into_frame(frame: int, dx: int, dy: int) -> tuple[int, int]:
    x, y = _flipped(frame, dx, dy)
    return _swapped(frame, x, y)


@inline
def out_of_frame(frame: int, x: int, y: int) -> tuple[int, int]:
    dx, dy = _swapped(frame, x, y)
    return _flipped(frame, dx, dy)


@inline
def _flipped(frame: int, x: int, y: int) -> tuple[int, int]:
    return pick(frame & FLIP_X, -x, x), pick(frame & FLIP_Y, -y, y)


@inline
def _swapped(frame: int, x: int, y: int) -> tuple[int, int]:
    return pick(frame & SWAP, y, x), pick(frame & SWAP, x, y)
