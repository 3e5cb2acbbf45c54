"""What a user's function is given: a `mind`, or for a key a `Situation`."""

import math
from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

import numba
from numba import types
from numba.extending import intrinsic, models, overload_attribute, overload_method, register_model

from vidya.core import rng
from vidya.core.compiling.foreign import checked
from vidya.core.records import Array
from vidya.mind.square import chart_index, spot_at
from vidya.mind.state import NO_SCORE, NONE, Call
from vidya.mind.views import XY

CALL = numba.from_dtype(Call.dtype)
CHART_READERS = {"score", "kind"}  # a mind charts its square only for code that names one of these


class Situation(NamedTuple):
    need: int
    levels: Array
    focus: int  # a kind, or -1
    focus_cell: XY
    threatened: bool
    threat_cell: XY


class _MindType(types.Type):  # type: ignore[misc]
    """The address of a `Call`, of which it shows only the members below."""


MIND = _MindType("mind")
register_model(_MindType)(models.OpaqueModel)


def _cast(to: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.bitcast(arguments[0], context.get_value_type(to))

    return intrinsic(lambda _typing, value: (to(value), emit))


mind_of, _call_of = _cast(MIND), _cast(CALL)


def _attribute(read: Callable[..., Any]) -> None:
    overload_attribute(_MindType, read.__name__, strict=False)(lambda _mind: read)


def _method(method: Callable[..., Any]) -> None:
    options = {"boundscheck": True}
    overload_method(_MindType, method.__name__, strict=False, jit_options=options)(
        wraps(method)(lambda *_: method)
    )


@_attribute
def radius(mind: Any) -> Any:
    return _call_of(mind).radius


@_attribute
def generation(mind: Any) -> Any:
    return _call_of(mind).generation


@_attribute
def need(mind: Any) -> Any:
    return _call_of(mind).need


@_attribute
def levels(mind: Any) -> Any:
    return _call_of(mind).levels[: _call_of(mind).need_count]


@_attribute
def cells(mind: Any) -> Any:
    return _call_of(mind).cells[: _call_of(mind).count]


@_attribute
def scores(mind: Any) -> Any:
    return _call_of(mind).scores[: _call_of(mind).count]


@_attribute
def notes(mind: Any) -> Any:
    return _call_of(mind).notes[: _call_of(mind).count]


@_method
def below(mind: Any, bound: int) -> int:
    if not 1 <= bound < 2**31:
        raise ValueError("mind.below takes a number from 1 to 2**31 - 1")
    return rng.below(_call_of(mind).stream, int(bound))


@_method
def uniform(mind: Any) -> float:
    return rng.uniform(_call_of(mind).stream)


@_method
def normal(mind: Any) -> float:
    """By the Box-Muller transform."""
    return math.sqrt(-2 * math.log(1 - mind.uniform())) * math.cos(2 * math.pi * mind.uniform())


@_method
def clamp(mind: Any, cell: XY) -> XY:
    x, y = cell
    if math.isnan(x + y):
        raise ValueError("mind.clamp was given NaN")
    most = mind.radius
    return round(max(-most, min(most, x))), round(max(-most, min(most, y)))


@checked
def _place_in_chart(call: Call, cell: XY) -> int:
    """NONE for a cell out of sight."""
    if not call.charted:
        raise ValueError("call mind.score and mind.kind from the function, or a helper it names")
    x, y = cell
    if not (x == int(x) and y == int(y)):
        raise ValueError("a cell is two whole numbers, as mind.clamp gives")
    in_sight = -call.radius <= x <= call.radius and -call.radius <= y <= call.radius
    return chart_index(spot_at(int(x), int(y)), call.radius) if in_sight else NONE


@_method
def score(mind: Any, cell: XY) -> float:
    place = _place_in_chart(_call_of(mind), cell)
    points = NO_SCORE if place == NONE else _call_of(mind).chart[place].score
    return points if points > NO_SCORE else -math.inf


@_method
def kind(mind: Any, cell: XY) -> Any:
    place = _place_in_chart(_call_of(mind), cell)
    return NONE if place == NONE else _call_of(mind).chart[place].kind
