"""Messages that name the faulty key and the cure, from pydantic's findings."""

from difflib import get_close_matches
from typing import Any, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

MOST_SHOWN = 5
_BOUNDS = {"ge": "at least", "gt": "above", "le": "at most"}
_OUT_OF_RANGE = ("greater_than", "greater_than_equal", "less_than_equal")


def complaint_about(error: ValidationError, model: type[BaseModel], prefix: str = "") -> str:
    """`prefix` goes before each key."""
    # A mistyped key also shows up as a missing one, so unknown keys come first.
    problems = sorted(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
    return "\n".join(
        prefix + _describe(problem, model, prefix) for problem in problems[:MOST_SHOWN]
    )


def _describe(problem: ErrorDetails, model: type[BaseModel], prefix: str) -> str:
    *path, last = (str(part) for part in problem["loc"])
    key, fields = ".".join([*path, last]), _fields_at(model, path)
    if problem["type"] == "missing":
        return f"{key} is missing."
    if problem["type"] == "extra_forbidden":
        nearest = get_close_matches(last.lower(), fields, n=1)
        if nearest:
            return f"{key} is not a key. Did you mean {prefix}{'.'.join([*path, nearest[0]])}?"
        return f"{key} is not a key. The keys there are {', '.join(fields)}."
    wanted = problem["msg"].replace("Input should", "it must")
    if problem["type"] == "model_type":
        wanted = "it must be a table of keys"
    elif problem["type"] == "tuple_type":
        wanted = "it must be a list in square brackets"
    elif problem["type"] == "too_long":
        wanted = f"it has too many items, and takes at most {problem['ctx']['max_length']:,}"
    elif problem["type"] == "too_short":
        wanted = f"it has too few items, and takes at least {problem['ctx']['min_length']:,}"
    elif problem["type"] in _OUT_OF_RANGE and last in fields and fields[last].metadata:
        wanted = f"it must be {_range_of(fields[last])}"
    return f"{key} = {repr(problem['input'])[:60]}: {wanted}."


def _fields_at(shape: Any, path: list[str]) -> dict[str, FieldInfo]:
    for name in path:
        if get_origin(shape) in (dict, list):
            shape = get_args(shape)[-1]
        elif _is_model(shape):
            shape = shape.model_fields[name].annotation
    return dict(shape.model_fields) if _is_model(shape) else {}


def _is_model(shape: Any) -> bool:
    return get_origin(shape) is None and issubclass(shape, BaseModel)


def _range_of(field: FieldInfo) -> str:
    return " and ".join(
        f"{words} {getattr(limit, bound):,}"
        for limit in field.metadata
        for bound, words in _BOUNDS.items()
        if hasattr(limit, bound)
    )
