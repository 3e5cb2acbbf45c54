"""A list of values, as people type it. A form that tools read differently is refused."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from typing import Any

from vidya.errors import VidyaError
from vidya.files.values import NUMBER, TEXT_KEYS, parse_number, parse_value

LIST_OPTIONS = ("--ps", "--f", "--vary", "--seeds", "--overlays")
MOST_VALUES = 100_000
HOW_TO_WRITE = (
    "Write values as 1,2,5, and a range, which includes both ends, as FROM..TO or FROM..TO by STEP."
)

_LIST_OPENINGS = tuple(f"{option}=" for option in LIST_OPTIONS)
_QUOTED_OR_MARK = re.compile(r""""(?:\\.|[^"\\])*"|(?<!\w)'[^']*'|[\[\](){},]""")
_NESTING = {"[": 1, "(": 1, "{": 1, "]": -1, ")": -1, "}": -1}
_NUMERIC = r"(?![eE])(?:[-+−–.…,;:=<_\deE\s]|to|by|step)+"  # numbers, ranges and what parts them
_BRACKETED = re.compile(rf"\[({_NUMERIC})\]|\(({_NUMERIC})\)|\{{({_NUMERIC})\}}")
_NUMBERS_OR_RANGE = re.compile(rf"(?=.*[\d.…]){_NUMERIC}|[\[(]?{NUMBER}\s*\.\..*", re.DOTALL)
_JOINT = re.compile(r"\s*(\.{2,}[=<]?|[…:–]|to|by|step|-(?=\s))\s*")
_N = f"({NUMBER})"
_RANGE = re.compile(rf"{_N}(?:\.\.(?!\.)=?|to|[-–](?=\d)){_N}(?:(?:by|step){_N})?")
_CALL = re.compile(r"(?:\w+\.)?(a?range|seq|linspace|logspace|c|list)\s*\((.*)\)")

Reading = tuple[str, str]  # what may be meant, and how to write it


def with_lists_rejoined(words: Iterable[str]) -> list[str]:
    """A command's words, with each list whole that the shell split, as in `--ps 96, 192`."""
    joined: list[str] = []
    in_list = False
    for word in words:
        last = joined[-1] if joined else ""
        numeric = re.fullmatch(rf"[\[(]?(?:{_NUMERIC})?[\])]?", word)
        goes_on = last.endswith(",") or word.startswith(",") or numeric
        if in_list and goes_on and not word.startswith("--"):
            joined[-1] += f" {word}"
        else:
            in_list = last in LIST_OPTIONS or word.startswith(_LIST_OPENINGS)
            joined.append(word)
    return joined


def parse_list(key: str, text: str) -> list[Any]:
    """Commas part the items. Between numbers and ranges, so do spaces and semicolons."""
    text = " ".join(text.split()) if re.fullmatch(_NUMERIC, text) else text.strip()
    if key in TEXT_KEYS:
        values = [parse_value(key, item) for item in _items(text)]
    else:
        values = list(islice(_values(key, text), MOST_VALUES + 1))
    if not values:
        raise VidyaError(f"{key} has no values to vary over.")
    if len(values) > MOST_VALUES:
        raise VidyaError(f"{key}: '{text}' has more than {MOST_VALUES:,} values.")
    return values


def _values(key: str, text: str) -> Iterator[Any]:
    if netlogo := re.fullmatch(rf"\[\s*{_N}\s+{_N}\s+{_N}\s*\]", text):
        start, step, end = netlogo.groups()
        by_steps = "start, step and end, as in NetLogo", _written(start, end, step)
        raise _ambiguous(key, text, [by_steps, ("three values", ",".join(netlogo.groups()))])
    if bracketed := _BRACKETED.fullmatch(text):
        text = "".join(bracketed.groups(""))
    if re.fullmatch(_NUMERIC, text):
        _check_commas(key, text)
    for item in _items(text):
        if call := _CALL.fullmatch(item):
            raise _ambiguous(key, item, _call_readings(*call.groups()))
        if _NUMBERS_OR_RANGE.fullmatch(item):
            words = _JOINT.sub(r"\1", item)
            if loose := re.fullmatch(rf"{_N}\.\.{_N} {_N}", words):
                stepped = "a range with that step", _written(*loose.groups())
                raise _ambiguous(key, item, [stepped, ("one more value", words.replace(" ", ", "))])
            for word in re.findall(r"[^;\s]+", words):
                yield from _numbers(key, word, item)
        else:
            yield parse_value(key, item)


def _items(text: str) -> list[str]:
    """Parted at the commas that lie outside all brackets and quotes."""
    items, start, depth = [], 0, 0
    for mark in _QUOTED_OR_MARK.finditer(text):
        depth += _NESTING.get(mark[0], 0)
        if mark[0] == "," and depth <= 0:
            items.append(text[start : mark.start()])
            start = mark.end()
    return [item.strip() for item in (*items, text[start:]) if item.strip()]


def _numbers(key: str, word: str, item: str) -> Iterable[Any]:
    """What one word of an item stands for."""
    if parse_number(word) is not None:
        return [parse_value(key, word)]
    if found := _RANGE.fullmatch(word):
        start, end, step = (parse_number(part or "") for part in found.groups())
        if start is not None and end is not None and (step is None) == (found[3] is None):
            return _range(f"{key}: '{item}'", start, end, step)
    raise _ambiguous(key, item, _range_readings(word))


def _range(what: str, start: Decimal, end: Decimal, step: Decimal | None) -> Iterator[int | float]:
    first, span = Fraction(start), Fraction(end) - Fraction(start)
    if step is None and (first.denominator > 1 or span.denominator > 1):
        raise VidyaError(f"{what} needs a step, as in {start}..{end} by {abs(end - start) / 4}.")
    stride = Fraction(1 if step is None else step)
    if stride == 0 or stride < 0 < span or 0 < abs(span) < abs(stride):
        raise VidyaError(f"{what} has a step that does not lead from {start} to {end}.")
    stride = abs(stride) if span >= 0 else -abs(stride)
    if span // stride >= MOST_VALUES:
        raise VidyaError(f"{what} has more than {MOST_VALUES:,} values.")
    if max(abs(start), abs(end)) > Decimal("1e300"):
        raise VidyaError(f"{what} has numbers that are too large.")
    kind = int if first.denominator == stride.denominator == 1 else float
    return (kind(first + place * stride) for place in range(span // stride + 1))


def _check_commas(key: str, text: str) -> None:
    """Refuse a comma that may be a decimal mark, or may group thousands."""
    if re.search(r"\d[, ]0\d", text) and not re.match(r"0\d", text):
        raise VidyaError(
            f"In '{text}', commas and spaces part the values."
            " Write a thousand as 1000, and a fraction as 0.05."
        )
    if _has_decimal_commas(text):
        fractions = "fractions", re.sub(r"(?<=\d),(?=\d)", ".", text)
        separate = "separate values", re.sub(r"(?<=\d)(?:[,;] ?| )(?=[-+.\d])", ", ", text)
        raise _ambiguous(key, text, [fractions, separate])


def _has_decimal_commas(text: str) -> bool:
    """As in `0,1; 0,2`, `0,5, 1,5` and `0..10 by 2,5`."""
    for stepped in re.finditer(rf"{_N} ?\.\. ?(?:\d+,)?{_N} ?(?:by|step) ?(\d+),(\d+)", text):
        start, end, step, following = (float(n.replace("−", "-")) for n in stepped.groups())
        if step == 0 or min(start, end) < following < max(start, end):
            return True
    groups = re.split(r"\s*[;,]\s+|\s+,|[;\s]+", _JOINT.sub(r"\1", text).strip(", "))
    if not all(re.fullmatch(r"[-+−]?\d+(,\d+)?", group) for group in groups):
        return False
    parted_otherwise = re.search(r";|\d\s+[-+−]?\d", text)
    return sum("," in group for group in groups) >= (1 if parted_otherwise else 2)


def _range_readings(word: str) -> list[Reading]:
    if three := re.fullmatch(rf"{_N}(?::|\.\.){_N}(?::|\.\.){_N}", word):
        first, second, third = three.groups()
        return [
            ("start, step and end", _written(first, third, second)),
            ("start, end and step", _written(first, second, third)),
        ]
    two = re.fullmatch(rf"{_N}(?::|…|\.\.[.<]){_N}(?:(?:by|step){_N})?", word)
    return _end_readings(*two.groups()) if two else []


def _call_readings(name: str, arguments: str) -> list[Reading]:
    numbers = re.findall(NUMBER, arguments)
    if name not in ("range", "arange", "seq") or "len" in arguments or not 0 < len(numbers) <= 3:
        return []
    return _end_readings(*numbers) if numbers[1:] else _end_readings("0", numbers[0])


def _end_readings(start: str, end: str, step: str | None = None) -> list[Reading]:
    first, last, stride = (parse_number(text) for text in (start, end, step or "1"))
    if first is None or last is None or not stride:
        return []
    steps = -(-Fraction(abs(last - first)) // Fraction(abs(stride)))
    before = first + (steps - 1) * abs(stride).copy_sign(last - first)
    if before == first:
        return []
    return [
        (f"a range that includes {end}", _written(start, end, step)),
        (f"a range that stops short of {end}", _written(start, str(before), step)),
    ]


def _written(start: str, end: str, step: str | None) -> str:
    zero = "0" * end.startswith(".")  # or there would be three dots
    return f"{start.rstrip('.')}..{zero}{end}" + (f" by {step}" if step else "")


def _ambiguous(key: str, text: str, readings: list[Reading]) -> VidyaError:
    """It shows only the readings that make sense."""
    lines = [f"\n  For {meaning}, write {form}" for meaning, form in readings if _reads(key, form)]
    if not lines:
        return VidyaError(f"{key}: cannot read '{text}'. {HOW_TO_WRITE}")
    opening = f"{key}: '{text}' can be read in more than one way."
    return VidyaError(f"{opening}{''.join(lines)}\n{HOW_TO_WRITE}")


def _reads(key: str, text: str) -> bool:
    try:
        parse_list(key, text)
    except VidyaError:
        return False
    return True
