"""Fitting a portable mind to a game with other kinds, another PS or another mode."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from vidya.core.records import Array
from vidya.errors import VidyaError
from vidya.mind.settings import MindSection
from vidya.mind.situation import EXACT_BIT, KIND_SHIFT
from vidya.mind.square import spot_at
from vidya.mind.state import NONE, MindState
from vidya.mind.storage.portable import GaArrays, PortableMind, load_gas


class Destination(NamedTuple):
    """The game that a mind moves to."""

    needs: tuple[str, ...]
    kinds: list[str]
    believed: Collection[str]  # the kinds about which beliefs from elsewhere are kept
    settings: MindSection
    sight: int


def adapt(
    portable: PortableMind, blank: MindState, home: Destination, rng: np.random.Generator
) -> None:
    """Fill a blank mind with all that means something in its new home."""
    if portable.needs != home.needs:
        raise VidyaError(
            f"This mind's needs are {', '.join(portable.needs)}, so it does not fit a game"
            f" whose needs are {', '.join(home.needs)}. Their names and order must be the same."
        )
    if not set(portable.kinds) & set(home.kinds):
        raise VidyaError(
            f"This mind knows none of this game's kinds. Its own are {', '.join(portable.kinds)}."
        )
    for name, belief in zip(portable.kinds, portable.beliefs, strict=True):
        if name in home.believed and (belief.evidence or belief.menace):
            np.asarray(blank.beliefs)[home.kinds.index(name)] = belief
    keys, kept = _renumbered_keys(portable, home)
    genes = _resized(portable.gas.genes[kept], home.settings.ps, home.sight, rng)
    load_gas(blank, GaArrays(keys[kept], portable.gas.generations[kept], genes))


def _renumbered_keys(portable: PortableMind, home: Destination) -> tuple[Array, Array]:
    """The keys in the home's numbering of kinds, and a mask of those that mean something."""
    kinds, keys = home.kinds, portable.gas.keys
    exact = keys & EXACT_BIT != 0
    if home.settings.mode == "exact":
        return keys, exact & (kinds == portable.kinds)
    numbers = [kinds.index(name) + 1 if name in kinds else NONE for name in portable.kinds]
    focus = np.array([0, *numbers])[np.where(exact, 0, keys >> KIND_SHIFT)]
    kept = ~exact & (focus != NONE) & (home.settings.mode == "situation")
    return keys & ((1 << KIND_SHIFT) - 1) | focus << KIND_SHIFT, kept


def _resized(genes: Array, ps: int, sight: int, rng: np.random.Generator) -> Array:
    """Cut each population to `ps`, or fill it up with random cells."""
    dx, dy = rng.integers(-sight, sight + 1, (2, len(genes), max(0, ps - genes.shape[1])))
    return np.hstack([genes[:, :ps], spot_at(dx, dy)])
