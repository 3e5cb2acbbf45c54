"""The log of outside inputs. Each came after `tick` ticks had run."""

from typing import Any, NamedTuple


class Vidya(NamedTuple):
    tick: int
    jiva: int
    cell: tuple[int, int]


class RuleChange(NamedTuple):
    """A setting given when a save was loaded."""

    tick: int
    key: str
    old: Any
    new: Any


Command = Vidya | RuleChange
