"""The whole state of a game: the life on the island, the Devas, the weather and the ending."""

from enum import IntEnum
from typing import Annotated, NamedTuple

import numpy as np

from vidya.beings.animals.minds.state import AnimalMinds
from vidya.beings.jivas.turns import Steering
from vidya.beings.people import TraitMeans
from vidya.beings.state import NOBODY, Life
from vidya.core.records import (
    F64,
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
from vidya.sim.goal_state import Check, CheckProgress
from vidya.world.hardships import MAX_HARDSHIPS, Hardship

NO_WINNER = -1
MOST_STRANGERS = 2  # who come together


class Bot(IntEnum):
    NONE = 0
    WISE = 1
    RANDOM = 2
    CRUEL = 3
    SHEPHERD = 4
    GUESSER = 5


class DevaRules(Record):
    bot: I64
    store: I64
    refill: I64
    refills: Bool
    silence: F64  # the tick from which the store is empty
    wakes: I64  # the tick before which it is empty
    refund: F64


class StrangerRules(Record):
    first: I64
    gap: I64  # 0 for no strangers
    stay: I64
    until: F64  # the tick by which the last have left
    distance: Annotated[Array, np.int64, 2]
    pairs: F64
    lore: F64


class GameRules(Record):
    at: F64  # the tick at which the largest clan wins
    sign_gap: I64
    sign_truth: F64
    last_clan: Bool
    own_clan: Bool
    day_length: I64
    strangers: StrangerRules
    hardship_count: I64
    hardships: Annotated[Rows[Hardship], Hardship.dtype, MAX_HARDSHIPS]


class Deva(Record):
    charge: Annotated[I64, Within(0, "most_charge")]  # the store of vidyas, in ticks of refilling
    given: I64
    followed: I64
    # What a bot carries from one move to the next.
    stream: Stream
    events_read: Annotated[I64, Within(0, "events")]
    seen_to_sicken: Annotated[I64, Within(0, 2**63 - 1)]  # a bit for each kind


class Strangers(Record):
    """Those who wait near one clan's camp."""

    count: Annotated[I64, Within(0, MOST_STRANGERS)]
    x: X
    y: Y
    wanted: Annotated[I64, Within(0, "last_secret")]  # the secret that they ask for
    trusted: KindNumber  # the look-alike of their old lore, or EDGE
    envoy: Annotated[I64, Within(NOBODY, "any_jiva")]  # the id of one who is on her way to them
    favourite: Annotated[I64, Within(0, "any_clan")]  # the first clan to count, among equals
    due: Tick  # when they leave; while there are none, when the next come
    stream: Stream


class Status(Record):
    weather_stream: Stream
    over: Bool
    winner: Annotated[I64, Within(NO_WINNER, "last_clan")]
    # Ticks between the rows of `State.census`.
    census_gap: Annotated[I64, Within("least_census_gap", MAX_TICKS)]


class State(NamedTuple):
    rules: GameRules
    status: Status
    deva_rules: Rows[DevaRules]  # by clan, as `Life.rules` is
    devas: Rows[Deva]
    strangers: Rows[Strangers]  # by clan
    life: Life
    animal_minds: AnimalMinds
    checks: Rows[Check]
    check_progress: Rows[CheckProgress]  # by check
    census: Array  # [row, count]: see `census.py`
    trait_census: Grid[TraitMeans]  # [row, clan]
    chart: Array  # scratch, [y, x]: a bot's chart of the steps to water or to food
    queue: Array  # scratch, for drawing that chart
    steering: Steering = Steering.one(clan=NOBODY, slot=NOBODY)  # this one is never written to
