"""The state of animal minds, and `AnimalMinds`, the bundle that their kernels work on.

A species' row of `seats` holds its ancestor, then two batches of ended lives, then a seat for
each slot of `Life.animals`. One batch is the parents of the newborn, while the other fills.
"""

from enum import IntEnum
from typing import Annotated, NamedTuple

import numpy as np

from vidya.beings.state import Doing
from vidya.core.records import (
    ANY,
    F32,
    F64,
    HUGE,
    I8,
    I16,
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
from vidya.files.sections import MAX_AMOUNT

MAX_THINKERS = 10_000  # of one species
MAX_BATCH = 200
MAX_RULES = 8
MAX_CULTURES = 12  # of one species at one time
MAX_CONDITIONS = 256  # more than the grammar allows
PRIORITIES = 100
MOST_WEIGHT = 1000.0
MOST_DONE = 1e20  # so that a score, which weighs deeds, stays finite
ANCESTOR = 0  # the seat of the first founder's genome
NO_RULE = -1


class MindType(IntEnum):
    REACTIVE = 0
    MARKOV = 1
    RULES = 2
    COURAGE = 3


class Fact(IntEnum):
    """What is true or not of an animal's senses. A set of facts has a bit for each."""

    HUNGRY = 0
    THIRSTY = 1
    HURT = 2
    THREAT = 3
    THREAT_CLOSE = 4
    FOOD = 5
    PREY = 6
    PREY_CLOSE = 7
    HAUNT = 8
    HAUNT_CLOSE = 9
    STRAYED = 10


class Deed(IntEnum):
    """What is counted over a life, to score it and to tell how it behaved."""

    TURNS = 0
    STEPS = 1
    HAUNTING = 2  # turns begun close to a haunt
    GRAZED = 3  # energy
    CAUGHT = 4  # energy
    BURNT = 5  # energy
    CHILDREN = 6
    WOUNDS = 7


STATES = len(Doing)
FACTS = len(Fact)
DEEDS = len(Deed)
BASE, ENERGY, FIRST_FACT = 0, 1, 2  # places among a gene's weights
WEIGHTS = FIRST_FACT + FACTS
Deeds = Annotated[Array, np.float32, DEEDS]


class MarkovRules(Record):
    averaging: F64  # the chance that a chromosome is averaged rather than crossed over
    drift: F64


class CultureRules(Record):
    add: F64
    remove: F64
    change_action: F64
    change_priority: F64
    speciation: Bool
    threshold: F64
    action_weight: F64
    survivors: F64
    cull: F64


class CourageRules(Record):
    strike: F64
    move: F64
    rise: F64
    fall: F64
    most: F64
    least_zone: F64


class AnimalMindRules(Record):
    """The rules of one species' mind."""

    mind: I8
    actions: Annotated[Array, np.int8, STATES]  # those of use to it; the first is its default
    action_count: I64
    places: Annotated[Array, np.int8, STATES]  # of each `Doing` among them
    genome_length: I64  # 0 unless the mind is `markov`
    facts: Annotated[Array, np.int8, FACTS]  # those that can vary for it
    fact_count: I64
    full: F64  # the energy at which that sensor reads 1
    batch: I64  # 0 if no score selects parents
    first_seat: I64  # that of slot 0
    score: Deeds  # points for each
    markov: MarkovRules
    rules: CultureRules
    courage: CourageRules


class Gene(Record):
    """One change of state."""

    weights: Annotated[Array, np.float32, WEIGHTS, Within(-MOST_WEIGHT, MOST_WEIGHT)]
    chance: Annotated[F32, Within(0, 1)]  # that each of its numbers mutates, these two included
    step: Annotated[F32, Within(0, MOST_WEIGHT)]  # the size of a weight's largest mutation


# The genomes of a species' seats, end to end. Each has a chromosome for each of its n states, in
# the order of its rules' `actions`, so its gene from the i-th state to the j-th is at i * n + j.
Genomes = Rows[Gene]


class Rule(Record):
    condition: Annotated[I16, ANY]  # its id in the register
    action: Annotated[I8, ANY]
    priority: Annotated[I8, ANY]  # the highest is tried first, and of equals the lowest id


class Rulebook(Record):
    """Its rules are in the order of their conditions' ids, and no two share one."""

    count: Annotated[I8, Within(0, MAX_RULES)]
    rules: Annotated[Rows[Rule], Rule.dtype, MAX_RULES]


class Register(Record):
    """Every condition that has come up in the game, by id."""

    count: Annotated[I64, Within(0, MAX_CONDITIONS)]
    asks: Annotated[Array, np.int16, MAX_CONDITIONS, ANY]  # the facts that it tests
    wants: Annotated[Array, np.int16, MAX_CONDITIONS, ANY]  # those of them that must hold


class AnimalMind(Record):
    """One animal's mind, but for a Markov genome. It outlasts the animal until its slot is used."""

    deeds: Annotated[Deeds, Within(-MOST_DONE, MOST_DONE)]
    score: Annotated[F32, Within(0, HUGE)]  # set when its life is judged
    level: Annotated[F32, Within(0, 1)]  # the energy sensor on its latest turn
    courage: Annotated[F32, Within(-MAX_AMOUNT, MAX_AMOUNT)]
    generation: I64
    facts: Annotated[I16, Within(0, (1 << FACTS) - 1)]  # on its latest turn
    choice: Annotated[I8, Within(0, STATES - 1)]  # a `Doing`; for `markov`, its state
    fired: Annotated[I8, Within(NO_RULE, MAX_RULES - 1)]  # the rule that it acted on
    culture: Annotated[I8, Within(0, MAX_CULTURES - 1)]
    book: Rulebook


class Culture(Record):
    # Counts from 1 in each species; 0 marks a free place.
    number: Annotated[I64, Within(0, "last_culture")]
    arose: Tick  # tick
    start: Annotated[I16, Within(0, "last_start")]  # of its parents in `ParentPool.ranking`
    parents: Annotated[I16, Within(0, "batch")]
    deeds: Deeds  # of its ended lives, the older fading
    model: Rulebook  # that newborns are compared with


class ParentPool(Record):
    """The selection of one species' parents."""

    # Batches judged; its parity tells which one holds the parents.
    generation: Annotated[I64, Within(0, "last_generation")]
    judged: Annotated[I64, Within(0, "last_judged")]  # lives in the batch that is filling
    births: Counter
    cultures_founded: Counter
    mean_score: F64  # of the parents' batch
    # That batch's seats, by culture and best first.
    ranking: Annotated[Array, np.int16, MAX_BATCH, ANY]
    # Each culture's claim on births.
    shares: Annotated[Array, np.float64, MAX_CULTURES, Within(0, HUGE)]


class AnimalMinds(NamedTuple):
    mind_rules: Rows[AnimalMindRules]
    pools: Rows[ParentPool]
    seats: Grid[AnimalMind]  # [species, seat]
    genes: Grid[Gene]  # a row of `Genomes` for each species
    cultures: Grid[Culture]  # [species, place]
    register: Register
    odds: Array  # scratch, by `Doing`
