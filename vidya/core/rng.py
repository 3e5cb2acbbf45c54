"""Random streams (SplitMix64) whose whole state is one integer in the game's own arrays."""

import numpy as np

from vidya.core.intrinsics import wide
from vidya.core.jit import inline
from vidya.core.records import U64, Array, Record

_GAMMA = np.uint64(0x9E3779B97F4A7C15)
_MIX_1 = np.uint64(0xBF58476D1CE4E5B9)
_MIX_2 = np.uint64(0x94D049BB133111EB)


class Stream(Record):
    state: U64


@inline
def scramble(bits: np.uint64) -> np.uint64:
    bits = (bits ^ (bits >> np.uint64(30))) * _MIX_1
    bits = (bits ^ (bits >> np.uint64(27))) * _MIX_2
    return bits ^ (bits >> np.uint64(31))


@inline
def draw(stream: Stream) -> np.uint64:
    """64 random bits."""
    stream.state += _GAMMA
    return scramble(stream.state)


@inline
def below(stream: Stream, bound: int) -> int:
    """A whole number from 0 to `bound` - 1. The bound must be under 2**31."""
    return (wide(draw(stream) >> np.uint64(32)) * bound) >> 32


@inline
def uniform(stream: Stream) -> float:
    """A number from 0 up to, but not including, 1."""
    return float(np.int64(draw(stream) >> np.uint64(11))) * 2.0**-53


@inline
def shuffle(stream: Stream, items: Array) -> None:
    for last in range(1, len(items)):
        other = below(stream, last + 1)
        items[last], items[other] = items[other], items[last]
