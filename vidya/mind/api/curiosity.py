"""What a mind needs in a game that gives it no instincts: curiosity, and a way to place blame."""

from typing import Annotated

import numpy as np

from vidya.core.jit import kernel
from vidya.core.records import (
    F64,
    I64,
    Array,
    Bool,
    Counter,
    Record,
    Rows,
    Within,
)
from vidya.mind.beliefs import correct_menace
from vidya.mind.state import MAX_NEEDS, NONE, BeliefRecord, MindRules, MindState, Outcome

MOST_TRIES = 100  # so many end any hope
NEGLIGIBLE = 0.002  # of a need; a running mean never quite returns to nothing
SUSPICIOUS = 0.1  # a kind is blamed only if this share of the meetings with it have hurt


class CuriosityRules(Record):
    """What the game said of a kind."""

    usable: Bool
    menace: F64
    caution: F64  # factor on its menace
    hope: F64  # the share of each need that is hoped for before any trial
    tries: I64  # telling trials that it takes to end the hope for a need


class Encounters(Record):
    """A mind's dealings with a kind."""

    # Those that could have shown an effect on each need.
    tries: Annotated[Array, np.int8, MAX_NEEDS, Within(0, MOST_TRIES)]
    met: Counter  # actions that ended beside one
    hurt: Counter  # those in which it was the likeliest cause of a mishap


@kernel
def form_expectations(
    beliefs: Rows[BeliefRecord],
    rules: MindRules,
    curiosities: Rows[CuriosityRules],
    known: Rows[Encounters],
    expected: Rows[BeliefRecord],
) -> None:
    """Fill `expected` with the beliefs, plus hope for whatever has not been tried."""
    for kind in range(len(beliefs)):
        belief, curiosity = beliefs[kind], curiosities[kind]
        expected[kind].regrowth = belief.regrowth
        expected[kind].menace = belief.menace * curiosity.caution
        # `survey` sees only usable kinds.
        rules.appearances[kind].usable = curiosity.usable or belief.menace > 0
        for need in range(rules.need_count):
            full, effect = rules.needs[need].full, belief.effect[need]
            hope = curiosity.hope * full * max(0.0, 1 - known[kind].tries[need] / curiosity.tries)
            faded = belief.evidence > 0 and abs(effect) < NEGLIGIBLE * full
            expected[kind].effect[need] = (0.0 if faded else effect) + hope * (belief.menace == 0)


@kernel
def note_trial(
    mind: MindState, rules: MindRules, known: Rows[Encounters], outcome: Outcome
) -> None:
    """Count a trial. Where a need ended full, the thing may give more than was felt, so
    `outcome.effect` is raised to what is already believed."""
    decision = mind.head.decision
    kind = decision.plan[0].kind
    for need in range(rules.need_count):
        felt = outcome.effect[need]
        filled = felt >= 0 and decision.levels[need] + felt >= rules.needs[need].full
        if filled:
            outcome.effect[need] = max(felt, mind.beliefs[kind].effect[need])
        if outcome.effect[0] < 0:  # once bitten
            known[kind].tries[need] = MOST_TRIES
        elif felt > 0 or not filled:
            known[kind].tries[need] = min(known[kind].tries[need] + 1, MOST_TRIES)


@kernel
def place_blame(
    mind: MindState,
    rules: MindRules,
    curiosities: Rows[CuriosityRules],
    known: Rows[Encounters],
    near: int,
    harm: float,
) -> None:
    """Of the kinds with a bit in `near`, blame the one that has hurt in most of its meetings.

    One that has since been met often enough without harm is acquitted.
    """
    culprit, worst = NONE, 0.0
    for kind in range(len(known)):
        if near >> kind & 1:
            dealings = known[kind]
            dealings.met += 1
            suspicion = (dealings.hurt + 1) / (dealings.met + 1) + (curiosities[kind].menace > 0)
            if harm > 0 and suspicion > worst:
                culprit, worst = kind, suspicion
            if 0 < dealings.hurt < SUSPICIOUS * dealings.met:
                mind.beliefs[kind].menace = curiosities[kind].menace
    if culprit != NONE:
        known[culprit].hurt += 1
        if known[culprit].hurt >= SUSPICIOUS * known[culprit].met:
            correct_menace(mind.beliefs[culprit], rules, harm)
