"""The state of an island's secrets: their rules, who knows each, and what has been seen of them."""

from enum import IntEnum
from typing import Annotated, NamedTuple

import numpy as np

from vidya.core.records import (
    ANY,
    F64,
    I8,
    I32,
    I64,
    Array,
    Bool,
    Counter,
    Grid,
    Record,
    Rows,
    Tick,
    Within,
)

MAX_SECRETS = 16
LOOKS = 2  # a secret is one of a pair of look-alikes
SIGNS_KEPT = 8  # places, for each look-alike
LINE_KEPT = 12  # of those through whom a lesson came
CARRIED_EVIDENCE = 1.0  # a lesson from another island weighs as much as one trial


class Learnt(IntEnum):
    """How a Jiva came by a lesson."""

    NOT = 0
    DEVA = 1
    ALONE = 2
    TOLD = 3
    BORN = 4
    STOLEN = 5


class Secret(Record):
    """The rules of one secret."""

    kinds: Annotated[Array, np.int64, LOOKS]
    true_kind: I64
    hardship: I64  # its number
    appears: I64  # the tick
    tempts: F64  # the tick from which a Jiva may try it on a whim
    withers: I64  # a bit for each kind that its hardship withers
    relief: F64
    wards: I64
    guards: Bool  # its hardship brings a pack, so its ward stops bites
    animals: I64  # a bit for each species that visits it


class Lesson(Record):
    """What one Jiva has of one secret. Her mind holds the belief and the places."""

    how: Annotated[I8, Within(0, max(Learnt))]
    teller: Annotated[I32, Within(-1, "last_jiva")]  # or the rival whom she watched, or NOBODY
    from_deva: Bool  # its chain of tellers began with a vidya
    tried: Bool  # if not, it is hearsay
    heard: Tick  # when the hearsay last came from somebody who had tried it
    warded_until: Tick
    wary_until: Tick  # she shuns both look-alikes, since a vidya led a clan mate to the false one
    relied: Bool  # on it, since its hardship last struck
    examined: Bool  # she has looked one of the pair over, and has nothing more to say of it
    carried: Bool  # from another island, with no word yet of how it holds on this one
    mistaken: Bool  # carried, and about the look-alike that does harm here
    began: Tick  # when the first of its line learnt it
    links: Counter  # in that line, herself included
    line: Annotated[Array, np.int32, LINE_KEPT, ANY]  # ids: the first few, and then her own


class Evidence(Record):
    """What an onlooker has seen happen at one look-alike."""

    animals: Counter  # that visited it
    rivals_well: Counter  # who tried it for the first time
    rivals_ill: Counter
    own_well: Counter
    own_ill: Counter
    hunches: Counter  # of Jivas who looked the pair over, and took this one for the true one
    x: Annotated[Array, np.int16, SIGNS_KEPT, Within(0, "last_x")]  # a ring of the latest signs
    y: Annotated[Array, np.int16, SIGNS_KEPT, Within(0, "last_y")]
    ticks: Annotated[Array, np.int32, SIGNS_KEPT, ANY]


class Errand(Record):
    """An animal on its way to one of a secret's look-alikes."""

    under_way: Bool
    look: Annotated[I8, Within(0, LOOKS - 1)]
    layer: Annotated[I8, Within(0, "last_species")]
    slot: Annotated[I32, Within(0, "last_animal")]
    animal: I64  # its id
    due: Tick  # when it gives up; between errands, when the next begins


class Lore(NamedTuple):
    secrets: Rows[Secret]
    lessons: Grid[Lesson]  # [Jiva slot, secret]
    evidence: Grid[Evidence]  # [secret, look]
    errands: Rows[Errand]  # by secret
    trails: Array  # [secret, look, y, x]: steps to the nearest one. It follows from the map
