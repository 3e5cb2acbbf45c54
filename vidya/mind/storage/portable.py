"""A mind as plain arrays, free of the table's layout, which can move to another game."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from vidya.core.records import Array, fill
from vidya.mind.state import NONE, MindState
from vidya.mind.table import bucket_of


class GaArrays(NamedTuple):
    """GAs in order of last use, oldest first."""

    keys: Array
    generations: Array
    genes: Array  # [ga, PS], champion first


def ga_arrays_of(mind: MindState) -> GaArrays:
    newer, order = mind.gas["newer"][: mind.ga_list.stored].tolist(), []
    ga = int(mind.ga_list.oldest)
    while ga != NONE:
        order.append(ga)
        ga = newer[ga]
    slots = np.array(order, int)
    return GaArrays(mind.gas["key"][slots], mind.gas["generation"][slots], mind.genes[slots])


def load_gas(mind: MindState, gas: GaArrays) -> None:
    """Fill an empty table. If they do not all fit, the oldest GAs are left out."""
    keys, generations, genes = (column[-len(mind.gas) :] for column in gas)
    count, slots = len(keys), np.arange(len(keys))
    if count == 0:
        return
    mind.genes[:count] = genes
    newer = np.append(slots[1:], NONE)
    fill(mind.gas[:count], key=keys, generation=generations, newer=newer, older=slots - 1)
    fill(mind.ga_list, stored=count, oldest=0, newest=count - 1)
    buckets: Any = bucket_of(mind, keys)  # type: ignore[arg-type]
    by_bucket = np.argsort(buckets)
    continues = np.diff(buckets[by_bucket], append=NONE) == 0
    mind.gas["chain"][by_bucket] = np.where(continues, np.roll(by_bucket, -1), NONE)
    firsts = by_bucket[~np.roll(continues, 1)]
    mind.buckets[buckets[firsts]] = firsts


JIVA_NEEDS = ("vitality", "hydration", "energy")  # those of a mind that names no others


@dataclass(frozen=True)
class PortableMind:
    name: str  # of its Jiva
    seed: int  # of the island where it last lived
    kinds: list[str]  # what the kind numbers in the beliefs and the keys stand for
    beliefs: Array  # of `Belief`
    gas: GaArrays
    needs: tuple[str, ...] = JIVA_NEEDS


def export_mind(
    mind: MindState, name: str, kinds: list[str], seed: int, needs: tuple[str, ...] = JIVA_NEEDS
) -> PortableMind:
    beliefs = np.array(mind.beliefs)
    beliefs["teller"] = NONE  # ids mean nothing in another game
    return PortableMind(name, seed, kinds, beliefs, ga_arrays_of(mind), needs)
