"""Packing a researcher's function, so that every run gets a fresh copy, on any worker."""

import inspect
import pickle
from collections.abc import Callable
from typing import Any

import cloudpickle

from vidya.errors import VidyaError


def packed(function: Callable[[Any], Any], subject: str, argument: str) -> bytes:
    """A complaint begins with `subject`, and names the one `argument` that the function takes."""
    try:
        inspect.signature(function).bind(argument)
    except (TypeError, ValueError):
        raise VidyaError(f"{subject} must take one argument, the {argument}.") from None
    try:
        return bytes(cloudpickle.dumps(function))
    except (pickle.PicklingError, TypeError, ValueError) as error:
        raise VidyaError(f"{subject} cannot be sent to a worker: {error}.") from None
