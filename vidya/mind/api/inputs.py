"""Checking what a game passes in at each call, and turning its names into numbers."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any

import numpy as np

from vidya.core.records import Array
from vidya.errors import VidyaError, as_pair, as_whole, brief, whole_number
from vidya.files.sections import MAX_AMOUNT
from vidya.mind.api.description import Description
from vidya.mind.square import MAX_RADIUS, spot_at
from vidya.mind.state import FARTHEST
from vidya.mind.views import XY

ROUNDING = 1 + 1e-6  # a level may pass full by this factor
MOST_POSITION = FARTHEST // 10  # which leaves room for all that is in sight

Square = Sequence[Sequence[str | int]] | Array
Amounts = Mapping[str, float] | Sequence[float] | Array


class Names:
    """A game's needs and kinds, in the order that numbers them."""

    def __init__(self, description: Description) -> None:
        self.needs, self.kinds = tuple(description.needs), list(description.kinds)
        self._fulls = [need.full for need in description.needs.values()]
        self._numbers: dict[Any, int] = {
            key: number for number, name in enumerate(self.kinds) for key in (name, number)
        }

    def read_square(self, square: Square) -> Array:
        """[y, x] of kind numbers, from rows of names or numbers."""
        side = _side_of(square)
        if isinstance(square, np.ndarray):
            square = np.asarray(square)  # a mask would hide cells from the check
            if square.dtype.kind in "iu" and square.min() >= 0 and square.max() < len(self.kinds):
                return square
            square = square.tolist()
        numbers = self._read_kinds("The square", chain.from_iterable(square))
        return np.frombuffer(numbers, np.int8).reshape(side, side)

    def read_near(self, kinds: Iterable[str | int]) -> int:
        """A bit for each of these kinds, as a signed 64-bit number."""
        numbers = set(self._read_kinds("`near`", [kinds] if isinstance(kinds, str) else kinds))
        return sum(1 << number if number < 63 else -(1 << 63) for number in numbers)

    def _read_kinds(self, title: str, kinds: Iterable[Any]) -> bytes:
        try:
            return bytes(map(self._numbers.__getitem__, kinds))
        except KeyError as error:
            raise VidyaError(
                f"{title} holds {error.args[0]!r}, which is not a kind. The kinds are"
                f" {', '.join(map(repr, self.kinds))}, or their numbers 0 to {len(self.kinds) - 1}."
            ) from None
        except TypeError:
            raise VidyaError(f"{title} must hold the names or numbers of kinds.") from None

    def read_levels(self, levels: Amounts) -> list[float]:
        values = self.read_amounts("The levels", levels)
        for name, value, full in zip(self.needs, values, self._fulls, strict=True):
            if isinstance(levels, Mapping) and name not in levels:
                raise VidyaError(f"The levels: {name} is missing.")
            if value > full * ROUNDING:
                raise VidyaError(f"The levels: {name} is {value:g}, but it is full at {full:g}.")
        return [max(0.0, value) for value in values]

    def read_amounts(self, title: str, amounts: Amounts) -> list[float]:
        """One number for each need. Those that a dict leaves out are 0."""
        values: Any = amounts.tolist() if isinstance(amounts, np.ndarray) else amounts
        if isinstance(amounts, Mapping):
            for name in amounts:
                if name not in self.needs:
                    raise VidyaError(f"{title}: {name!r} is not one of {', '.join(self.needs)}.")
            values = [amounts.get(name, 0) for name in self.needs]
        elif not isinstance(values, list | tuple) or len(values) != len(self.needs):
            raise VidyaError(
                f"{title} must be a dict by name, or one number for each of"
                f" {', '.join(self.needs)}; not {brief(amounts)}."
            )
        return [read_number(title, *pair) for pair in zip(self.needs, values, strict=True)]


def _side_of(square: Square) -> int:
    try:
        side = len(square)
        widths = square.shape[1:] if isinstance(square, np.ndarray) else (*set(map(len, square)),)
    except TypeError:
        raise VidyaError("The square must be a list of rows, each a list of kinds.") from None
    if widths == (side,) and side % 2 == 1 and 3 <= side <= 2 * MAX_RADIUS + 1:
        return side
    found = f"{side} rows of {' or '.join(map(str, sorted(widths))) or 'no'} cells"
    if isinstance(square, np.ndarray):
        found = f"shape {square.shape}"
    raise VidyaError(
        "The square must have as many rows as columns, an odd number from 3 to"
        f" {2 * MAX_RADIUS + 1}, with the mind in the middle. This one has {found}."
    )


def read_number(title: str, name: str, value: Any, least: float = -MAX_AMOUNT) -> float:
    try:
        if least <= value <= MAX_AMOUNT:
            return float(value)
    except (TypeError, ValueError, ArithmeticError):
        pass
    raise VidyaError(
        f"{title}: {name} must be a number from {least:,} to {MAX_AMOUNT:,}, not {brief(value)}."
    )


def read_truth(name: str, value: Any) -> bool:
    if value is True or value is False:
        return value
    if not isinstance(value, np.bool_) and as_whole(value) not in (0, 1):
        raise VidyaError(f"{name} must be True or False, not {brief(value)}.")
    return bool(value)


def read_spot(cell: Any, radius: int) -> int:
    dx, dy = map(as_whole, as_pair(cell))
    if dx is None or dy is None:
        raise VidyaError(f"A cell is two whole numbers, (dx, dy), not {brief(cell)}.")
    if max(abs(dx), abs(dy)) > radius:
        raise VidyaError(
            f"The cell {dx, dy} is out of sight. It is counted from the middle of the square,"
            f" so each number runs from {-radius} to {radius}."
        )
    return spot_at(dx, dy)


def read_position(position: Any) -> XY:
    title = "Each number of a position"
    x, y = (whole_number(title, each, MOST_POSITION, -MOST_POSITION) for each in as_pair(position))
    return x, y
