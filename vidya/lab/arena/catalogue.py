"""The numbers by which agents know things. They are the same whichever secrets an island deals."""

import numpy as np

from vidya.core.records import Array
from vidya.scenario.schema import Scenario
from vidya.scenario.secrets import SPROUT


def catalogue_of(scenario: Scenario) -> list[str]:
    """Its kinds and species, then the sprout and every look-alike that it may deal."""
    looks = scenario.looks
    return list(dict.fromkeys([*scenario.things, *[SPROUT] * bool(looks), *looks]))


def number_type(catalogue: list[str]) -> type[np.int8 | np.int16]:
    return np.int8 if len(catalogue) - 1 <= np.iinfo(np.int8).max else np.int16


def numbers_in(catalogue: list[str], kinds: list[str]) -> Array:
    return np.array([*map(catalogue.index, kinds)], number_type(catalogue))
