"""Steps 5 and 6 of a decision: requalify the action, correct a belief, breed a generation."""

from vidya.core.jit import inline, kernel
from vidya.mind.beliefs import correct_effect
from vidya.mind.breeding import breed, replace_duplicates, scatter
from vidya.mind.candidates import best_of
from vidya.mind.state import (
    DecisionRecord,
    MindRules,
    MindState,
    Outcome,
    Scratch,
    Source,
    Verdict,
)
from vidya.mind.worth import gain_of


@kernel
def learn(mind: MindState, rules: MindRules, scratch: Scratch, outcome: Outcome) -> None:
    """Close the pending decision with what really came of it."""
    decision = mind.head.decision
    decision.pending = False
    gain = felt_gain(decision, rules, outcome) - rules.effort * outcome.steps
    for candidate in mind.candidates[: decision.candidate_count]:
        if candidate.spot == decision.plan[0].spot:  # clamped genes can share a cell
            candidate.score += gain
    if outcome.acted:
        source = Source.DEVA if decision.advice.verdict == Verdict.FOLLOWED else Source.EXPERIENCE
        correct_effect(mind.beliefs[decision.plan[0].kind], rules, outcome.effect, source)
    if decision.from_ga:
        scratch.radius = decision.radius
        _next_generation(mind, rules, scratch)


@kernel
def felt_gain(decision: DecisionRecord, rules: MindRules, outcome: Outcome) -> float:
    """The worth of an outcome to the mind as it was when it decided."""
    gain = 0.0
    for need in range(rules.need_count):
        change = outcome.effect[need] + outcome.mishap[need]
        gain += gain_of(rules.needs[need], decision.levels[need], change)
    return gain


@inline
def _next_generation(mind: MindState, rules: MindRules, scratch: Scratch) -> None:
    """The champion stays. Without breeding, the rest are drawn afresh."""
    stream, ga = mind.head.stream, mind.ga_list.newest
    parents, genes = mind.candidates[: mind.head.decision.candidate_count], mind.genes[ga]
    genes[0] = parents[best_of(stream, parents)].gene
    if rules.breed:
        breed(stream, rules, scratch, parents, genes[1:])
    else:
        scatter(stream, scratch, genes[1:], scratch.radius)
    replace_duplicates(stream, scratch, genes, scratch.radius)
    mind.gas[ga].generation += 1
