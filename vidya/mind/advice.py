"""A suggested destination joins the population and competes like any other candidate."""

import math

from vidya.core.jit import inline, kernel
from vidya.mind.candidates import gene_for
from vidya.mind.danger import danger_of
from vidya.mind.lookahead import score_of
from vidya.mind.square import CENTRE, offset_of
from vidya.mind.state import (
    FIRST_NAMED,
    NO_PLACE,
    NONE,
    UNREACHED,
    Advice,
    Head,
    MindRules,
    MindState,
    Scratch,
    Verdict,
)
from vidya.mind.survey import is_served
from vidya.mind.worth import gain_of

HARM_AVERSION = 8.0  # each point of evident harm cancels this many points of the bonus
SAME_PLACE = 3  # cells
NOTICEABLE_HARM = 0.25  # in points; more than this is given as the reason for a refusal


@kernel
def weigh_advice(
    mind: MindState, rules: MindRules, scratch: Scratch, spot: int, bonus: float
) -> None:
    """Set `spot` against the candidate already chosen, and choose it instead if it wins."""
    decision = mind.head.decision
    advice, rival = decision.advice, mind.candidates[decision.chosen]
    advice.spot, advice.kind = spot, scratch.kinds[spot]
    advice.rival_spot, advice.rival_kind = rival.spot, rival.kind
    advice.rival_score = rival.score
    if scratch.steps[spot] == UNREACHED:
        advice.verdict, advice.score, advice.bonus = Verdict.UNREACHABLE, 0.0, 0.0
        return
    unavoidable = min(
        danger_of(rules, scratch, CENTRE, rival.spot), danger_of(rules, scratch, CENTRE, CENTRE)
    )
    danger = max(0.0, danger_of(rules, scratch, CENTRE, spot) - unavoidable)
    harm = _believed_harm(mind, rules, scratch, advice.kind)
    advice.bonus = max(0.0, bonus - HARM_AVERSION * (danger + harm))
    seat = _seat_for(mind, spot)
    candidate = mind.candidates[seat]
    candidate.gene, candidate.spot, candidate.reachable = gene_for(decision.frame, spot), spot, True
    candidate.kind = advice.kind
    candidate.score = score_of(mind, rules, scratch, spot, NO_PLACE) + advice.bonus
    advice.score = candidate.score
    if advice.score >= advice.rival_score:
        advice.verdict = Verdict.AGREED if _is_same_aim(rules, advice) else Verdict.FOLLOWED
        decision.chosen = seat
        _take_heading(mind, rules, scratch, spot)
    elif danger + harm > NOTICEABLE_HARM:
        advice.verdict = Verdict.DANGEROUS if danger >= harm else Verdict.HARMFUL
    else:
        advice.verdict = Verdict.OUTSCORED


@inline
def _is_same_aim(rules: MindRules, advice: Advice) -> bool:
    """The very cell that the mind chose, or the same kind of thing right beside it."""
    (x, y), (rival_x, rival_y) = offset_of(advice.spot), offset_of(advice.rival_spot)
    alike = rules.appearances[advice.kind].usable and advice.kind == advice.rival_kind
    return max(abs(x - rival_x), abs(y - rival_y)) <= (SAME_PLACE if alike else 0)


@inline
def _believed_harm(mind: MindState, rules: MindRules, scratch: Scratch, kind: int) -> float:
    gain = 0.0
    for need in range(rules.need_count):
        effect = mind.beliefs[kind].effect[need] + scratch.relief[kind] * (need == 0)
        gain += gain_of(rules.needs[need], scratch.levels[need], effect)
    return max(0.0, -gain)


@inline
def _seat_for(mind: MindState, spot: int) -> int:
    """The offset already at `spot`, or else the weakest offset. A lone candidate gets company."""
    decision = mind.head.decision
    candidates = mind.candidates[: decision.candidate_count]
    weakest, least = 1 if decision.chosen == 0 else 0, math.inf
    for seat in range(len(candidates)):
        if candidates[seat].gene >= FIRST_NAMED:
            continue
        if candidates[seat].spot == spot:
            return seat
        if seat != decision.chosen and candidates[seat].score < least:
            weakest, least = seat, candidates[seat].score
    decision.candidate_count = max(2, decision.candidate_count)
    return weakest


@inline
def _take_heading(mind: MindState, rules: MindRules, scratch: Scratch, spot: int) -> None:
    """Face the suggestion. Bare ground can only mean "that way", so it also kindles zeal."""
    head, advice = mind.head, mind.head.decision.advice
    face(head, spot)
    head.zeal = 0.0 if spot == CENTRE or rules.appearances[advice.kind].usable else advice.bonus
    head.quest, emptiest = NONE, 1.0
    for need in range(rules.need_count):
        fullness = scratch.levels[need] / rules.needs[need].full
        if not is_served(scratch, need) and fullness < emptiest:
            head.quest, emptiest = need, fullness


@inline
def face(head: Head, spot: int) -> None:
    dx, dy = offset_of(spot)
    if spot != CENTRE:
        length = math.sqrt(dx * dx + dy * dy)
        head.heading_x, head.heading_y = dx / length, dy / length


@inline
def lead(leader: Head, follower: Head, share: float) -> None:
    """Pass a suggested heading on, with a share of its zeal, to a mind that has less."""
    if share * leader.zeal > follower.zeal:
        follower.heading_x, follower.heading_y = leader.heading_x, leader.heading_y
        follower.zeal, follower.quest = share * leader.zeal, leader.quest
