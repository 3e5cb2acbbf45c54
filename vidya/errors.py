"""The one exception that stands for a user's mistake, and the commonest checks."""

import operator
from typing import Any


class VidyaError(ValueError):
    """Bad input. The message names the cause, and is meant to be shown as it is."""


def whole_number(what: str, value: Any, most: int, least: int = 0) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__") or not least <= value <= most:
        raise VidyaError(
            f"{what} must be a whole number from {least:,} to {most:,}, not {value!r}."
        )
    return operator.index(value)


def as_pair(cell: Any) -> tuple[Any, Any]:
    try:
        x, y = cell
    except (TypeError, ValueError):
        raise VidyaError(f"A cell is a pair (x, y), not {cell!r}.") from None
    return x, y
