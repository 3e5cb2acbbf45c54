"""The paper's hash, of every object's kind and offset.

It is a sum of one term for each object: a code for its kind, times a power of `_BASE` for its spot.
Running sums then give any rectangle's hash at once, and a product moves it to another viewpoint.
All arithmetic wraps at 64 bits.
"""

import numpy as np

from vidya.core.intrinsics import wide
from vidya.core.jit import inline, kernel
from vidya.core.rng import scramble
from vidya.mind.square import SIDE, SPOTS, spot_at
from vidya.mind.state import MAX_KINDS, MindRules, Scratch

_BASE = 0x2545F4914F6CDD1D
_POWERS = np.cumprod(np.full(SPOTS, _BASE))
_CODES = np.random.SeedSequence(0).generate_state(MAX_KINDS, np.uint64).view(np.int64)


@kernel
def sum_objects(rules: MindRules, scratch: Scratch) -> None:
    """Set `scratch.sums[spot]` to the sum of the terms north and west of it, its own included."""
    radius = scratch.radius
    for dx in range(-radius - 1, radius + 1):
        scratch.sums[spot_at(dx, -radius - 1)] = 0
    for dy in range(-radius, radius + 1):
        scratch.sums[spot_at(-radius - 1, dy)] = along = 0
        for spot in range(spot_at(-radius, dy), spot_at(radius, dy) + 1):
            kind = scratch.kinds[spot]
            is_object = rules.appearances[kind].blocks | rules.appearances[kind].usable
            along += is_object * _CODES[kind] * _POWERS[spot]
            scratch.sums[spot] = along + scratch.sums[spot - SIDE]


@inline
def exact_hash(scratch: Scratch, x: int, y: int) -> int:
    """62 bits for the objects that are both known now and in sight from (x, y)."""
    radius, sums = scratch.radius, scratch.sums
    left, right = max(0, x) - radius - 1, min(0, x) + radius
    top, bottom = max(0, y) - radius - 1, min(0, y) + radius
    total = sums[spot_at(right, bottom)] - sums[spot_at(left, bottom)]
    total -= sums[spot_at(right, top)] - sums[spot_at(left, top)]
    return wide(scramble(np.uint64(total * _POWERS[SPOTS - 1 - spot_at(x, y)])) >> np.uint64(2))
