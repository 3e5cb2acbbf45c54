"""Hardships: announced ahead, they wither some kinds, speed the drains, and may ail Jivas."""

import math
from enum import IntEnum

from vidya.core.jit import inline, kernel
from vidya.core.records import F64, I64, Record
from vidya.core.rng import Stream, below
from vidya.world.cells import cover
from vidya.world.state import FOREVER, Cell, Vitals, World

MAX_HARDSHIPS = 15
CALL_NOTICE = 50  # ticks of warning, at most, of a strike that a brush has called down


class HardshipStage(IntEnum):
    NONE = 0
    ANNOUNCED = 1
    STRUCK = 2
    PASSED = 3


class Hardship(Record):
    first: I64  # the tick of its first strike
    every: I64
    times: I64
    warning: I64  # ticks of notice
    lasts: I64
    withers: I64  # a bit for each kind
    share: F64  # of the cells of those kinds that are still sound, rounded up
    withers_all: I64
    drain: Vitals  # factors on the drains while it lasts; overlapping strikes multiply
    catching: F64
    spreading: F64
    harm: F64
    cause: I64
    pack: I64  # a species' layer, or -1
    pack_size: F64
    called: I64  # the tick of the latest strike that a brush called down, or 0


@inline
def strikes_by(hardship: Hardship, tick: int) -> int:
    """How many times its timetable has struck, up to and including `tick`."""
    if tick < hardship.first:
        return 0
    return min(hardship.times, (tick - hardship.first) // hardship.every + 1)


@inline
def strikes_at(hardship: Hardship, tick: int) -> bool:
    timetabled = strikes_by(hardship, tick) > strikes_by(hardship, tick - 1)
    return timetabled or 0 < hardship.called == tick


@inline
def announced_at(hardship: Hardship, tick: int) -> bool:
    """Whether warning of a later strike is given at this tick."""
    if tick + min(hardship.warning, CALL_NOTICE) == hardship.called:
        return hardship.warning > 0
    return hardship.warning > 0 and strikes_at(hardship, tick + hardship.warning)


@inline
def strikes_in_force(hardship: Hardship, tick: int) -> int:
    called = 0 < hardship.called <= tick < hardship.called + hardship.lasts
    return strikes_by(hardship, tick) - strikes_by(hardship, tick - hardship.lasts) + int(called)


def called_strike(hardship: Hardship, tick: int) -> int | None:
    """The tick of a strike that was called down and has yet to pass. No other comes before."""
    coming = hardship.called > 0 and tick < hardship.called + hardship.lasts
    return int(hardship.called) if coming else None


@inline
def _can_wither(kinds: int, cell: Cell) -> bool:
    return bool(kinds >> cell.lasting & 1) and cell.until != FOREVER


@kernel
def mark_omens(world: World, stream: Stream, hardship: Hardship, omen: int) -> int:
    """Choose the cells that the next strike will wither, and return how many."""
    height, width = world.cells.shape
    some, left = hardship.withers & ~hardship.withers_all, 0
    for y in range(height):
        for x in range(width):
            left += _can_wither(some, world.cells[y, x])
    wanted = marked = math.ceil(hardship.share * left)
    for y in range(height):
        for x in range(width):
            if _can_wither(hardship.withers_all, world.cells[y, x]):
                world.cells[y, x].omens |= omen
                marked += 1
            elif _can_wither(some, world.cells[y, x]):
                if below(stream, left) < wanted:
                    world.cells[y, x].omens |= omen
                    wanted -= 1
                left -= 1
    return marked


@kernel
def wither(world: World, omen: int, until: int) -> int:
    """Leave every cell that bears the omen spent until the tick `until`. Returns how many."""
    height, width = world.cells.shape
    withered = 0
    for y in range(height):
        for x in range(width):
            cell = world.cells[y, x]
            if cell.omens & omen:
                cell.omens ^= omen
                withered += 1
                cover(cell, world.kinds[cell.lasting].spent, max(cell.until, min(until, FOREVER)))
    return withered
