"""A researcher's own measures: functions from a finished game to a number."""

import math
import pickle
from collections.abc import Callable, Iterable, Mapping
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from vidya.core.fingerprint import fingerprint
from vidya.errors import VidyaError, brief
from vidya.game.game import Game
from vidya.lab.design.packing import packed

OwnMeasure = Callable[[Game], Any]
OwnMeasures = Mapping[str, OwnMeasure] | Iterable[OwnMeasure] | OwnMeasure


class PackedMeasure(NamedTuple):
    name: str
    fingerprint: str
    pickled: bytes

    def column_of(self, game: Game) -> dict[str, float]:
        """Empty if the function gives None or NaN."""
        value = pickle.loads(self.pickled)(game)
        if isinstance(value, np.generic | np.ndarray) and value.shape == ():
            value = value.item()
        if value is not None and (not isinstance(value, Real) or math.isinf(value)):
            raise VidyaError(
                f"The measure {self.name} must give a finite number or None, not {brief(value)}."
            )
        if value is None or math.isnan(value):
            return {}
        return {self.name: int(value) if isinstance(value, int) else float(value)}


def packed_measures(given: OwnMeasures | None) -> tuple[PackedMeasure, ...]:
    """Those that a dictionary does not name go by their functions' names."""
    if isinstance(given, Mapping):
        return tuple(_packed(name, function) for name, function in given.items())
    is_list = isinstance(given, Iterable) and not isinstance(given, str)
    functions: Any = () if given is None else given if is_list else [given]
    return tuple(_packed(getattr(each, "__name__", "measure"), each) for each in functions)


def _packed(name: Any, function: Any) -> PackedMeasure:
    if not callable(function):
        raise VidyaError(f"A measure is a function of the finished game, not {brief(function)}.")
    if not (isinstance(name, str) and name.strip() and name.isprintable()):
        raise VidyaError(f"A measure's name must be a line of text, not {brief(name)}.")
    pickled = packed(function, f"The measure {name}", "game")
    return PackedMeasure(name, fingerprint(function), pickled)
