"""The perception square. A *spot* is one of its cells, packed into a single integer."""

from typing import TypeVar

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
def into_frame(frame: int, dx: int, dy: int) -> tuple[int, int]:
    x = -dx if frame & FLIP_X else dx
    y = -dy if frame & FLIP_Y else dy
    return (y, x) if frame & SWAP else (x, y)


@inline
def out_of_frame(frame: int, x: int, y: int) -> tuple[int, int]:
    dx, dy = (y, x) if frame & SWAP else (x, y)
    return -dx if frame & FLIP_X else dx, -dy if frame & FLIP_Y else dy
