"""The five things that a user's function can be: how each is called, and what it may return."""

from collections.abc import Callable
from typing import Any, NamedTuple

from vidya.core.compiling.foreign import checked
from vidya.mind.own.interface import Situation, mind_of
from vidya.mind.situation import OWN_VALUES
from vidya.mind.square import MAX_RADIUS, offset_of, spot_at
from vidya.mind.state import Call
from vidya.mind.views import XY

Caller = Callable[[Call], None]


class BadNumber(Exception):
    """Holds a result, and the least and the most that it may be."""


class BadCell(Exception):
    """Holds a cell's x and y, and how far from 0 they may be."""


@checked
def _number(value: Any, most: int) -> int:
    if not (0 <= value <= most and value == int(value)):
        raise BadNumber(value, 0, most)
    return int(value)


@checked
def _gene(cell: XY, most: int) -> int:
    x, y = cell
    if not (-most <= x <= most and -most <= y <= most and x == int(x) and y == int(y)):
        raise BadCell(x, y, most)
    return spot_at(int(x), int(y))


def _selection(function: Any, others: tuple[Any, ...]) -> Caller:
    def caller(call: Call) -> None:
        call.answer = _number(function(mind_of(call), *others), call.count - 1)

    return caller


def _crossover(function: Any, others: tuple[Any, ...]) -> Caller:
    def caller(call: Call) -> None:
        child = function(mind_of(call), offset_of(call.mother), offset_of(call.father), *others)
        call.answer = _gene(child, MAX_RADIUS)

    return caller


def _mutation(function: Any, others: tuple[Any, ...]) -> Caller:
    def caller(call: Call) -> None:
        child = function(mind_of(call), offset_of(call.child), call.twin, *others)
        call.answer = _gene(child, MAX_RADIUS)

    return caller


def _key(function: Any, others: tuple[Any, ...]) -> Caller:
    def caller(call: Call) -> None:
        focus_cell, threat_cell = (call.focus_x, call.focus_y), (call.threat_x, call.threat_y)
        levels = call.levels[: call.need_count]
        seen = Situation(call.need, levels, call.focus, focus_cell, call.threatened, threat_cell)
        call.answer = _number(function(seen, *others), OWN_VALUES - 1)

    return caller


def _mode(function: Any, others: tuple[Any, ...]) -> Caller:
    def caller(call: Call) -> None:
        call.answer = _gene(function(mind_of(call), *others), call.radius)
        for seat in range(call.count):
            _gene((call.cells[seat, 0], call.cells[seat, 1]), MAX_RADIUS)

    return caller


class Role(NamedTuple):
    arguments: tuple[str, ...]
    result: str
    caller: Callable[[Any, tuple[Any, ...]], Caller]  # for a function and its further arguments


_CELL = "a cell (x, y)"
ROLES = {  # by the key of `mind` that takes the function
    "selection": Role(("mind",), "an index into mind.scores", _selection),
    "crossover": Role(("mind", "mother", "father"), _CELL, _crossover),
    "mutation": Role(("mind", "child", "twin"), _CELL, _mutation),
    "key": Role(("situation",), "a whole number", _key),
    "mode": Role(("mind",), _CELL, _mode),
}
