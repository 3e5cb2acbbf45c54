"""A mind's GAs as plain arrays, free of the table's layout."""

from typing import Any, NamedTuple

import numpy as np

from vidya.core.records import Array, fill
from vidya.mind.state import NONE, Mind
from vidya.mind.table import bucket_of


class Library(NamedTuple):
    """GAs in order of last use, oldest first."""

    keys: Array
    generations: Array
    genes: Array  # [ga, PS], champion first


def library_of(mind: Mind) -> Library:
    newer, order = mind.gas["newer"][: mind.ledger.stored].tolist(), []
    ga = int(mind.ledger.oldest)
    while ga != NONE:
        order.append(ga)
        ga = newer[ga]
    slots = np.array(order, int)
    return Library(mind.gas["key"][slots], mind.gas["generation"][slots], mind.genes[slots])


def stock(mind: Mind, library: Library) -> None:
    """Fill an empty table. If they do not all fit, the oldest GAs are left out."""
    keys, generations, genes = (column[-len(mind.gas) :] for column in library)
    count, slots = len(keys), np.arange(len(keys))
    if count == 0:
        return
    mind.genes[:count] = genes
    newer = np.append(slots[1:], NONE)
    fill(mind.gas[:count], key=keys, generation=generations, newer=newer, older=slots - 1)
    fill(mind.ledger, stored=count, oldest=0, newest=count - 1)
    buckets: Any = bucket_of(mind, keys)  # type: ignore[arg-type]
    by_bucket = np.argsort(buckets)
    continues = np.diff(buckets[by_bucket], append=NONE) == 0
    mind.gas["chain"][by_bucket] = np.where(continues, np.roll(by_bucket, -1), NONE)
    firsts = by_bucket[~np.roll(continues, 1)]
    mind.buckets[buckets[firsts]] = firsts
