"""The log of outside inputs. Each came after `tick` ticks had run."""

from typing import Any, NamedTuple


class Vidya(NamedTuple):
    tick: int
    jiva: int
    cell: tuple[int, int]


class Stroke(NamedTuple):
    """One use of a brush."""

    tick: int
    brush: str
    cell: tuple[int, int]


class WideStroke(NamedTuple):
    """One use of a brush that is more than a cell across."""

    tick: int
    brush: str
    cell: tuple[int, int]
    size: int


def stroke_of(tick: int, brush: str, cell: tuple[int, int], size: int) -> Stroke | WideStroke:
    return Stroke(tick, brush, cell) if size == 1 else WideStroke(tick, brush, cell, size)


class RuleChange(NamedTuple):
    """A setting given when a save was loaded."""

    tick: int
    key: str
    old: Any  # None where a clan had no value of its own
    new: Any


Command = Vidya | Stroke | WideStroke | RuleChange
# Their names in a save.
TAGS = {Vidya: "vidya", Stroke: "stroke", WideStroke: "stroke", RuleChange: "rule"}
