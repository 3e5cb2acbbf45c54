"""The one exception that stands for a user's mistake, and the one way in for common arguments."""

import os
import reprlib
from collections.abc import Mapping, Set
from decimal import Decimal
from numbers import Real
from pathlib import Path
from typing import Any

File = str | os.PathLike[str]

EXACT_IN_A_FLOAT = 2**53  # beyond this, a float may not be the whole number that was typed


class VidyaError(ValueError):
    """Bad input. The message names the cause, and is meant to be shown as it is."""


class MaybeThousands(float):
    """A number typed as 2.000. Where a whole number is wanted, that may mean 2 or 2000."""


def whole_number(what: str, value: Any, most: int, least: int = 0) -> int:
    """A whole number of any type. 1e4 is one, and True is not."""
    number = value if type(value) is int else as_whole(value)
    if number is None or not least <= number <= most:
        raise VidyaError(
            f"{what} must be a whole number from {least:,} to {most:,}, not {brief(value)}."
        )
    return number


def as_whole(value: Any) -> int | None:
    """The integer that a single number stands for exactly, if there is one."""
    if getattr(value, "shape", None) == ():  # numpy's scalars, and arrays of no dimensions
        value = value.item()
    if isinstance(value, bool) or not isinstance(value, Real | Decimal):
        return None
    if isinstance(value, int):
        return int(value)
    exact = abs(float(value)) <= EXACT_IN_A_FLOAT and value == int(float(value))
    return int(float(value)) if exact else None


def check_type(what: str, value: Any, wanted: type, noun: str) -> None:
    if not isinstance(value, wanted):
        raise VidyaError(f"{what} must be {noun}, not {brief(value)}.")


def as_pair(cell: Any) -> tuple[Any, Any]:
    try:
        if isinstance(cell, Set | Mapping):  # these have no order
            raise TypeError
        x, y = cell
    except (TypeError, ValueError):
        raise VidyaError(f"A cell is a pair (x, y), not {brief(cell)}.") from None
    return x, y


def as_path(what: str, value: Any) -> Path:
    """A path to read or write. `~` is the home folder, whether or not a shell has seen it."""
    text = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(text, str) or not text or "\0" in text:
        raise VidyaError(f"{what} must be a path, not {brief(value)}.")
    path = Path(os.path.expanduser(text))  # noqa: PTH111 - Path's own raises for "~draft.csv"
    if text.startswith("~") and str(path).startswith("~") and path.parts[1:]:
        raise VidyaError(f"{text} names no user's home. For your own, write ~/{text[1:]}.")
    return path


def brief(value: Any) -> str:
    """A value as a message shows it: on one line, and cut short if it is long."""
    if isinstance(value, int) and value.bit_length() > 1000:  # Python refuses to write it out
        return "a number of hundreds of digits"
    return " ".join(reprlib.repr(value).split())
