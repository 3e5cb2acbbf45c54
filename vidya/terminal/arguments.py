"""Reading `KEY=VALUE` arguments."""

import re
import tomllib
from collections.abc import Iterable
from typing import Any

from vidya.errors import VidyaError

_LIST_ITEM = re.compile(r"""(?:\[[^\]]*\]|\{[^}]*\}|"[^"]*"|[^,])+""")


def parse_settings(pairs: Iterable[str]) -> dict[str, Any]:
    """`--set` arguments. The last value of a key wins."""
    return {key: _value(text) for key, text in (_split("--set", pair) for pair in pairs)}


def parse_varied(pairs: Iterable[str]) -> dict[str, list[Any]]:
    """`--vary` arguments, whose values are lists such as `96,192` or `96, 192`."""
    varied: dict[str, list[Any]] = {}
    for key, text in (_split("--vary", pair) for pair in pairs):
        if key in varied:
            raise VidyaError(f"{key} is varied twice. Give its values in one list.")
        varied[key] = [_value(item.strip()) for item in _LIST_ITEM.findall(text) if item.strip()]
        if not varied[key]:
            raise VidyaError(f"{key} has no values to vary over.")
    return varied


def _split(option: str, pair: str) -> tuple[str, str]:
    key, equals, text = pair.partition("=")
    if not equals or not key.strip():
        raise VidyaError(f"{option} needs KEY=VALUE, as in mind.ps=192, not '{pair}'.")
    return key.strip(), text.strip()


def _value(text: str) -> Any:
    """A TOML value. A bare word is text, so that it needs no quotes."""
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except tomllib.TOMLDecodeError:
        return text
