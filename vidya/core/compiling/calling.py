"""Calling compiled code from Python."""

import ctypes
import pickle
import struct
import threading
from collections.abc import Callable, Hashable
from functools import partial, update_wrapper
from typing import Any, NoReturn

import numpy as np

from vidya.core.compiling.building import load
from vidya.core.compiling.forms import ArrayForm, BundleForm, array_words, form_of, words_of
from vidya.core.compiling.pieces import Result

FOREIGN_FAILURE = -1  # numba's status for an error that it did not raise itself
foreign = threading.local()  # its `error` is left by a user's function that has just failed
_C_NUMBERS = {"bool": ctypes.c_bool, "float64": ctypes.c_double, "uint64": ctypes.c_uint64}


class _Raised(ctypes.Structure):
    """Where numba keeps an error that a kernel raises."""

    _fields_ = (("pickled", ctypes.c_void_p), ("length", ctypes.c_int32))


class Entry:
    """Finds the machine code for the forms of its arguments, or has it made, and calls it."""

    def __init__(self, function: Callable[..., Any]) -> None:
        update_wrapper(self, function)
        self.py_func = function
        self.versions: dict[tuple[Hashable, ...], Callable[..., Any]] = {}

    def __call__(self, *arguments: Any) -> Any:
        return self.version_for(*arguments)(*_passed(arguments))

    @property
    def _numba_type_(self) -> Any:
        """To compiled code it is its function, which is a kernel."""
        from numba.core.registry import cpu_target

        return cpu_target.typing_context.resolve_value_type(self.py_func)

    def bound_to(self, count: int, *arguments: Any) -> Callable[..., Any]:
        """With the first `count` arguments, which must outlive it. The others are numbers."""
        return partial(self.version_for(*arguments), *_passed(arguments[:count]))

    def version_for(self, *arguments: Any) -> Callable[..., Any]:
        forms = tuple(map(form_of, arguments))
        if (version := self.versions.get(forms)) is None:
            version = self.versions[forms] = _caller(*load(self.py_func, forms), forms)
        return version


def _passed(arguments: tuple[Any, ...]) -> list[Any]:
    passed: list[Any] = []
    for each in arguments:
        if isinstance(each, tuple):
            words = words_of(each)
            passed.append(struct.pack(f"{len(words)}q", *words))
        else:
            passed += words_of(each) if isinstance(each, np.ndarray | np.void) else [each]
    return passed


def _c_types(form: Any) -> list[Any]:
    if isinstance(form, ArrayForm):
        return [ctypes.c_int64] * array_words(form.ndim)
    if isinstance(form, BundleForm):
        return [ctypes.c_char_p]
    return [_C_NUMBERS.get(form, ctypes.c_int64)]  # a record goes by its address


def _caller(address: int, result: Result | None, forms: tuple[Any, ...]) -> Callable[..., Any]:
    if result is None:
        raise TypeError("An entry can return only nothing, a number, or a tuple of numbers.")
    reader, tuple_class = struct.Struct(result.layout), result.tuple_class
    slot = ctypes.c_int64 * (1 + reader.size // 8)
    c_types = [each for form in forms for each in _c_types(form)]
    compiled = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, *c_types)(address)

    def call(*passed: Any) -> Any:
        returned, raised = slot(), slot()
        if status := compiled(returned, raised, *passed):
            _raise(status, raised[0])
        values = reader.unpack_from(returned)
        if tuple_class:
            return tuple.__new__(tuple_class, values)
        return values[0] if values else None

    return call


def _raise(status: int, address: int) -> NoReturn:
    if status == FOREIGN_FAILURE:
        raise vars(foreign).pop("error")
    raised = _Raised.from_address(address)
    error_class, arguments, _place = pickle.loads(ctypes.string_at(raised.pickled, raised.length))
    raise error_class(*arguments)
