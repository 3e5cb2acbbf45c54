"""numba's types for what a kernel takes and returns."""

import pickle
from enum import IntEnum
from functools import cache
from typing import Any, get_args, get_origin

import numba
import numpy as np
from numba import types

from vidya.core.compiling.bundles import Bundle, as_bundle
from vidya.core.compiling.forms import NUMBERS, ArrayForm, BundleForm, RecordForm
from vidya.core.compiling.ingredients import full_name
from vidya.core.compiling.pieces import Result


@cache
def type_of(form: Any) -> Any:
    if isinstance(form, bytes):
        return pickle.loads(form)
    if isinstance(form, BundleForm):
        return Bundle(form.tuple_class, tuple(map(type_of, form.members)))
    if isinstance(form, ArrayForm):
        layout = "C" if form.contiguous else "A"
        return types.Array(numba.from_dtype(form.dtype), form.ndim, layout, not form.writeable)
    return numba.from_dtype(form.dtype if isinstance(form, RecordForm) else np.dtype(form))


@cache
def declared(hint: Any) -> Any:
    """The type of a return annotation, or None if that leaves it open."""
    if hint is None or hint is range:
        return types.none if hint is None else types.range_state64_type
    if isinstance(getattr(hint, "dtype", None), np.dtype):
        return numba.from_dtype(hint.dtype)
    if hasattr(hint, "_fields") or get_origin(hint) is tuple:
        members = [*map(declared, get_args(hint) or hint.__annotations__.values())]
        tuple_class = get_origin(hint) or hint
        return None if None in members else types.BaseTuple.from_types(members, tuple_class)
    if isinstance(hint, type) and issubclass(hint, IntEnum):
        return types.IntEnumMember(hint, types.int64)
    return type_of(NUMBERS[hint]) if hint in NUMBERS else None


def result_of(returned: Any) -> Result | None:
    if returned == types.none:
        return Result("", None)
    is_tuple = isinstance(returned, types.BaseTuple)
    members = [*map(types.unliteral, returned if is_tuple else [returned])]
    if not all(isinstance(each, types.Number | types.Boolean) for each in members):
        return None
    layout = "".join(np.dtype(str(each)).char for each in members)
    return Result(layout, getattr(returned, "instance_class", tuple) if is_tuple else None)


def widened(argument: Any) -> Any:
    """Else a kernel would be compiled again for each constant and each width of integer."""
    if isinstance(argument, types.Integer) and argument.signed:
        return types.int64
    if isinstance(argument, types.Float):
        return types.float64
    return as_bundle(types.unliteral(argument))


def describe(numba_type: Any) -> str:
    """numba's name for a record holds its layout, but that of a named tuple lacks its fields."""
    if isinstance(numba_type, types.BaseNamedTuple):
        members = [*map(describe, numba_type.types)]
        return f"{full_name(numba_type.instance_class)}{numba_type.fields}{members}"
    return str(numba_type)
