"""The state of animal minds, and `AnimalMinds`, the bundle that their kernels work on.

A species' row of `seats` holds its ancestor, then two batches of ended lives, then a seat for
each slot of `Life.animals`. One batch is the parents of the newborn, while the other fills.
"""

from enum import IntEnum
from typing import Annotated, NamedTuple

import numpy as np

from vidya.beings.state import Doing
from vidya.core.records import F32, F64, I8, I16, I32, I64, Array, Bool, Grid, Record, Rows

MAX_THINKERS = 10_000  # of one species
MAX_BATCH = 200
MAX_RULES = 8
MAX_CULTURES = 12  # of one species at one time
MAX_CONDITIONS = 256  # more than the grammar allows
PRIORITIES = 100
MOST_WEIGHT = 1000.0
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

    weights: Annotated[Array, np.float32, WEIGHTS]
    chance: F32  # that each of its numbers mutates, these two included
    step: F32  # the size of a weight's largest mutation


# The genomes of a species' seats, end to end. Each has a chromosome for each of its n states, in
# the order of its rules' `actions`, so its gene from the i-th state to the j-th is at i * n + j.
Genomes = Rows[Gene]


class Rule(Record):
    condition: I16  # its id in the register
    action: I8
    priority: I8  # the highest is tried first, and of equals the lowest id


class Rulebook(Record):
    """Its rules are in the order of their conditions' ids, and no two share one."""

    count: I8
    rules: Annotated[Rows[Rule], Rule.dtype, MAX_RULES]


class Register(Record):
    """Every condition that has come up in the game, by id."""

    count: I64
    asks: Annotated[Array, np.int16, MAX_CONDITIONS]  # the facts that it tests
    wants: Annotated[Array, np.int16, MAX_CONDITIONS]  # those of them that must hold


class AnimalMind(Record):
    """One animal's mind, but for a Markov genome. It outlasts the animal until its slot is used."""

    deeds: Deeds
    score: F32  # set when its life is judged
    level: F32  # the energy sensor on its latest turn
    courage: F32
    generation: I64
    facts: I16  # on its latest turn
    choice: I8  # a `Doing`; for `markov`, its state
    fired: I8  # the rule that it acted on
    culture: I8
    book: Rulebook


class Culture(Record):
    number: I64  # counts from 1 in each species; 0 marks a free place
    arose: I32  # tick
    start: I16  # of its parents in `ParentPool.ranking`
    parents: I16
    deeds: Deeds  # of its ended lives, the older fading
    model: Rulebook  # that newborns are compared with


class ParentPool(Record):
    """The selection of one species' parents."""

    generation: I64  # batches judged; its parity tells which one holds the parents
    judged: I64  # lives in the batch that is filling
    births: I64
    cultures_founded: I64
    mean_score: F64  # of the parents' batch
    ranking: Annotated[Array, np.int16, MAX_BATCH]  # that batch's seats, by culture and best first
    shares: Annotated[Array, np.float64, MAX_CULTURES]  # each culture's claim on births


class AnimalMinds(NamedTuple):
    mind_rules: Rows[AnimalMindRules]
    pools: Rows[ParentPool]
    seats: Grid[AnimalMind]  # [species, seat]
    genes: Grid[Gene]  # a row of `Genomes` for each species
    cultures: Grid[Culture]  # [species, place]
    register: Register
    odds: Array  # scratch, by `Doing`
