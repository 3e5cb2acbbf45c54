"""A mind that can move to another game."""

from dataclasses import dataclass

import numpy as np

from vidya.core.records import Array
from vidya.mind.library import Library, library_of
from vidya.mind.state import NONE, Mind

JIVA_NEEDS = ("vitality", "hydration", "energy")  # those of a mind that names no others


@dataclass(frozen=True)
class PortableMind:
    name: str  # of its Jiva
    seed: int  # of the island where it last lived
    kinds: list[str]  # what the kind numbers in the beliefs and the keys stand for
    beliefs: Array  # of `Belief`
    gas: Library
    needs: tuple[str, ...] = JIVA_NEEDS


def export_mind(
    mind: Mind, name: str, kinds: list[str], seed: int, needs: tuple[str, ...] = JIVA_NEEDS
) -> PortableMind:
    beliefs = np.array(mind.beliefs)
    beliefs["teller"] = NONE  # ids mean nothing in another game
    return PortableMind(name, seed, kinds, beliefs, library_of(mind), needs)
