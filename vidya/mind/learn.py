"""Steps 5 and 6 of a decision: requalify the action, correct a belief, breed a generation."""

from vidya.core.jit import kernel
from vidya.mind.beliefs import correct_effect
from vidya.mind.breeding import next_generation
from vidya.mind.migrants import note_reward
from vidya.mind.own_calls import refuse_if_stopped
from vidya.mind.state import (
    DecisionRecord,
    MindRules,
    MindState,
    Outcome,
    Scratch,
    Source,
    Verdict,
)
from vidya.mind.worth import does_good, gain_of


@kernel
def learn(mind: MindState, rules: MindRules, scratch: Scratch, outcome: Outcome) -> None:
    """Close the pending decision with what really came of it."""
    refuse_if_stopped(scratch)
    decision = mind.head.decision
    decision.pending = False
    gain = felt_gain(decision, rules, outcome) - rules.effort * outcome.steps
    for candidate in mind.candidates[: decision.candidate_count]:
        if candidate.spot == decision.plan[0].spot:  # clamped genes can share a cell
            candidate.score += gain
    if outcome.acted:
        taught = outcome.guided or decision.advice.verdict == Verdict.FOLLOWED
        source = Source.DEVA if taught else Source.EXPERIENCE
        correct_effect(mind.beliefs[decision.plan[0].kind], rules, outcome.effect, source)
        if rules.landmarks and does_good(rules, outcome.effect):
            note_reward(mind.head, rules, taught)
    if decision.from_ga:
        scratch.radius = decision.radius
        genes = mind.genes[mind.ga_list.newest, : mind.ga_list.ps]
        next_generation(mind, rules, scratch, genes)
        mind.gas[mind.ga_list.newest].generation += 1


@kernel
def felt_gain(decision: DecisionRecord, rules: MindRules, outcome: Outcome) -> float:
    """The worth of an outcome to the mind as it was when it decided."""
    gain = 0.0
    for need in range(rules.need_count):
        change = outcome.effect[need] + outcome.mishap[need]
        gain += gain_of(rules.needs[need], decision.levels[need], change)
    return gain
