"""Adapting a portable mind to a game with other kinds, another world, PS, key or mode."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from vidya.core.own_function import functions_in
from vidya.core.records import Array
from vidya.errors import VidyaError
from vidya.mind.settings import MindSection
from vidya.mind.situation import (
    EXACT_BIT,
    FEATURES,
    KIND_SHIFT,
    X_SHIFT,
    Y_SHIFT,
    focus_in,
    mask_of,
)
from vidya.mind.square import SIDE, spot_at
from vidya.mind.state import FIRST_NAMED, MAX_KINDS, NONE, MindState, Mode
from vidya.mind.storage.portable import GaArrays, PortableMind, load_gas


class Destination(NamedTuple):
    """The game that a mind moves to."""

    needs: tuple[str, ...]
    kinds: list[str]
    believed: Collection[str]  # the kinds about which beliefs from elsewhere are kept
    settings: MindSection
    sight: int
    world: str = ""  # see `PortableMind.world`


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
    kinds = np.array([home.kinds.index(n) if n in home.kinds else NONE for n in portable.kinds])
    numbers = _bring_named(portable, blank, home, kinds)
    keys, generations, genes = _meaningful_gas(portable, home, kinds)
    genes = _renumbered(genes, numbers, home, rng)
    champions = genes[genes[:, 0] >= FIRST_NAMED, 0] - FIRST_NAMED
    blank.head.named["migrant"][champions] = True
    load_gas(blank, GaArrays(keys, generations, genes))


def _bring_named(
    portable: PortableMind, blank: MindState, home: Destination, kinds: Array
) -> Array:
    """Copy landmarks, and in the same world places. Returns each one's new number, or NONE."""
    numbers, named = np.full(len(portable.named), NONE), np.asarray(blank.head.named)
    if not home.settings.has_landmarks:
        return numbers
    numbers[: len(kinds)] = kinds
    for old, name in enumerate(portable.kinds):
        if name in home.believed:
            named[kinds[old]] = portable.named[old]
    same_world = home.world and home.world == portable.world
    for number in range(MAX_KINDS, MAX_KINDS + home.settings.places) if same_world else ():
        place = portable.named[number]
        if place.held and kinds[place.kind] != NONE:
            named[number], numbers[number] = place, number
            named[number].kind, named[number].seen, named[number].bare = kinds[place.kind], 0, False
    return numbers


def _meaningful_gas(portable: PortableMind, home: Destination, kinds: Array) -> GaArrays:
    """Under the home's keys. Of several GAs that then share one, the most evolved stays."""
    keys, generations, genes = portable.gas
    exact = keys & EXACT_BIT != 0
    if home.settings.mode == "exact":
        kept = exact & (home.kinds == portable.kinds)
        return GaArrays(keys[kept], generations[kept], genes[kept])
    had, wanted = mask_of(portable.key), mask_of(home.settings.key)
    if {*functions_in(portable.key)} != {*functions_in(home.settings.key)}:
        had &= ~FEATURES["own"]
    old_focus = np.where(exact, 0, focus_in(keys) + 1)
    focus = np.append(0, np.where(kinds == NONE, NONE, kinds + 1))[old_focus]
    by_situation = home.settings.layout[0] in (Mode.SITUATION, Mode.OWN)
    kept = ~exact & (focus != NONE) & by_situation & (not wanted & ~had)
    if had & ~wanted & FEATURES["offset"]:
        genes, sound = _without_offsets(portable, old_focus - 1)
        kept &= sound
    keys = (keys & ~FEATURES["focus"] | focus << KIND_SHIFT) & wanted
    by_evolution = np.flatnonzero(kept)[np.argsort(-generations[kept], kind="stable")]
    rows = np.sort(by_evolution[np.unique(keys[by_evolution], return_index=True)[1]])
    return GaArrays(keys[rows], generations[rows], genes[rows])


def _without_offsets(portable: PortableMind, focus: Array) -> tuple[Array, Array]:
    """The genes, and the GAs that still mean something once the focus's offset is left out.

    Those are the GAs with no focus, and those whose champion is a focus that serves the need. That
    champion becomes the landmark of its kind.
    """
    keys, genes = portable.gas.keys, portable.gas.genes.copy()
    on_focus = genes[:, 0] == spot_at(keys >> X_SHIFT & (SIDE - 1), keys >> Y_SHIFT & (SIDE - 1))
    genes[on_focus & (focus != NONE), 0] = FIRST_NAMED + focus[on_focus & (focus != NONE)]
    serves = portable.beliefs["effect"][focus, keys & FEATURES["need"]] > 0
    return genes, (focus == NONE) | (serves & (genes[:, 0] >= FIRST_NAMED))


def _renumbered(genes: Array, numbers: Array, home: Destination, rng: np.random.Generator) -> Array:
    """Cut each population to PS. Random cells fill it up, and replace what names nothing here."""
    dx, dy = rng.integers(-home.sight, home.sight + 1, (2, len(genes), home.settings.ps))
    fitted, kept = spot_at(dx, dy), genes[:, : home.settings.ps]
    named = numbers[np.maximum(kept - FIRST_NAMED, 0)]
    lost = (kept >= FIRST_NAMED) & (named == NONE)
    brought = np.where(kept >= FIRST_NAMED, FIRST_NAMED + named, kept)
    np.copyto(fitted[:, : kept.shape[1]], brought, where=~lost)
    return np.asarray(fitted)
