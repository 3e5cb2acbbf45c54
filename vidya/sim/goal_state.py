"""Goals, losses and hints as the tick sees them: each is a `Check` with a `CheckProgress`."""

from enum import IntEnum
from typing import Annotated

import numpy as np

from vidya.beings.state import NOBODY
from vidya.core.records import F64, I8, I16, I32, I64, Array, Bool, Record, Rows, Within

MAX_CONDITIONS = 4  # of one check
NEVER = -1
NO_CHECK = -1


class Counted(IntEnum):
    """What a condition counts: time and the store, then living Jivas, then events."""

    DAY = 0
    TICKS = 1  # since the check began to wait
    VIDYAS = 2  # in the store
    ALIVE = 3
    KNOWING = 4
    SEEING = 5
    APPROACHING = 6
    USING = 7
    THIRSTY = 8
    HUNGRY = 9
    TRUSTING = 10
    BORN = 11
    DIED = 12
    BITTEN = 13
    SICKENED = 14
    TAUGHT = 15
    FOLLOWED = 16
    REFUSED = 17
    HELPED = 18
    HURT = 19
    SIGNS = 20
    LEARNT = 21
    HEARD = 22
    RELIED = 23


class Role(IntEnum):
    GOAL = 0  # the game is won once all have been met
    LOSS = 1
    MOMENT = 2  # the start or the end of a hint; once met, it stays met
    WATCH = 3  # a hint that shows whenever its conditions hold


class Condition(Record):
    counted: I8
    rivals: Bool  # count the other clans, and not the player's
    kinds: I64  # a bit for each
    secrets: I64  # a bit for each, where knowing one counts
    level: F64
    least: I64
    most: I64
    left: I16  # only Jivas and events inside these edges count
    top: I16
    right: I16
    bottom: I16


class Check(Record):
    role: I8
    after: I16  # the earlier check that must be met before this one waits, or NO_CHECK
    condition_count: I8
    conditions: Annotated[Rows[Condition], Condition.dtype, MAX_CONDITIONS]


class CheckProgress(Record):
    waiting_since: Annotated[I64, Within(NEVER, "tick")]  # a tick, or NEVER
    # The first tick on which every condition held, or NEVER.
    met_at: Annotated[I64, Within(NEVER, "tick")]
    holds: Bool
    events_read: Annotated[I64, Within(0, "events")]
    # The id of the Jiva that its conditions are about, or NOBODY.
    witness: Annotated[I32, Within(NOBODY, "last_jiva")]
    counts: Annotated[Array, np.int64, MAX_CONDITIONS]
