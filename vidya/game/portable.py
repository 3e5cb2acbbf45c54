"""A mind that can move to another game. It names its kinds, and fits itself to any PS."""

import numpy as np

from vidya.beings.state import NOBODY, PLAYER, Life
from vidya.core.records import Array
from vidya.errors import VidyaError
from vidya.game.scenario.schema import Scenario
from vidya.mind.library import Library, stock
from vidya.mind.portable import PortableMind
from vidya.mind.situation import EXACT_BIT, KIND_SHIFT
from vidya.mind.square import spot_at
from vidya.mind.state import NONE, Mind


def most_experienced(life: Life) -> tuple[int, int]:
    """The mind's slot and the id of the player's Jiva, living or dead, with the most decisions."""
    own = np.flatnonzero(life.jivas["alive"] & (life.jivas["clan"] == PLAYER)).tolist()
    ids = {slot: int(life.jivas[slot].id) for slot in own}
    if life.clock.remembered != NOBODY:
        ids[len(life.jivas)] = int(life.clock.remembered)
    if not ids:
        raise VidyaError("This game has no Jivas, so it has no mind to export.")
    return max(ids.items(), key=lambda entry: life.minds.heads[entry[0]].decisions)


def import_mind(
    portable: PortableMind, blank: Mind, scenario: Scenario, seed: int, rng: np.random.Generator
) -> None:
    """Fill a blank mind with all that means something in this scenario."""
    _import_beliefs(portable, blank, scenario, seed)
    keys, kept = _renumbered_keys(portable, scenario)
    genes = _resized(portable.gas.genes[kept], scenario.mind.ps, scenario.senses.sight, rng)
    stock(blank, Library(keys[kept], portable.gas.generations[kept], genes))


def _import_beliefs(portable: PortableMind, blank: Mind, scenario: Scenario, seed: int) -> None:
    """What it knew of two lookalikes holds only on the island where it learnt it."""
    pairs = [(name, kind.lookalike) for name, kind in scenario.kinds.items() if kind.lookalike]
    local = {name for pair in pairs for name in pair} if seed != portable.seed else set()
    for name, belief in zip(portable.kinds, portable.beliefs, strict=True):
        if name in scenario.things and name not in local and (belief.evidence or belief.menace):
            np.asarray(blank.beliefs)[scenario.number_of(name)] = belief


def _renumbered_keys(portable: PortableMind, scenario: Scenario) -> tuple[Array, Array]:
    """The keys in this scenario's numbering of kinds, and a mask of those that mean something."""
    kinds, keys = list(scenario.things), portable.gas.keys
    exact = keys & EXACT_BIT != 0
    if scenario.mind.mode == "exact":
        return keys, exact & (kinds == portable.kinds)
    numbers = [kinds.index(name) + 1 if name in kinds else NONE for name in portable.kinds]
    focus = np.array([0, *numbers])[np.where(exact, 0, keys >> KIND_SHIFT)]
    kept = ~exact & (focus != NONE) & (scenario.mind.mode == "situation")
    return keys & ((1 << KIND_SHIFT) - 1) | focus << KIND_SHIFT, kept


def _resized(genes: Array, ps: int, sight: int, rng: np.random.Generator) -> Array:
    """Cut each population to `ps`, or fill it up with random cells."""
    dx, dy = rng.integers(-sight, sight + 1, (2, len(genes), max(0, ps - genes.shape[1])))
    return np.hstack([genes[:, :ps], spot_at(dx, dy)])
