"""Step 3: score destinations F steps ahead, from beliefs alone.

A batch of plans advances together, a step at a time. Look-ups run over the lanes that are still
live. Arithmetic runs over every lane, which vectorises, and means nothing in the others.
"""

from vidya.core.intrinsics import pick, prefetch, wide
from vidya.core.jit import inline, kernel
from vidya.mind.danger import exposure
from vidya.mind.focus import find_foci, focus_of
from vidya.mind.situation import situation_of
from vidya.mind.square import CENTRE, NO_SPOT, offset_of, out_of_frame, spot_at
from vidya.mind.state import (
    FIRST_NAMED,
    LANES,
    MAX_KINDS,
    MAX_NEEDS,
    NO_PLACE,
    NONE,
    MindRules,
    MindState,
    Scratch,
)
from vidya.mind.survey import serves_at
from vidya.mind.table import bucket_of, find
from vidya.mind.worth import gain_of


@kernel
def look_ahead(mind: MindState, rules: MindRules, scratch: Scratch, count: int) -> None:
    """Fill `scratch.plans.score` for the first `count` lanes, whose goals are reachable spots.

    A plan stops short of F steps where nothing is left that is worth doing.
    """
    begin_plans(rules, scratch, count)
    for depth in range(rules.f):
        _read_goals(mind, rules, scratch, rules.detour if depth else 1.0)
        _weigh_steps(rules, scratch)
        _take_steps(mind, rules, scratch, depth)
        if depth + 1 == rules.f or scratch.plans.live_count == 0:
            return
        find_foci(rules, scratch)
        _recall_champions(mind, rules, scratch)
        _find_landmarks(rules, scratch)
        _choose_goals(mind, rules, scratch)


@inline
def score_of(mind: MindState, rules: MindRules, scratch: Scratch, spot: int, place: int) -> float:
    """The score of one reachable spot. Its imagined steps are left in `scratch.plan`."""
    scratch.plans.goal[0], scratch.plans.place[0] = spot, place
    look_ahead(mind, rules, scratch, 1)
    return float(scratch.plans.score[0])


@kernel
def begin_plans(rules: MindRules, scratch: Scratch, count: int) -> None:
    """Put `count` live lanes in the mind's real state."""
    plans = scratch.plans
    plans.live_count = count
    for lane in range(LANES):
        plans.live[lane], plans.here[lane] = lane, CENTRE
        plans.at_place[lane], plans.wanted[lane] = NO_PLACE, NONE
        plans.elapsed[lane] = plans.score[lane] = 0.0
    for need in range(rules.need_count):
        for lane in range(LANES):
            plans.levels[need, lane] = plans.undrained[need, lane] = scratch.levels[need]
    for spot in scratch.sites[: scratch.site_count]:
        scratch.used_by[spot] = 0


@inline
def _read_goals(mind: MindState, rules: MindRules, scratch: Scratch, detour: float) -> None:
    """Look up each step's time, effort and believed effect."""
    plans = scratch.plans
    for lane in plans.live[: plans.live_count]:
        kind, place, last = scratch.kinds[plans.goal[lane]], plans.place[lane], plans.at_place[lane]
        steps = _steps_between(scratch, plans.here[lane], plans.goal[lane])
        if place != NO_PLACE:
            kind = mind.head.named[place].kind
            steps += scratch.beyond[place] * (place != last)
        appearance = rules.appearances[kind]
        plans.ticks[lane] = rules.think_ticks + detour * steps * rules.pace + appearance.ticks
        plans.gain[lane] = (
            -rules.effort * detour * steps - rules.toil * appearance.ticks * appearance.usable
        )
        for need in range(MAX_NEEDS):
            plans.effects[need, lane] = mind.beliefs[kind].effect[need]
        plans.effects[0, lane] += scratch.relief[kind]


@inline
def _steps_between(scratch: Scratch, start: int, end: int) -> int:
    """Exact from the centre. Between other spots, the better of two lower bounds."""
    (start_x, start_y), (end_x, end_y) = offset_of(start), offset_of(end)
    detour = abs(wide(scratch.steps[end]) - wide(scratch.steps[start]))
    return max(abs(end_x - start_x), abs(end_y - start_y), detour)


@kernel
def _weigh_steps(rules: MindRules, scratch: Scratch) -> None:
    """Drain the imagined needs and apply the effects. Discount their worth, and count danger.

    An effect is valued as if no time had passed. Otherwise waiting would make a meal worth more.
    """
    plans = scratch.plans
    for index in range(rules.need_count):
        need = rules.needs[index]
        for lane in range(LANES):
            effect, undrained = plans.effects[index, lane], plans.undrained[index, lane]
            plans.gain[lane] += gain_of(need, undrained, effect)
            plans.undrained[index, lane] = min(undrained + effect, need.full)
            level = max(0.0, plans.levels[index, lane] - need.drain * plans.ticks[lane])
            plans.levels[index, lane] = min(level + effect, need.full)
    for lane in range(LANES):
        plans.elapsed[lane] += plans.ticks[lane]
        plans.gain[lane] *= rules.patience / (rules.patience + plans.elapsed[lane])
    for threat in range(scratch.threat_count):
        spot, cost = scratch.threat_spots[threat], scratch.threat_costs[threat]
        beaten_at = pick(rules.appearances[scratch.kinds[spot]].beatable, spot, NO_SPOT)
        for lane in range(LANES):
            share = exposure(rules, spot, plans.here[lane], plans.goal[lane])
            plans.gain[lane] -= cost * share * (plans.goal[lane] != beaten_at)


@inline
def _take_steps(mind: MindState, rules: MindRules, scratch: Scratch, depth: int) -> None:
    """A first step is always taken, and feels the heading's pull. A later one must gain."""
    plans, count = scratch.plans, 0
    for lane in plans.live[: plans.live_count]:
        goal, gain = plans.goal[lane], plans.gain[lane]
        kind, taken = scratch.kinds[goal], (depth == 0) | (gain > 0)
        if depth == 0:
            gain += _pull(mind, scratch, goal, plans.place[lane])
        if lane == 0 and taken:
            step, scratch.depth = scratch.plan[depth], depth + 1
            step.spot, step.kind, step.place, step.gain = goal, kind, plans.place[lane], gain
        plans.score[lane] += pick(taken, gain, 0.0)
        plans.here[lane], plans.at_place[lane], plans.live[count] = goal, plans.place[lane], lane
        scratch.used_by[goal] |= wide(rules.appearances[kind].used_up) << lane
        count += taken
    plans.live_count = count


@inline
def _pull(mind: MindState, scratch: Scratch, goal: int, place: int) -> float:
    """Going to a place for the pressing need is as hopeful as any search, whatever its way."""
    ahead = progress(mind, scratch, goal)
    serves = scratch.kind_serves[mind.head.named[place].kind] >> mind.head.decision.need & 1
    if place != NO_PLACE and serves:
        return max(scratch.hope, scratch.urge * ahead)
    return scratch.urge * ahead


@inline
def progress(mind: MindState, scratch: Scratch, spot: int) -> float:
    """How far `spot` lies along the heading, as a share of the sight's radius."""
    dx, dy = offset_of(spot)
    return min(1.0, (dx * mind.head.heading_x + dy * mind.head.heading_y) / scratch.radius)


@kernel
def _recall_champions(mind: MindState, rules: MindRules, scratch: Scratch) -> None:
    """Hash each imagined state, then look them all up, so that the waits for memory overlap."""
    plans = scratch.plans
    for lane in plans.live[: plans.live_count]:
        plans.key[lane], plans.frame[lane], _ = situation_of(mind.head, rules, scratch, lane)
        prefetch(mind.buckets[bucket_of(mind, plans.key[lane]) :])
    for lane in plans.live[: plans.live_count]:
        ga = find(mind, plans.key[lane])
        plans.champion[lane] = pick(ga == NONE, NO_SPOT, mind.genes[max(ga, 0), 0])


@inline
def _find_landmarks(rules: MindRules, scratch: Scratch) -> None:
    """Where a champion is a landmark in sight, the nearest of its kind becomes the lane's focus."""
    plans, any_wanted = scratch.plans, False
    for lane in plans.live[: plans.live_count]:
        kind = plans.champion[lane] - FIRST_NAMED
        in_sight = 0 <= kind < MAX_KINDS and scratch.named_spots[kind] != NO_SPOT
        if in_sight and kind != scratch.kinds[focus_of(plans, lane)]:
            plans.wanted[lane], any_wanted = kind, True
    if any_wanted:
        find_foci(rules, scratch)
        for lane in range(LANES):
            plans.wanted[lane] = NONE


@inline
def _choose_goals(mind: MindState, rules: MindRules, scratch: Scratch) -> None:
    """Go on to the champion if it leads to something useful, or else to the focus, or else stop.

    A plan that has reached a place knows nothing else there, so it can only use that again.
    """
    plans, count = scratch.plans, 0
    for lane in plans.live[: plans.live_count]:
        place, number = wide(plans.at_place[lane]), plans.champion[lane] - FIRST_NAMED
        if place != NO_PLACE:
            used_up = rules.appearances[mind.head.named[place].kind].used_up
            goal = pick(used_up, NO_SPOT, plans.here[lane])
        elif number >= MAX_KINDS and scratch.named_spots[number] != NO_SPOT:
            place, goal = number, scratch.named_spots[number]
        else:
            goal = _site_for(scratch, lane)
        plans.goal[lane], plans.place[lane], plans.live[count] = goal, place, lane
        count += goal != NO_SPOT
    plans.live_count = count


@inline
def _site_for(scratch: Scratch, lane: int) -> int:
    """The champion's cell if it is an offset that lands on a site, or else the focus."""
    plans = scratch.plans
    gene, focus = plans.champion[lane], focus_of(plans, lane)
    (x, y), (gene_x, gene_y) = offset_of(plans.here[lane]), offset_of(gene)
    dx, dy = out_of_frame(plans.frame[lane], gene_x, gene_y)
    is_offset = (gene != NO_SPOT) & (gene < FIRST_NAMED)
    in_sight = is_offset & (max(abs(x + dx), abs(y + dy)) <= scratch.radius)
    spot = pick(in_sight, spot_at(x + dx, y + dy), focus)
    on_site = (serves_at(scratch, spot) != 0) & (scratch.used_by[spot] >> lane & 1 == 0)
    return pick(on_site, spot, focus)
