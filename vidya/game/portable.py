"""A mind that can move to another game. It names its kinds, and fits itself to any PS."""

from dataclasses import dataclass

import numpy as np

from vidya.beings.state import Life
from vidya.core.records import Array, Rows, fill
from vidya.game.scenario.schema import Scenario
from vidya.mind.situation import EXACT_BIT, KIND_SHIFT
from vidya.mind.square import spot_at
from vidya.mind.state import NONE, Belief, Candidate, Ga, Head, Mind


@dataclass(frozen=True)
class PortableMind:
    """GAs are in order of last use, oldest first."""

    seed: int  # of the island where it last lived
    kinds: list[str]  # what the kind numbers in `beliefs` and `keys` stand for
    beliefs: Array  # of `Belief`
    keys: Array
    generations: Array
    genes: Array  # [ga, PS], champion first


def export_mind(life: Life, slot: int, kinds: list[str], seed: int) -> PortableMind:
    gas, order = life.minds.gas[slot], []
    newer, ga = gas["newer"].tolist(), life.minds.heads[slot].oldest
    while ga != NONE:
        order.append(ga)
        ga = newer[ga]
    beliefs, genes = np.array(life.minds.beliefs[slot]), life.minds.genes[slot, order]
    return PortableMind(seed, kinds, beliefs, gas["key"][order], gas["generation"][order], genes)


def as_ancestor(
    mind: PortableMind | None, scenario: Scenario, seed: int, rng: np.random.Generator
) -> Mind:
    """A mind for founders to inherit from, in this scenario's numbering. It is never run."""
    kinds, ps = list(scenario.things), scenario.mind.ps
    keys, generations, genes = np.empty(0, int), np.empty(0, int), np.empty((0, ps), np.int16)
    beliefs = Belief.rows(len(kinds))
    if mind is not None:
        _carry_beliefs(mind, scenario, seed, beliefs)
        keys, kept = _renumbered_keys(mind, scenario)
        generations = mind.generations[kept]
        genes = _resized(mind.genes[kept], ps, scenario.senses.sight, rng)
    newer = np.append(np.arange(1, len(keys)), NONE)[: len(keys)]
    gas = fill(Ga.rows(len(keys)), key=keys, generation=generations, newer=newer)
    head = Head.one(oldest=0 if len(keys) else NONE)
    return Mind(head, beliefs, gas, genes, np.empty(0, np.int32), Candidate.rows(0))


def _carry_beliefs(
    mind: PortableMind, scenario: Scenario, seed: int, beliefs: Rows[Belief]
) -> None:
    """What it knew of two lookalikes holds only on the island where it learnt it."""
    pairs = [(name, kind.lookalike) for name, kind in scenario.kinds.items() if kind.lookalike]
    local = {name for pair in pairs for name in pair} if seed != mind.seed else set()
    for number, name in enumerate(scenario.things):
        if name in mind.kinds and name not in local:
            np.asarray(beliefs)[number] = mind.beliefs[mind.kinds.index(name)]


def _renumbered_keys(mind: PortableMind, scenario: Scenario) -> tuple[Array, Array]:
    """The keys that mean something in this scenario, and a mask of which those are."""
    kinds = list(scenario.things)
    exact = mind.keys & EXACT_BIT != 0
    if scenario.mind.mode == "exact":
        kept = exact & (kinds == mind.kinds)
        return mind.keys[kept], kept
    numbers = np.array(
        [0, *(kinds.index(name) + 1 if name in kinds else NONE for name in mind.kinds)]
    )
    focus = numbers[np.where(exact, 0, mind.keys >> KIND_SHIFT)]
    kept = ~exact & (focus != NONE) & (scenario.mind.mode == "situation")
    return (mind.keys & ((1 << KIND_SHIFT) - 1) | focus << KIND_SHIFT)[kept], kept


def _resized(genes: Array, ps: int, sight: int, rng: np.random.Generator) -> Array:
    """Cut each population to `ps`, or fill it up with random cells."""
    dx, dy = rng.integers(-sight, sight + 1, (2, len(genes), max(0, ps - genes.shape[1])))
    return np.hstack([genes[:, :ps], spot_at(dx, dy)]).astype(np.int16)
