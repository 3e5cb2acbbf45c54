"""Starting a mind: blank, from its parents, or as a copy."""

import numpy as np

from vidya.core.jit import inline, kernel
from vidya.core.records import Rows
from vidya.mind.beliefs import tell
from vidya.mind.decide import turn_at_random
from vidya.mind.migrants import copy_named, tell_of_finds
from vidya.mind.state import (
    MAX_KINDS,
    MAX_NEEDS,
    NO_PLACE,
    NONE,
    BeliefRecord,
    MindRules,
    MindState,
    Source,
)
from vidya.mind.table import find, insert

ALL_KINDS = -1


@kernel
def clear(mind: MindState, instincts: Rows[BeliefRecord], seed: np.uint64) -> None:
    """Leave a mind with only its instincts."""
    head = mind.head
    head.stream.state = seed
    mind.ga_list.stored = head.decisions = head.revisits = 0
    mind.ga_list.newest = mind.ga_list.oldest = head.quest = NONE
    head.decision.pending = head.decision.searching = False
    head.decision.candidate_count = head.decision.depth = head.decision.route_length = 0
    head.decision.plan[0].place = NO_PLACE
    turn_at_random(head)
    for named in head.named:
        named.held = named.useful = named.migrant = named.taught = named.bare = False
        named.teller, named.seen = NONE, 0
    for bucket in range(len(mind.buckets)):
        mind.buckets[bucket] = NONE
    for kind in range(len(instincts)):
        _reset(mind.beliefs[kind], instincts[kind])


@kernel
def forget_kind(mind: MindState, kind: int, instinct: BeliefRecord) -> None:
    """Leave a mind with only its instinct about a kind, and no landmark or place of it."""
    _reset(mind.beliefs[kind], instinct)
    for number in range(len(mind.head.named)):
        named = mind.head.named[number]
        if (number if number < MAX_KINDS else named.kind) == kind:
            named.held = named.migrant = named.taught = named.bare = False
            named.seen = 0


@inline
def _reset(belief: BeliefRecord, instinct: BeliefRecord) -> None:
    belief.menace, belief.evidence, belief.regrowth = instinct.menace, 0.0, instinct.regrowth
    belief.source, belief.teller = Source.INSTINCT, NONE
    for need in range(MAX_NEEDS):
        belief.effect[need] = instinct.effect[need]


@kernel
def inherit(child: MindState, parent: MindState, rules: MindRules, teller: int) -> int:
    """Copy a parent's GAs, and hear of its finds and beliefs. Returns how many beliefs were news.

    Of two GAs for one situation, the more evolved stays.
    """
    _inherit_gas(child, parent)
    tell_of_finds(parent.head, child.head, rules, teller, ALL_KINDS, True)
    lessons = 0
    for kind in range(len(child.beliefs)):
        lessons += tell(parent.beliefs[kind], child.beliefs[kind], teller)
    return lessons


@kernel
def copy_mind(copy: MindState, mind: MindState) -> None:
    """Overwrite `copy` with a mind's GAs, finds, beliefs and count of decisions."""
    clear(copy, mind.beliefs, mind.head.stream.state)
    _inherit_gas(copy, mind)
    copy.head.decisions = mind.head.decisions
    for number in range(len(mind.head.named)):
        copy_named(copy.head.named[number], mind.head.named[number])
    for kind in range(len(mind.beliefs)):
        belief, original = copy.beliefs[kind], mind.beliefs[kind]
        belief.evidence, belief.source = original.evidence, original.source


@kernel
def _inherit_gas(child: MindState, parent: MindState) -> None:
    source = parent.ga_list.oldest
    while source != NONE:
        ga = parent.gas[source]
        slot = find(child, ga.key)
        if slot == NONE:
            _copy_ga(child, insert(child, ga.key), parent, source)
        elif ga.generation > child.gas[slot].generation:
            _copy_ga(child, slot, parent, source)
        source = ga.newer


@inline
def _copy_ga(child: MindState, slot: int, parent: MindState, source: int) -> None:
    child.gas[slot].generation = parent.gas[source].generation
    for place in range(child.ga_list.ps):
        child.genes[slot, place] = parent.genes[source, place]
