"""Beliefs about kinds of things: corrected by experience, and passed between minds."""

from vidya.core.jit import inline, kernel
from vidya.core.records import Array
from vidya.mind.state import MAX_NEEDS, MOST_EVIDENCE, NONE, BeliefRecord, MindRules, Source

INSTINCT_EVIDENCE = 0.5  # an instinct weighs as much as half a trial
HEARSAY = 0.6  # the share of its evidence that a belief keeps when told
MENACE_RATE = 0.5


@kernel
def correct_effect(belief: BeliefRecord, rules: MindRules, effect: Array, source: int) -> None:
    """Move a belief toward the `effect` just felt: a running mean of its recent trials."""
    if not rules.correct_beliefs:
        return
    if belief.evidence == 0 or belief.source == Source.KIN:
        belief.source, belief.teller = source, NONE
    belief.evidence = min(belief.evidence + 1, MOST_EVIDENCE)
    rate = 1 / (belief.evidence + INSTINCT_EVIDENCE)
    for need in range(rules.need_count):
        belief.effect[need] += rate * (effect[need] - belief.effect[need])


@inline
def correct_menace(belief: BeliefRecord, rules: MindRules, harm: float) -> None:
    """Move a belief toward the `harm` that such a thing just did unprovoked."""
    if rules.correct_beliefs:
        belief.menace += MENACE_RATE * (harm - belief.menace)


@kernel
def tell(told: BeliefRecord, heard: BeliefRecord, teller: int) -> bool:
    """Pass a belief on if it is clearly better founded. Returns whether it was news."""
    if HEARSAY * told.evidence <= heard.evidence:
        return False
    news = heard.evidence == 0
    for need in range(MAX_NEEDS):
        heard.effect[need] = told.effect[need]
    heard.menace = max(heard.menace, told.menace)
    heard.regrowth = heard.regrowth or told.regrowth
    heard.evidence = HEARSAY * told.evidence
    if news:
        heard.source, heard.teller = Source.KIN, teller
    return news
