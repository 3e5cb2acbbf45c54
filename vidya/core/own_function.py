"""A user's own function as the value of a setting."""

import pickle
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy
from functools import partial
from numbers import Real
from types import CellType, FunctionType
from typing import Any, Self

from vidya.core.fingerprint import enclosed_by, fingerprint, globals_of, is_installed
from vidya.errors import VidyaError, brief

_TEXT = re.compile(r"(?P<label>.*\)) #(?P<fingerprint>[0-9a-f]{16})", re.DOTALL)


class OwnFunction(str):
    """As text it is the function's name and fingerprint, which is all that a file ever holds.

    One that was made from a function also carries a copy of it, as it then stood, to any process.
    """

    label: str  # ends in brackets, unlike any built-in value
    fingerprint: str
    pickled = b""  # none in one that was read from a file

    @classmethod
    def of(cls, given: Callable[..., Any]) -> Self:
        import cloudpickle  # a game with no such function starts sooner without it

        call = given if isinstance(given, partial) else partial(given)
        function = getattr(call.func, "py_func", call.func)
        if not isinstance(function, FunctionType) or call.args:
            raise VidyaError(
                f"{brief(given)} is not a function, or a partial of one with keywords only."
            )
        label = label_of(partial(function, **_enclosed_numbers(function) | call.keywords))
        twin = rebuilt(partial(function, **call.keywords))
        try:
            pickled = cloudpickle.dumps(twin)
        except (pickle.PicklingError, TypeError, ValueError) as error:
            raise VidyaError(f"{label} uses something that cannot be copied: {error}.") from None
        own = cls.read(f"{label} #{fingerprint([twin.func, twin.keywords])}")
        assert own is not None
        own.pickled = pickled
        return own

    @classmethod
    def read(cls, text: str) -> Self | None:
        """One with no code, if the text is that of a function."""
        if (parts := _TEXT.fullmatch(text)) is None:
            return None
        own = cls(text)
        own.label, own.fingerprint = parts["label"], parts["fingerprint"]
        return own

    def labelled(self, label: str) -> Self:
        twin = copy(self)
        twin.label = label
        return twin


def as_own(value: Any) -> Any:
    """With each function in it, or in its lists and tables, as an `OwnFunction`."""
    return _mapped(value, lambda each: OwnFunction.of(each) if callable(each) else each)


def functions_in(value: Any) -> Iterator[OwnFunction]:
    if isinstance(value, OwnFunction):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from functions_in(part)


def with_functions(data: Any, given: Any) -> Any:
    """What was read from a file, with each function in `given` in the place of its own text."""
    functions: dict[str, OwnFunction] = {each: each for each in functions_in(given)}
    if not functions:
        return data
    return _mapped(data, lambda each: functions.get(each, each) if type(each) is str else each)


def _mapped(value: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, dict):
        return {key: _mapped(each, change) for key, each in value.items()}
    if type(value) in (list, tuple):
        return type(value)(_mapped(each, change) for each in value)
    return change(value)


def label_of(function: Any) -> str:
    arguments = []
    if isinstance(function, partial):
        arguments = [f"{name}={_brief(value)}" for name, value in function.keywords.items()]
        function = function.func
    return f"{getattr(function, '__name__', type(function).__name__)}({', '.join(arguments)})"


def _brief(value: Any) -> str:
    if isinstance(value, Real):  # numpy's too
        return str(value)
    return repr(value) if isinstance(value, str | None) else "..."


def _enclosed_numbers(function: FunctionType) -> dict[str, Any]:
    """These tell apart the functions that one factory makes."""
    return {name: value for name, value in enclosed_by(function).items() if isinstance(value, Real)}


def rebuilt(call: partial[Any], wrap: Callable[[Any], Any] = lambda each: each) -> partial[Any]:
    """With a copy of its function and of each helper that this names, passed through `wrap`.

    A copy belongs to no module, so it is pickled whole, and later edits do not reach it.
    """
    copies: dict[FunctionType, Any] = {}

    def copied(value: Any) -> Any:
        function = getattr(value, "py_func", value)
        if not isinstance(function, FunctionType):
            return value
        if value is function and value is not call.func and is_installed(function.__module__):
            return value
        if function not in copies:
            twin = _bare_copy(function)
            copies[function] = wrap(twin)  # first, since a helper may call itself
            twin.__globals__.update({n: copied(each) for n, each in globals_of(function).items()})
            for cell, original in zip(
                twin.__closure__ or (), function.__closure__ or (), strict=True
            ):
                with suppress(ValueError):  # it is empty
                    cell.cell_contents = copied(original.cell_contents)
        return copies[function]

    keywords = {name: copied(each) for name, each in call.keywords.items()}
    return partial(copied(call.func), **keywords)


def _bare_copy(function: FunctionType) -> FunctionType:
    """With no globals, and an empty closure."""
    file = vars(function).get("file", function.__code__.co_filename)  # a pickled code loses it
    code = function.__code__.replace(co_filename=file)
    cells = tuple(CellType() for _ in code.co_freevars)
    twin = FunctionType(code, {"__name__": "__main__"}, None, function.__defaults__, cells)
    twin.__kwdefaults__, vars(twin)["file"] = function.__kwdefaults__, file
    return twin
