"""The state of beings, and `Life`, the bundle that their kernels work on."""

from enum import IntEnum
from typing import Annotated, NamedTuple

import numpy as np

from vidya.beings.events import Event, EventCount
from vidya.beings.log import LogRings
from vidya.beings.lore import Lore
from vidya.beings.people import People, TraitLevels
from vidya.beings.rules import LifeRules, Species
from vidya.core.jit import inline
from vidya.core.records import (
    ANY,
    F32,
    F64,
    I8,
    I16,
    I32,
    I64,
    Array,
    Bool,
    Grid,
    KindNumber,
    Record,
    Rows,
    Tick,
    Within,
    X,
    Y,
)
from vidya.core.rng import Stream
from vidya.files.sections import MAX_TICKS
from vidya.mind.state import BeliefRecord, DecisionRecord, Minds, Outcome, Scratch
from vidya.world.shadows import FOLD, Vista
from vidya.world.state import Vitals, World

NOBODY = -1
MOST_IDS = 2**31 - 2**20
PLAYER = 0  # the number of the player's clan


class Doing(IntEnum):
    """What an animal does with its turn."""

    WANDER = 0
    GRAZE = 1
    DRINK = 2
    FLEE = 3
    HUNT = 4
    FOLLOW = 5
    EAT = 6
    REST = 7
    LURK = 8  # go to a haunt, and wait there
    SEEK = 9  # make for a secret


class Phase(IntEnum):
    """What a Jiva is doing until its next turn."""

    THINKING = 0
    WALKING = 1
    CHASING = 2
    ACTING = 3  # eating, drinking or resting


class Cause(IntEnum):
    """What last took a Jiva's vitality, and so what it dies of."""

    WEAKNESS = 0
    THIRST = 1
    HUNGER = 2
    POISON = 3
    BITE = 4
    HUNT = 5
    AGE = 6
    COLD = 7
    FEVER = 8


class Judgement(IntEnum):
    """How a journey turned out."""

    HELPED = 0
    REVEALED = 1  # soon after it, she reached what she lacked
    FRUITLESS = 2
    HURT = 3
    WELCOMED = 4  # strangers


class Position(Record):
    """Where a being is. Onlookers show it moving from the last cell between the two ticks."""

    x: X
    y: Y
    from_x: X
    from_y: Y
    moved: Tick
    arrives: Tick
    # The next being of its layer in this cell; for a dead animal, the next free slot.
    next: Annotated[I32, ANY]
    previous: Annotated[I32, ANY]


class Animal(Record):
    place: Position
    id: I64
    due: Tick  # the tick of its next turn
    born: Tick
    drank: Tick
    energy: F32
    alive: Bool
    doing: Annotated[I8, Within(0, max(Doing))]
    way: Annotated[I8, Within(0, 7)]
    hurt: Bool  # by a strike that it survived, since its mind last took note
    quarry: Annotated[I16, Within(0, "clans")]  # in a pack, 1 + the clan that it hunts; else 0


class Herd(Record):
    """The bookkeeping of one species' row of `Life.animals`."""

    alive: I64
    used: I64  # slots, living or not
    free: I64  # the first dead slot, or NOBODY


class Journey(Record):
    """A chain of followed vidyas that has yet to be judged."""

    under_way: Bool
    ends: Tick
    kind: KindNumber  # that the latest vidya pointed at
    lacking: Annotated[I8, ANY]  # a bit for each need that had no remedy in sight
    fleeing: Bool  # a threat was close, and has not bitten her since


class Jiva(Record):
    place: Position
    id: Annotated[I32, ANY]
    clan: Annotated[I32, ANY]
    alive: Bool
    born: Tick
    levels: Annotated[Vitals, Within("least_levels", "full")]
    phase: Annotated[I8, Within(0, max(Phase))]
    due: Tick
    origin_x: X  # where it last decided: the centre of the decision's square
    origin_y: Y
    home_x: X  # where it last drank
    home_y: Y
    prey_slot: Annotated[I32, Within(0, "last_animal")]
    prey_id: I64
    gives_up: Tick  # the chase, at this tick
    calm_until: Tick  # a threat raises no new alarm before this tick
    ill_until: Tick
    ailments: Annotated[I16, Within(0, "all_omens")]  # a bit for each hardship that ails her
    guarded_until: Tick  # nothing bites her before this tick
    speaks_until: Tick  # a vidya called her to the camp, where she tells all her secrets
    outcome: Outcome
    cause: Annotated[I8, Within(0, max(Cause))]
    cause_kind: KindNumber
    last_child: Tick
    trust: Annotated[F64, Within(0, 1)]  # in the Deva, from 0 to 1
    journey: Journey
    traits: TraitLevels


class Memory(Record):
    """What a Jiva has seen of the ground. Each column is indexed by a cell's `place_of`."""

    kinds: Annotated[Array, np.int8, FOLD * FOLD, Within(0, "last_kind")]
    tiles: Annotated[Array, np.int16, FOLD * FOLD, ANY]  # of the map, that each kind was seen on
    until: Annotated[Array, np.int32, FOLD * FOLD, ANY]  # the tick at which it is forgotten
    prey_x: X  # where it last saw the animal that it hunts
    prey_y: Y
    prey_until: Tick


class Sight(Record):
    """The rules of occlusion, and its scratch space."""

    occlusion: Bool
    hiding: I64  # a bit for each kind
    memory: I64  # ticks
    assumed: I64  # the kind that an unknown cell is taken for
    vista: Vista
    detour: DecisionRecord  # only its route is used


class Clan(Record):
    camp_x: X
    camp_y: Y
    drain: Annotated[Vitals, Within(0, np.inf)]  # a member's loss each tick, hardships included
    tried: Annotated[I64, Within(0, 2**63 - 1)]  # a bit for each look-alike that one has used
    alive: I64
    births: I64
    joined: I64  # strangers
    deaths: Annotated[Array, np.int64, len(Cause)]
    gvc_sum: F64  # over ticks, of the mean GVC of the living
    food_shared: F64
    decisions: I64
    revisits: I64
    won_by: Annotated[Array, np.int64, 3]  # decisions that an offset, a landmark and a place won
    plan_steps: I64  # lookahead steps really reached, over all decisions


class Clock(Record):
    tick: Annotated[I64, Within(0, MAX_TICKS)]
    hardships: Annotated[I64, Within(0, "all_omens")]  # a bit for each that is in force
    animal_stream: Stream
    jiva_stream: Stream  # turn order, and seeds for newborn minds
    next_animal: I64
    next_jiva: Annotated[I64, Within(0, MOST_IDS)]
    # The id of the dead Jiva whose mind is kept, or NOBODY.
    remembered: Annotated[I64, Within(NOBODY, "last_jiva")]
    animal_updates: I64
    tally: EventCount


class Life(NamedTuple):
    rules: Rows[LifeRules]  # by clan, and one even if there is no clan
    clock: Clock
    world: World
    first: Array  # [layer, y, x]: the first being in a cell. Jivas are the last layer
    species: Rows[Species]
    herds: Rows[Herd]
    animals: Grid[Animal]  # [species, slot]
    clans: Rows[Clan]
    jivas: Rows[Jiva]  # each clan has an equal run of slots
    minds: Minds  # by Jiva slot; one more keeps the most experienced of the player's dead
    memories: Rows[Memory]  # by Jiva slot; none without occlusion
    sight: Sight
    instincts: Rows[BeliefRecord]
    lore: Lore
    people: People
    events: Rows[Event]
    log: LogRings
    scratch: Scratch
    turns: Array  # scratch: slots, in this tick's order
    kin: Array  # scratch: slots


@inline
def rules_of(life: Life, slot: int) -> LifeRules:
    return life.rules[life.jivas[slot].clan]


@inline
def slots_of(life: Life, clan: int) -> range:
    return range(clan * seats_of(life), (clan + 1) * seats_of(life))


@inline
def seats_of(life: Life) -> int:
    """How many slots each clan has. The first clan's are the lowest."""
    return len(life.jivas) // len(life.clans)
