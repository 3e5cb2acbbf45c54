"""A setting's value as plain data, and as a user would type it."""

import json
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import Any

import numpy as np

_BARE_WORD = re.compile(r"(?!(?i:true|false|inf|infinity|nan)$)[A-Za-z_][\w-]*")


def plain(value: Any) -> Any:
    """A copy in Python's own types, whatever numpy or the caller made it of."""
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Path):
        return str(value)
    if isinstance(value, Decimal | Fraction):
        return float(value)
    if isinstance(value, set | frozenset):  # whose order would differ in the next process
        return sorted(map(plain, value), key=repr)
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    return [plain(each) for each in value] if isinstance(value, list | tuple | range) else value


def typed(value: Any) -> str:
    """The text that `--set KEY=` reads back as this value."""
    return value if isinstance(value, str) and _BARE_WORD.fullmatch(value) else _toml(value)


def _toml(value: Any) -> str:
    if isinstance(value, dict):
        pairs = (f"{typed(key)} = {_toml(each)}" for key, each in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    if isinstance(value, float) or type(value) is int:
        return repr(value)
    return json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f")


def shown(value: Any) -> str:
    """For labels: text as it is, and 2.0 as 2."""
    return value if isinstance(value, str) else _toml(value).removesuffix(".0")


def describe(settings: Mapping[str, Any]) -> str:
    return ", ".join(f"{key} = {shown(value)}" for key, value in settings.items())


def dotted(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Every value of nested tables, with its full key."""
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from dotted(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
