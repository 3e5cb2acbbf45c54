"""What makes a Jiva an individual: her traits, and the story of her life."""

from enum import IntEnum
from typing import Annotated, NamedTuple

import numpy as np

from vidya.core.records import (
    ANY,
    I8,
    I32,
    Array,
    Counter,
    KindNumber,
    Record,
    Rows,
    Tick,
    Within,
)
from vidya.core.rng import Stream


class Trait(IntEnum):
    GENEROSITY = 0
    BOLDNESS = 1
    CURIOSITY = 2
    TALKATIVENESS = 3


TRAITS = len(Trait)
TRAIT_NAMES = tuple(trait.name.lower() for trait in Trait)
MIDDLING = 0.5  # a trait at which every rule holds as the scenario states it
TraitLevels = Annotated[Array, np.float64, TRAITS, Within(0, 1)]


class Milestone(IntEnum):
    """Something that a life story tells. The notes say what a moment's other fields then hold."""

    CHILD = 0  # other: the child
    LEARNT = 1  # a secret. detail: Learnt; other: the teller
    TAUGHT = 2  # a secret. other: the pupil
    RELIED = 3  # on a secret, in its hardship
    GAVE = 4  # food. other: to whom
    FED = 5  # other: by whom
    FOLLOWED = 6  # a vidya
    KILLED = 7
    BITTEN = 8
    SICKENED = 9


# A story counts every milestone, and keeps the first so many of each.
MOMENTS_KEPT = np.array([5, 5, 8, 3, 1, 1, 1, 1, 1, 1])
MAX_MOMENTS = int(MOMENTS_KEPT.sum())
MOST_DEAD_KEPT = 2048
DEAD_KEPT_PER_SEAT = 8

Relative = Annotated[I32, Within(-1, "last_jiva")]  # an id, or NOBODY


class Moment(Record):
    tick: Tick
    what: Annotated[I8, Within(0, max(Milestone))]
    detail: Annotated[I8, Within(0, "last_learnt")]
    kind: KindNumber
    other: Relative


class Story(Record):
    mother: Relative
    father: Relative
    generation: Counter  # 0 for a founder or a stranger
    joined: Tick  # her clan, as a stranger; else 0
    counts: Annotated[Array, np.int32, len(Milestone), Within(0, 2**31 - 1)]
    length: Annotated[I8, Within(0, MAX_MOMENTS)]
    moments: Annotated[Rows[Moment], Moment.dtype, MAX_MOMENTS]

    # Written at her death.
    id: Annotated[I32, Within(0, "any_jiva")]
    clan: Annotated[I32, Within(0, "any_clan")]
    born: Tick
    died: Tick
    cause: Annotated[I8, Within(0, "last_cause")]
    cause_kind: KindNumber
    traits: TraitLevels
    lost: Annotated[I32, ANY]  # a bit for each secret that nobody else in her clan knew


class Lineage(Record):
    stream: Stream  # for all that traits leave to chance
    deaths: Counter  # that `People.dead` has taken in


class TraitMeans(Record):
    """Of one clan's living, at one census."""

    means: Annotated[Array, np.float32, TRAITS, Within(0, 1)]


class People(NamedTuple):
    lineage: Lineage
    stories: Rows[Story]  # by Jiva slot
    dead: Rows[Story]  # a ring of the latest to die
