"""Step 2: hash a perception, real or imagined, to the key of its GA.

A situation's key holds these fields, in the frame that puts the focus at 0 <= y <= x:

    bits 0-1    the most pressing need
    bits 2-4    the nearest threat: 0 for none, else 1 + (x < 0) + 2 * (y < 0)
    bits 5-10   the focus's x
    bits 11-16  the focus's y
    bits 17-23  the focus's kind + 1, or 0 for no focus
    bits 24-55  what a user's own function returns

`mind.key` chooses among these features, and the bits of the others are 0. Only a thing that serves
the need counts as the focus, unless the key has the offset: then any useful thing may stand in.

An `exact` key is a 62-bit hash of every object's kind and offset, with bit 62 set.
"""

from collections.abc import Iterable
from typing import NamedTuple

from vidya.core.intrinsics import lowest_bit, pick
from vidya.core.jit import inline, kernel
from vidya.core.own_function import OwnFunction
from vidya.mind.exact import exact_hash
from vidya.mind.focus import focus_of
from vidya.mind.own_calls import ask, show_needs
from vidya.mind.square import (
    FLIP_X,
    FLIP_Y,
    NO_SPOT,
    SIDE,
    SWAP,
    Whole,
    into_frame,
    offset_of,
)
from vidya.mind.state import Head, MindRules, Mode, Scratch
from vidya.mind.survey import serves_at

THREAT_SHIFT, X_SHIFT, Y_SHIFT, KIND_SHIFT, OWN_SHIFT = 2, 5, 11, 17, 24
OWN_VALUES = 2**32
EXACT_BIT = 1 << 62
_OFFSET_BITS = (1 << KIND_SHIFT) - (1 << X_SHIFT)
FEATURES = {
    "need": 3,
    "threat": 7 << THREAT_SHIFT,
    "focus": 127 << KIND_SHIFT,
    "offset": _OFFSET_BITS,
    "own": (OWN_VALUES - 1) << OWN_SHIFT,
}


def mask_of(features: Iterable[str]) -> int:
    return sum({FEATURES["own" if isinstance(name, OwnFunction) else name] for name in features})


def has_feature(mask: int, name: str) -> bool:
    return bool(mask & FEATURES[name])


@inline
def focus_in(key: Whole) -> Whole:
    """The kind of a situation's focus, or NONE."""
    kind: Whole = (key >> KIND_SHIFT & 127) - 1
    return kind


class Situation(NamedTuple):
    key: int
    frame: int
    focus: int  # a spot, or NO_SPOT


@inline
def situation_of(head: Head, rules: MindRules, scratch: Scratch, lane: int) -> Situation:
    """The situation that a lane's plan has reached. It needs `find_foci` first."""
    plans = scratch.plans
    (x, y), focus, key = (
        offset_of(plans.here[lane]),
        focus_of(plans, lane),
        lowest_bit(plans.need_bit[lane]),
    )
    if rules.mode == Mode.EXACT:
        return Situation(exact_hash(scratch, x, y) | EXACT_BIT, 0, focus)
    threatened, threat_x, threat_y = _nearest_threat(rules, scratch, x, y)
    serves = serves_at(scratch, focus) & plans.need_bit[lane]
    if focus != NO_SPOT and (serves or rules.key_mask & _OFFSET_BITS):
        focus_x, focus_y = offset_of(focus)
        frame = _frame_for(focus_x - x, focus_y - y, threat_x, threat_y)
        focus_x, focus_y = into_frame(frame, focus_x - x, focus_y - y)
        key |= focus_x << X_SHIFT | focus_y << Y_SHIFT | (scratch.kinds[focus] + 1) << KIND_SHIFT
    elif threatened:
        frame = _frame_for(threat_x, threat_y, 0, 0)
    else:
        frame = _frame_for(int(1000 * head.heading_x), int(1000 * head.heading_y), 0, 0)
    threat_x, threat_y = into_frame(frame, threat_x, threat_y)
    key |= (threatened + (threat_x < 0) + 2 * (threat_y < 0)) << THREAT_SHIFT
    if rules.own.key:
        scratch.call.threatened = threatened
        scratch.call.threat_x, scratch.call.threat_y = threat_x, threat_y
        key |= _own_feature(rules, scratch, lane, key) << OWN_SHIFT
    return Situation(key & rules.key_mask, frame, focus)


@kernel
def _own_feature(rules: MindRules, scratch: Scratch, lane: int, key: int) -> int:
    """`key` has all the other features."""
    call, plans = scratch.call, scratch.plans
    show_needs(call, rules, lowest_bit(plans.need_bit[lane]), plans.levels[:, lane])
    call.focus = focus_in(key)
    call.focus_x, call.focus_y = key >> X_SHIFT & (SIDE - 1), key >> Y_SHIFT & (SIDE - 1)
    return ask(rules.own.key, call)


@inline
def _frame_for(x: int, y: int, tie_x: int, tie_y: int) -> int:
    """The symmetry that takes (x, y) to 0 <= y <= x. Where several do, the tie point decides."""
    frame = FLIP_X * (pick(x == 0, tie_x, x) < 0) | FLIP_Y * (pick(y == 0, tie_y, y) < 0)
    tie_x, tie_y = into_frame(frame, tie_x, tie_y)
    return frame | SWAP * (pick(abs(y) == abs(x), tie_y - tie_x, abs(y) - abs(x)) > 0)


@inline
def _nearest_threat(rules: MindRules, scratch: Scratch, x: int, y: int) -> tuple[bool, int, int]:
    """Whether a threat is within danger range of (x, y), and the nearest one's offset or (0, 0)."""
    nearest_x, nearest_y, least = 0, 0, rules.danger_range**2
    for threat in scratch.threat_spots[: scratch.threat_count]:
        threat_x, threat_y = offset_of(threat)
        dx, dy = threat_x - x, threat_y - y
        nearer = dx * dx + dy * dy < least
        nearest_x, nearest_y = pick(nearer, dx, nearest_x), pick(nearer, dy, nearest_y)
        least = min(least, dx * dx + dy * dy)
    return least < rules.danger_range**2, nearest_x, nearest_y
