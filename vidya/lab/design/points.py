"""A design: the settings of each cell, listed one by one in Python or in a CSV file."""

import csv
import io
import itertools
import math
import re
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from vidya.errors import VidyaError, as_path, brief
from vidya.files.disk import read_text
from vidya.files.values import TEXT_KEYS, parse_number, parse_value
from vidya.lab.design.experiment import MAX_CELLS, NAME_KEY

MOST_BYTES = 8 << 20
SEPARATORS = ",;\t"
_FRACTION = re.compile(r"[-+−]?\d*([.,])\d+(?:[eE][-+−]?\d+)?\s*%?")
_MAYBE_THOUSANDS = re.compile(r"[-+−]?[1-9]\d{0,2}[.,]\d{3}")


class Point(NamedTuple):
    where: str  # for messages
    values: dict[str, Any]  # a key that it lacks keeps the scenario's value


def points_of(design: Any) -> list[Point]:
    """From the path of a CSV file, from dictionaries, or from a table such as pandas has."""
    if isinstance(design, str | PathLike):
        points = _points_in(as_path("The design", design))
    else:
        points = _listed_points(design.to_dict("records") if hasattr(design, "columns") else design)
    if not any(point.values for point in points):
        raise VidyaError("The design has no values. It needs keys, and a row for each cell.")
    return points


def _listed_points(design: Any) -> list[Point]:
    is_list = isinstance(design, Iterable) and not isinstance(design, Mapping)
    listed: list[Any] = list(itertools.islice(design, MAX_CELLS + 1)) if is_list else [None]
    if not all(isinstance(each, Mapping) for each in listed):
        raise VidyaError(
            'A design is a CSV file or a list of points, as in [{"mind.ps": 96, "mind.f": 2}],'
            f" not {brief(design)}."
        )
    return [
        Point(f"Point {number}", {key: value for key, value in each.items() if not _is_gap(value)})
        for number, each in enumerate(listed, 1)
    ]


def _is_gap(value: Any) -> bool:
    return value is None or (isinstance(value, float) and math.isnan(value))


def _points_in(path: Path) -> list[Point]:
    text = read_text(path, MOST_BYTES, "a design", '"CSV UTF-8"')
    separator = _separator_of(text, path)
    lines = list(_filled_lines(text, separator, path))
    if not lines:
        return []
    (_, header), *rows = lines
    keys = [NAME_KEY if key.lower() == NAME_KEY else key for key in header]
    for key in filter(None, keys):
        if keys.count(key) > 1:
            raise VidyaError(f"{path} has two columns for {key}.")
    texts = [(where, _by_key(where, keys, fields)) for where, fields in rows]
    marks = _decimal_marks(text for _, row in texts for key, text in row.items() if _is_typed(key))
    marks = marks or ({"."} if separator == "," else set())
    return [
        Point(where, {key: _value(where, key, text, marks) for key, text in row.items()})
        for where, row in texts
    ]


def _separator_of(text: str, path: Path) -> str:
    """No key holds a separator, so the first line shows which it is."""
    first = text.lstrip("\n ").partition("\n")[0]
    used = [mark for mark in SEPARATORS if mark in first]
    if "," in used and ";" in used:
        raise VidyaError(f"The first line of {path} has both commas and semicolons. Use one.")
    return used[0] if used else ","


def _filled_lines(text: str, separator: str, path: Path) -> Iterator[tuple[str, list[str]]]:
    """Where each is, and its fields. Excel's `sep=;` is not one."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        for line in reader:
            fields = [field.strip() for field in line]
            if any(fields) and fields[0] != "sep=":
                yield f"Line {reader.line_num} of {path}", fields
    except csv.Error as error:
        raise VidyaError(f"Line {reader.line_num} of {path} is not CSV: {error}.") from None


def _by_key(where: str, keys: list[str], fields: list[str]) -> dict[str, str]:
    for key, field in itertools.zip_longest(keys, fields):
        if field and not key:
            raise VidyaError(
                f"{where} has {brief(field)} in a column with no key. The first line must name"
                " every column, and a value with a comma, such as 0,5, needs quotes."
            )
    return {key: field for key, field in zip(keys, fields, strict=False) if field}


def _is_typed(key: str) -> bool:
    return key not in (NAME_KEY, *TEXT_KEYS)


def _decimal_marks(texts: Iterable[str]) -> set[str]:
    """Those of the numbers that can only be fractions."""
    found = (_FRACTION.fullmatch(text) for text in texts if not _MAYBE_THOUSANDS.fullmatch(text))
    return {fraction[1] for fraction in found if fraction}


def _value(where: str, key: str, text: str, marks: set[str]) -> Any:
    if not _is_typed(key):
        return text
    if fraction := _FRACTION.fullmatch(text):
        if _MAYBE_THOUSANDS.fullmatch(text) and marks != {fraction[1]}:
            raise VidyaError(
                f"{where}: {key} = {text} can be read in two ways. For a whole number write"
                f" {text.replace(fraction[1], '')}, and for a fraction {text.replace(',', '.')}0."
            )
        text = text.replace(",", ".")
    if text.endswith("%") and (percent := parse_number(text[:-1].strip())) is not None:
        return float(percent / Decimal(100))
    try:
        return parse_value(key, text)
    except VidyaError as error:
        raise VidyaError(f"{where}: {error}") from None
