"""One number, or one value of a rule, as people type it."""

import ast
import re
import tomllib
import warnings
from decimal import Decimal
from typing import Any

from vidya.errors import MaybeThousands, VidyaError

NUMBER = r"[-+−]?(?:\d+(?:_\d+)*(?:\.(?!\.)\d*)?|\.\d+)(?:[eE][-+−]?\d{1,3})?"
LONGEST_NUMBER = 60  # characters
TEXT_KEYS = ("title", "about", "world.map", "world.ground")  # where `1.` and `1..2` are not numbers
_WORDS = {"true": True, "false": False, "inf": float("inf"), "infinity": float("inf")}
_MULTIPLES = {"k": 10**3, "K": 10**3, "M": 10**6}


def parse_number(text: str) -> Decimal | None:
    if len(text) > LONGEST_NUMBER or not re.fullmatch(NUMBER, text):
        return None
    return Decimal(text.replace("−", "-"))


def parse_whole(text: str) -> int:
    """Such as 10000, 10_000, 1e4 or 10k."""
    text = text.strip()
    if re.fullmatch(r"[1-9]\d{0,2}([,. '’]\d{3})+", text):  # or a fraction, or a list
        digits = re.sub(r"\D", "", text)
        raise VidyaError(f"'{text}' can be read in two ways. If it is one number, write {digits}.")
    multiple = _MULTIPLES.get(text[-1:])
    if (number := parse_number(text[:-1] if multiple else text)) is not None:
        top, bottom = number.as_integer_ratio()
        whole, rest = divmod(top * (multiple or 1), bottom)
        if not rest:
            return whole
    raise VidyaError(f"'{text}' is not one whole number, such as 10000, 1e4 or 10k.")


def parse_value(key: str, text: str) -> Any:
    """A TOML value, or one as Python writes it. A bare word is text, so it needs no quotes."""
    if key not in TEXT_KEYS and re.fullmatch(r"[1-9]\d{0,2}\.000", text):
        return MaybeThousands(text)
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        return text if key in TEXT_KEYS else _loose_value(key, text)


def _loose_value(key: str, text: str) -> Any:
    if (number := parse_number(text)) is not None:
        return int(number) if number.as_tuple().exponent == 0 else float(number)
    if re.fullmatch(rf"{NUMBER}[kKM]", text):
        return parse_whole(text)
    if re.fullmatch(rf"{NUMBER}(,\s*{NUMBER})+", text):
        raise VidyaError(
            f"{key}={text} is not one value. Write a fraction as 0.5, a thousand as 1000, and a"
            f" list as [{text}]. To try each value, use `vidya sweep --vary`."
        )
    if text.startswith(("[", "(", "{")):
        return _python_literal(text)
    return _WORDS.get(text.lower(), text)


def _python_literal(text: str) -> Any:
    try:
        with warnings.catch_warnings(action="ignore"):
            value = ast.literal_eval(text.replace("−", "-"))
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return text
    return list(value) if isinstance(value, tuple) else value
