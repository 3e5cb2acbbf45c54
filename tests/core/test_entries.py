from typing import NamedTuple

import numpy as np
import pytest

from vidya.core.fast_call import FastCall
from vidya.core.jit import entry, inline, kernel
from vidya.core.records import F32, I16, Record


class Point(Record):
    x: I16
    weight: F32


class Inner(NamedTuple):
    point: Point
    row: np.ndarray


class Outer(NamedTuple):
    grid: np.ndarray
    inner: Inner
    points: np.ndarray
    scale: int


class Found(NamedTuple):
    known: bool
    first_x: int
    mean: float


@inline
def inner_at(outer, index) -> Inner:
    return Inner(outer.points[index], outer.grid[index])


@kernel
def raised(inner, amount) -> int:
    if amount < 0:
        raise ValueError("It can only go up.")
    inner.point.x += amount
    inner.row[0] += amount
    return inner.point.x


@entry
def raise_all(outer, amount) -> Found:
    first = latest = inner_at(outer, 0)
    for index in range(len(outer.points)):
        latest = inner_at(outer, index)
        raised(latest, amount * outer.scale * index)
    return Found(raised(outer.inner, amount) > 2, raised(first, amount), latest.point.x / 4)


def new_outer():
    inner = Inner(Point.one(), np.zeros(2, np.int8))
    return Outer(np.zeros((3, 4), np.int32), inner, Point.rows(3), 10)


def test_a_kernel_writes_through_every_member_of_a_bundle():
    outer = new_outer()
    assert raise_all(outer, 3) == Found(known=True, first_x=3, mean=15.0)
    assert outer.points["x"].tolist() == outer.grid[:, 0].tolist() == [3, 30, 60]
    assert (outer.inner.point.x, outer.inner.row.tolist()) == (3, [3, 0])


def test_an_error_passes_up_through_the_kernels_to_python():
    with pytest.raises(ValueError, match="It can only go up"):
        raise_all(new_outer(), -1)


def test_a_fast_call_follows_its_bundle_when_that_is_replaced():
    fast, one, other = FastCall(), new_outer(), new_outer()
    places = [fast.call(raise_all, each, 1).first_x for each in (one, one, other, one)]
    assert places == [1, 2, 1, 3]


@entry
def weighed(values, weight, negate) -> float:
    total = 0.0
    for index in range(len(values)):
        total += index * values[index] * weight
    return -total if negate else total


@pytest.mark.parametrize("view", [np.s_[:], np.s_[::2], np.s_[::-1], np.s_[:0]])
def test_arrays_of_any_layout_and_numbers_of_any_type_arrive_whole(view):
    values = np.arange(7, dtype=np.int16)[view]
    expected = np.arange(len(values)) @ values
    assert weighed(values, np.float32(0.5), False) == expected / 2
    assert weighed(values, np.int8(-2), np.True_) == expected * 2


def test_what_no_kernel_can_take_is_refused():
    with pytest.raises(TypeError, match="cannot be given a list"):
        weighed([1, 2], 1, False)
