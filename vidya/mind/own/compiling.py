"""From a user's function to an address that kernels can call, or else to a clear error."""

import inspect
import pickle
import re
from functools import cache, partial
from typing import Any, NamedTuple, NoReturn

from vidya.core.compiling.foreign import address_of, checked
from vidya.core.compiling.ingredients import Ingredients, names_in
from vidya.core.own_function import OwnFunction, rebuilt
from vidya.errors import VidyaError
from vidya.mind.own.interface import CALL, CHART_READERS
from vidya.mind.own.roles import ROLES, BadCell, BadNumber

_NUMBAS_GENERATORS = re.compile(r"numba_get_\w+_random_state")
_COLOURS = re.compile(r"\x1b\[[\d;]*m")
_OUR_CALLER = re.compile(r'File ".*own.roles\.py"')
_NUMBAS_ASIDES = ("Failed in nopython", "During:")
MOST_LINES = 12  # of numba's message


class Compiled(NamedTuple):
    address: int
    reads_chart: bool


@cache
def compiled(key: str, own: OwnFunction) -> Compiled:
    """Once in a process. `key` is one of `ROLES`, and `own` must have its code."""
    title, function = f"Your function {own.label}, given as mind.{key},", pickle.loads(own.pickled)
    call = rebuilt(function, checked)
    caller = checked(ROLES[key].caller(call.func, _further_arguments(title, key, call)))
    try:
        caller.compile((CALL,))
    except Exception as error:  # numba's own errors have no common class
        raise VidyaError(_why_not_compiled(title, key, call.func, error)) from None
    result = caller.overloads[CALL,]
    if _NUMBAS_GENERATORS.search(result.library.get_llvm_str()):
        raise VidyaError(
            f"{title} draws from numpy's or Python's random numbers, so its games would not"
            " repeat. Use mind.below, mind.uniform or mind.normal."
        )
    return Compiled(address_of(result, partial(_complain, title)), _reads_chart(function))


def _further_arguments(title: str, key: str, call: partial[Any]) -> tuple[Any, ...]:
    """Its defaults, and the keywords of a partial."""
    wanted = ROLES[key].arguments
    try:
        bound = inspect.signature(call.func.py_func).bind(*wanted, **call.keywords)  # type: ignore[attr-defined]
    except TypeError as error:
        raise VidyaError(f"{title} must take ({', '.join(wanted)}): {error}.") from None
    bound.apply_defaults()
    return (*bound.args[len(wanted) :], *bound.kwargs.values())


def _reads_chart(call: partial[Any]) -> bool:
    roots = filter(inspect.isfunction, (call.func, *call.keywords.values()))
    reached = (each for root in roots for each in Ingredients().reached_from(root))
    return any(CHART_READERS.intersection(names_in(each.__code__)) for each in reached)


def _why_not_compiled(title: str, key: str, function: Any, error: Exception) -> str:
    if function.nopython_signatures:  # so the fault lies in what it returns
        returned = function.nopython_signatures[0].return_type
        return f"{title} must always return {ROLES[key].result}, but numba finds {returned}."
    text = _OUR_CALLER.split(_COLOURS.sub("", str(error)))[0]
    lines = [line for line in text.splitlines() if line and not line.startswith(_NUMBAS_ASIDES)]
    lines = list(dict.fromkeys(lines))
    if len(lines) > MOST_LINES:
        lines[MOST_LINES // 2 : -MOST_LINES // 2] = ["..."]
    return "\n  ".join([f"{title} does not compile with numba:", *lines])


def _complain(title: str, error: BaseException) -> NoReturn:
    if isinstance(error, BadNumber):
        value, least, most = error.args
        raise VidyaError(f"{title} returned {value}, not a whole number from {least} to {most:,}.")
    if isinstance(error, BadCell):
        x, y, most = error.args
        raise VidyaError(
            f"{title} gave the cell ({x}, {y}). Both must be whole numbers from -{most} to {most},"
            " as mind.clamp makes them."
        )
    raise VidyaError(f"{title} raised {error!r}.") from error
