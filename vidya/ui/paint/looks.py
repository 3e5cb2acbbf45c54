"""What each Jiva looks like. It follows from `clans.names` and her id, so nothing stores it."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from vidya.core.records import Array
from vidya.game.streams import Purpose, stream_for
from vidya.scenario.deal import USUAL_NAMES


class Build(NamedTuple):
    skin: str
    style: str  # of the head


class Look(NamedTuple):
    """Places in BUILDS, HAIRS and MARKS."""

    build: int
    hair: int
    mark: int


SKINS = ("tawny", "umber", "fair")
STYLES = "abc"
BUILDS = [
    Build(skin, STYLES[(turn + at) % 3]) for turn in range(3) for at, skin in enumerate(SKINS)
]
HAIRS = ("dark", "brown", "auburn", "grey")
GREY = HAIRS.index("grey")  # every elder's
DEALT_HAIRS = [HAIRS.index(hair) for hair in ["dark"] * 3 + ["brown"] * 2 + ["auburn"] * 2]
_MARKS = "freckles stripes paint garland beads scarf feather blossom tusk leaves"
MARKS = ("", *(f"mark-{name}" for name in _MARKS.split()))
PLAIN_LOOK = Look(0, 0, 0)


@lru_cache(maxsize=16)
def _cycles(names: int) -> tuple[Array, ...]:
    """The builds, hairs and marks that ids take in turn.

    Their lengths (9, 7 and 11) share no factor, so a look comes round only every 693 ids, and
    any nine in a row differ in both build and mark.
    """
    if names <= USUAL_NAMES:
        return np.arange(len(BUILDS)), np.array([PLAIN_LOOK.hair]), np.array([PLAIN_LOOK.mark])
    (rng,) = stream_for(Purpose.NAMES, names).spawn(1)
    return rng.permutation(len(BUILDS)), rng.permutation(DEALT_HAIRS), rng.permutation(len(MARKS))


def looks_of(names: int, ids: Array) -> list[Array]:
    """An array for each field of `Look`. `names` is the scenario's `clans.names`."""
    return [cycle[ids % len(cycle)] for cycle in _cycles(names)]


@lru_cache(maxsize=1024)
def look_of(names: int, jiva: int) -> Look:
    return Look(*map(int, looks_of(names, np.asarray(jiva))))
