"""The grid and its rule table. Cells are indexed [y, x], with y growing southward."""

from enum import IntEnum
from typing import Annotated, NamedTuple

import numpy as np

from vidya.core.records import (
    ANY,
    I8,
    I16,
    I32,
    Array,
    Bool,
    Grid,
    KindNumber,
    Record,
    Rows,
    Tick,
    Within,
)

MAX_SIDE = 2048
EDGE = 0  # the kind of everything beyond the map; also stands for "no kind"
FOREVER = 2**31 - 1
FAR = 2**15 - 1  # a walking distance that means "no way there"


class Vital(IntEnum):
    """A Jiva's needs, which things affect."""

    VITALITY = 0
    HYDRATION = 1
    ENERGY = 2


NEEDS = tuple(vital.name.lower() for vital in Vital)
VITALS = len(Vital)
Vitals = Annotated[Array, np.float64, VITALS]


class KindRules(Record):
    """The truth about one kind of thing."""

    blocks: Bool
    usable: Bool
    effect: Vitals
    ticks: I32  # to use it
    servings: I32  # uses until it is spent; 0 for endless
    spent: I8  # the kind that it turns into then, or when it withers
    lasts: I32  # ticks until it regrows; for a carcass, until it rots
    delay: I32  # at most this many more, at random, before it regrows
    species: I32  # for an animal, its row of the species table; else -1


class Cell(Record):
    """A cell shows `passing` until the tick `until`, and `lasting` from then on.

    That one timestamp serves for regrowth, rotting and drought, so nothing sweeps the grid.
    """

    until: Tick
    passing: KindNumber
    lasting: KindNumber
    served: Annotated[I8, ANY]
    omens: Annotated[I16, Within(0, "all_omens")]  # a bit for each hardship announced for it
    exits: Annotated[I8, ANY]  # a bit for each way that a walker may step
    occupants: Annotated[I16, ANY]  # a bit for each species here, and one for Jivas
    to_water: Annotated[I16, ANY]  # walking distance


class World(NamedTuple):
    cells: Grid[Cell]
    kinds: Rows[KindRules]
