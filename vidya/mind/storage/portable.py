"""A mind as plain arrays, free of the table's layout, which can move to another game."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from vidya.core.jit import entry
from vidya.core.records import Array
from vidya.mind.state import NONE, MindState
from vidya.mind.table import insert

JIVA_NEEDS = ("vitality", "hydration", "energy")  # those of a mind that names no others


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
    genes = mind.genes[slots, : mind.ga_list.ps]
    return GaArrays(mind.gas["key"][slots], mind.gas["generation"][slots], genes)


def load_gas(mind: MindState, gas: GaArrays) -> None:
    """Fill an empty table. If they do not all fit, the oldest GAs are left out."""
    keys, generations, genes = (column[-mind.ga_list.room :] for column in gas)
    _insert_all(mind, np.array(keys, np.int64))
    mind.gas["generation"][: len(keys)] = generations
    mind.genes[: len(keys), : mind.ga_list.ps] = genes


@entry
def _insert_all(mind: MindState, keys: Array) -> None:
    for key in keys:
        insert(mind, key)


@dataclass(frozen=True)
class PortableMind:
    name: str  # of its Jiva
    seed: int  # of the island where it last lived
    kinds: list[str]  # what the kind numbers in the beliefs and the keys stand for
    beliefs: Array  # of `BeliefRecord`
    gas: GaArrays
    key: list[str]  # the features of its GAs' keys
    named: Array  # its landmarks and places
    world: str = ""  # tells the world that its places are in from any other
    needs: tuple[str, ...] = JIVA_NEEDS


def export_mind(mind: MindState, **labels: Any) -> PortableMind:
    """`labels` are the fields that the mind itself does not hold."""
    beliefs, named = np.array(mind.beliefs), np.array(mind.head.named)
    beliefs["teller"] = named["teller"] = NONE  # ids mean nothing in another game
    return PortableMind(beliefs=beliefs, gas=ga_arrays_of(mind), named=named, **labels)
