"""The table of GAs: a chained hash table that forgets the least recently used."""

import numpy as np

from vidya.core.intrinsics import pick, wide
from vidya.core.jit import inline, kernel
from vidya.core.rng import scramble
from vidya.mind.state import NONE, MindState


@inline
def bucket_of(mind: MindState, key: int) -> int:
    return wide(scramble(np.uint64(key))) & (len(mind.buckets) - 1)


@inline
def find(mind: MindState, key: int) -> int:
    """The slot of the GA with this key, or NONE. Changes nothing."""
    slot = wide(mind.buckets[bucket_of(mind, key)])
    while pick(slot == NONE, key, mind.gas[max(slot, 0)].key) != key:  # one jump, seldom taken
        slot = mind.gas[slot].chain
    return slot


@kernel
def touch(mind: MindState, slot: int) -> None:
    """Mark a stored GA as the most recently used."""
    _unlist(mind, slot)
    _list_as_newest(mind, slot)


@kernel
def insert(mind: MindState, key: int) -> int:
    """Store a new key and return its slot, whose genes the caller must fill."""
    if mind.ga_list.stored < mind.ga_list.room:
        slot = mind.ga_list.stored
        mind.ga_list.stored += 1
    else:
        slot = mind.ga_list.oldest
        _unlist(mind, slot)
        _unchain(mind, slot)
    ga, bucket = mind.gas[slot], bucket_of(mind, key)
    ga.key, ga.generation, ga.chain = key, 0, mind.buckets[bucket]
    mind.buckets[bucket] = slot
    _list_as_newest(mind, slot)
    return slot


@inline
def _unchain(mind: MindState, slot: int) -> None:
    bucket = bucket_of(mind, mind.gas[slot].key)
    before = mind.buckets[bucket]
    if before == slot:
        mind.buckets[bucket] = mind.gas[slot].chain
        return
    while mind.gas[before].chain != slot:
        before = mind.gas[before].chain
    mind.gas[before].chain = mind.gas[slot].chain


@inline
def _unlist(mind: MindState, slot: int) -> None:
    ga = mind.gas[slot]
    if ga.newer == NONE:
        mind.ga_list.newest = ga.older
    else:
        mind.gas[ga.newer].older = ga.older
    if ga.older == NONE:
        mind.ga_list.oldest = ga.newer
    else:
        mind.gas[ga.older].newer = ga.newer


@inline
def _list_as_newest(mind: MindState, slot: int) -> None:
    ga_list = mind.ga_list
    mind.gas[slot].newer, mind.gas[slot].older = NONE, ga_list.newest
    if ga_list.newest == NONE:
        ga_list.oldest = slot
    else:
        mind.gas[ga_list.newest].newer = slot
    ga_list.newest = slot
