"""Score a population as the candidates of one decision."""

import math

from vidya.core.intrinsics import pick, wide
from vidya.core.jit import inline, kernel
from vidya.core.records import Array, Rows
from vidya.core.rng import Stream, below
from vidya.mind.lookahead import look_ahead
from vidya.mind.square import (
    CENTRE,
    NO_SPOT,
    clamped_spot,
    into_frame,
    offset_of,
    out_of_frame,
    spot_at,
)
from vidya.mind.state import (
    FIRST_NAMED,
    LANES,
    MAX_KINDS,
    NO_PLACE,
    UNREACHED,
    Candidate,
    MindRules,
    MindState,
    Scratch,
)


@inline
def gene_for(frame: int, spot: int) -> int:
    dx, dy = offset_of(spot)
    x, y = into_frame(frame, dx, dy)
    return spot_at(x, y)


@inline
def spot_for(frame: int, gene: int, scratch: Scratch) -> int:
    """NO_SPOT for a dormant gene. An offset beyond a shrunken sight is read as its edge."""
    if gene >= FIRST_NAMED:
        return wide(scratch.named_spots[gene - FIRST_NAMED])
    x, y = offset_of(gene)
    dx, dy = out_of_frame(frame, x, y)
    return clamped_spot(dx, dy, scratch.radius)


@inline
def place_in(gene: int) -> int:
    """The place that a gene names, or NO_PLACE."""
    return pick(gene >= FIRST_NAMED + MAX_KINDS, gene - FIRST_NAMED, NO_PLACE)


@kernel
def score_population(mind: MindState, rules: MindRules, scratch: Scratch, genes: Array) -> None:
    """Fill `mind.candidates`.

    Those that are dormant or out of reach get the lowest score of the rest: a large penalty would
    flatten the roulette.
    """
    mind.head.decision.candidate_count = len(genes)
    candidates, lowest = mind.candidates[: len(genes)], math.inf
    reachable = scratch.reachable[
        : _read_genes(mind.head.decision.frame, scratch, genes, candidates)
    ]
    for first in range(0, len(reachable), LANES):
        batch = reachable[first : first + LANES]
        for lane in range(len(batch)):
            scratch.plans.goal[lane] = candidates[batch[lane]].spot
            scratch.plans.place[lane] = place_in(candidates[batch[lane]].gene)
        look_ahead(mind, rules, scratch, len(batch))
        for lane in range(len(batch)):
            candidates[batch[lane]].score = scratch.plans.score[lane]
            lowest = min(lowest, scratch.plans.score[lane])
    for candidate in candidates:
        candidate.score = pick(candidate.reachable, candidate.score, lowest)


@inline
def _read_genes(frame: int, scratch: Scratch, genes: Array, candidates: Rows[Candidate]) -> int:
    """Find each gene's cell, list those in reach in `scratch.reachable`, and return how many."""
    count = 0
    for place in range(len(genes)):
        gene, candidate = genes[place], candidates[place]
        spot = spot_for(frame, gene, scratch)
        candidate.reachable, scratch.reachable[count] = scratch.steps[spot] != UNREACHED, place
        spot = pick(spot == NO_SPOT, CENTRE, spot)
        candidate.gene, candidate.spot, candidate.kind = gene, spot, scratch.kinds[spot]
        count += candidate.reachable
    if count == 0:  # staying put is always possible
        stay = candidates[len(genes) - 1]
        stay.gene, stay.spot, stay.kind, stay.reachable = (
            CENTRE,
            CENTRE,
            scratch.kinds[CENTRE],
            True,
        )
    return max(count, 1)


@inline
def list_reachable(scratch: Scratch) -> int:
    """List the spots in reach in `scratch.sample`, and return how many."""
    count = 0
    for dy in range(-scratch.radius, scratch.radius + 1):
        for dx in range(-scratch.radius, scratch.radius + 1):
            if scratch.steps[spot_at(dx, dy)] != UNREACHED:
                scratch.sample[count] = spot_at(dx, dy)
                count += 1
    return count


@kernel
def best_of(stream: Stream, candidates: Rows[Candidate]) -> int:
    """The index of the best reachable candidate. Ties are drawn fairly."""
    best, ties = -math.inf, 0
    for candidate in candidates:
        score = pick(candidate.reachable, candidate.score, -math.inf)
        ties = pick(score > best, 1, ties + (score == best))
        best = pick(score > best, score, best)
    to_pass = below(stream, ties)
    for place in range(len(candidates)):
        to_pass -= candidates[place].reachable & (candidates[place].score == best)
        if to_pass < 0:
            return place
    return 0
