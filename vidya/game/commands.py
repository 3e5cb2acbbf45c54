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
    size: int = 1  # cells across


class RuleChange(NamedTuple):
    """A setting given when a save was loaded."""

    tick: int
    key: str
    old: Any  # None where a clan had no value of its own
    new: Any


Command = Vidya | Stroke | RuleChange
TAGS = {Vidya: "vidya", Stroke: "stroke", RuleChange: "rule"}  # their names in a save
