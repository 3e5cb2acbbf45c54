"""Score a population as the candidates of one decision."""

import math

from vidya.core.jit import inline, kernel
from vidya.core.records import Array, Rows
from vidya.core.rng import Stream, below
from vidya.mind.lookahead import look_ahead
from vidya.mind.square import (
    CENTRE,
    clamped_spot,
    into_frame,
    offset_of,
    out_of_frame,
    spot_at,
)
from vidya.mind.state import UNREACHED, Candidate, Mind, MindRules, View


@inline
def gene_for(frame: int, spot: int) -> int:
    dx, dy = offset_of(spot)
    x, y = into_frame(frame, dx, dy)
    return spot_at(x, y)


@kernel
def score_population(mind: Mind, rules: MindRules, view: View, genes: Array) -> None:
    """Fill `mind.candidates`. Genes beyond a shrunken sight are read as its edge.

    Unreachable cells get the lowest reachable score: a large penalty would flatten the roulette.
    """
    decision = mind.head.decision
    decision.candidate_count = len(genes)
    lowest = math.inf
    for place in range(len(genes)):
        x, y = offset_of(genes[place])
        dx, dy = out_of_frame(decision.frame, x, y)
        spot = clamped_spot(dx, dy, view.radius)
        candidate = mind.candidates[place]
        candidate.gene, candidate.spot, candidate.kind = genes[place], spot, view.kinds[spot]
        candidate.reachable = view.steps[spot] != UNREACHED
        if candidate.reachable:
            candidate.score = look_ahead(mind, rules, view, spot)
            lowest = min(lowest, candidate.score)
    if lowest == math.inf:  # staying put is always possible
        stay = mind.candidates[len(genes) - 1]
        stay.gene, stay.spot, stay.kind, stay.reachable = CENTRE, CENTRE, view.kinds[CENTRE], True
        lowest = stay.score = look_ahead(mind, rules, view, CENTRE)
    for candidate in mind.candidates[: len(genes)]:
        if not candidate.reachable:
            candidate.score = lowest


@kernel
def best_of(stream: Stream, candidates: Rows[Candidate]) -> int:
    """The index of the best reachable candidate. Ties are drawn fairly."""
    best, best_score, ties = 0, -math.inf, 0
    for place in range(len(candidates)):
        candidate = candidates[place]
        if not candidate.reachable or candidate.score < best_score:
            continue
        ties = ties + 1 if candidate.score == best_score else 1
        if ties == 1 or below(stream, ties) == 0:
            best, best_score = place, candidate.score
    return best
