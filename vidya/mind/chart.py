"""Scoring every cell in sight, for a user's own functions to look up.

A mind breeds only after it has acted, when its square is long gone. So it keeps these scores.
"""

from vidya.core.jit import kernel
from vidya.mind.candidates import gene_for, list_reachable
from vidya.mind.lookahead import look_ahead
from vidya.mind.square import chart_index, spot_at
from vidya.mind.state import LANES, NO_PLACE, NO_SCORE, MindRules, MindState, Scratch


@kernel
def chart_square(mind: MindState, rules: MindRules, scratch: Scratch) -> None:
    """Fill `mind.chart`, in the decision's frame. It overwrites `scratch.sample`."""
    frame, radius, plans = mind.head.decision.frame, scratch.radius, scratch.plans
    for dy in range(-radius, radius + 1):
        for spot in range(spot_at(-radius, dy), spot_at(radius, dy) + 1):
            charted = mind.chart[chart_index(gene_for(frame, spot), radius)]
            charted.score, charted.kind = NO_SCORE, scratch.kinds[spot]
    spots = scratch.sample[: list_reachable(scratch)]
    for first in range(0, len(spots), LANES):
        batch = spots[first : first + LANES]
        for lane in range(len(batch)):
            plans.goal[lane], plans.place[lane] = batch[lane], NO_PLACE
        look_ahead(mind, rules, scratch, len(batch))
        for lane in range(len(batch)):
            mind.chart[chart_index(gene_for(frame, batch[lane]), radius)].score = plans.score[lane]
