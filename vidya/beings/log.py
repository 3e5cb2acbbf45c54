"""Rings of decisions and deaths, which kernels fill and Python empties. Play never reads them."""

from enum import IntEnum
from typing import Annotated, Any, NamedTuple

import numpy as np

from vidya.beings.people import Story
from vidya.core.jit import inline
from vidya.core.records import F32, F64, I8, I16, I32, I64, Array, Record, Rows
from vidya.world.state import VITALS

NO_ROW = NO_GA = -1
MOST_DECISIONS = 3  # a tick, for each Jiva: her own, a second look at a vidya, and a bot's vidya


class Prompt(IntEnum):
    """Whose suggestion competed in a decision."""

    NONE = 0
    VIDYA = 1
    REMINDER = 2  # an earlier vidya, weighed again
    WHIM = 3


class Ending(IntEnum):
    """How the action that was decided on came to an end."""

    UNFINISHED = 0
    DONE = 1
    INTERRUPTED = 2
    DIED = 3


class LoggedDecision(Record):
    key: I64  # this and the generation are NO_GA in the modes without a table
    key_mask: I64
    predicted: F64
    gained: F64
    generation: I32
    tick: I32
    ended: I32
    jiva: I32
    levels: Annotated[Array, np.float32, VITALS]
    best_score: F32
    mean_score: F32
    diversity: F32
    score: F32
    clan: I16
    x: I16
    y: I16
    goal_x: I16
    goal_y: I16
    kind: I8
    need: I8
    form: I8
    prompt: I8
    verdict: I8
    ending: I8


class Cursor(Record):
    """Row number n lies at n % the length of its ring."""

    written: I64
    read: I64


class Cursors(Record):
    decisions: Cursor
    deaths: Cursor


class LogRings(NamedTuple):
    """A ring of no length is a log that is off."""

    cursors: Cursors
    decisions: Rows[LoggedDecision]
    deaths: Rows[Story]
    under_way: Array  # by Jiva slot: the number of her unfinished decision's row, or NO_ROW

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle or a deep copy of a game is not logged."""
        return new_rings, ()


def new_rings(jivas: int = 0) -> LogRings:
    """Both of no length."""
    return LogRings(
        Cursors.one(),
        LoggedDecision.rows(0),
        Story.rows(0),
        np.full(jivas, NO_ROW, np.int64),
    )


@inline
def has_room_to_log(log: LogRings) -> bool:
    """For all that one more tick could bring."""
    jivas, cursors = len(log.under_way), log.cursors
    return jivas == 0 or (
        _fits(cursors.decisions, len(log.decisions), MOST_DECISIONS * jivas)
        and _fits(cursors.deaths, len(log.deaths), jivas)
    )


@inline
def _fits(cursor: Cursor, length: int, more: int) -> bool:
    return length == 0 or cursor.written - cursor.read + more <= length
