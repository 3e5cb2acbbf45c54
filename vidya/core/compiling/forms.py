"""Arguments from Python: the form that decides their type, and the words that compiled code gets.

A named tuple of arrays, records and integers is a bundle, and is passed by address.
"""

import operator
from collections.abc import Hashable
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from vidya.core.compiling.ingredients import full_name

NUMBERS = {bool: "bool", int: "int64", float: "float64", np.uint64: "uint64"}  # numba's names


class ArrayForm(NamedTuple):
    dtype: np.dtype[Any]
    ndim: int
    contiguous: bool
    writeable: bool


class RecordForm(NamedTuple):
    dtype: np.dtype[Any]


class BundleForm(NamedTuple):
    tuple_class: type[Any]
    members: tuple[Hashable, ...]


def form_of(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return ArrayForm(value.dtype, value.ndim, value.flags.c_contiguous, value.flags.writeable)
    if isinstance(value, np.void):
        return RecordForm(value.dtype)
    if isinstance(value, tuple):
        return BundleForm(type(value), tuple(map(form_of, value)))
    kind = type(value)
    if kind in NUMBERS:
        return NUMBERS[kind]
    if issubclass(kind, np.bool_):
        return NUMBERS[bool]
    if issubclass(kind, int | np.integer):
        return NUMBERS[int]
    if issubclass(kind, float | np.floating):
        return NUMBERS[float]
    raise TypeError(f"A kernel cannot be given a {kind.__name__}.")


@cache
def describe_form(form: Hashable) -> str:
    if isinstance(form, BundleForm):
        members = [*map(describe_form, form.members)]
        return f"{full_name(form.tuple_class)}{form.tuple_class._fields}{members}"
    if isinstance(form, ArrayForm):
        return f"{describe_form(RecordForm(form.dtype))}{form[1:]}"
    return str(form.dtype.descr if isinstance(form, RecordForm) else form)


def array_words(ndim: int) -> int:
    return 5 + 2 * ndim


def words_of(value: Any) -> list[int]:
    """A bundle or one of its members, as numba lays it out. They hold while `value` lives."""
    if isinstance(value, np.ndarray):
        owner, parent = 0, 0
        sizes = value.size, value.itemsize
        return [owner, parent, *sizes, value.ctypes.data, *value.shape, *value.strides]
    if isinstance(value, np.void):
        return [np.frombuffer(value, np.uint8).ctypes.data]
    if isinstance(value, tuple):
        return [word for member in value for word in words_of(member)]
    return [operator.index(value)]
