"""Steps 1 to 4 of a decision: perceive, hash, score and choose."""

import math

from vidya.core.intrinsics import wide
from vidya.core.jit import inline, kernel
from vidya.core.records import Array
from vidya.core.rng import below, uniform
from vidya.mind.advice import face, weigh_advice
from vidya.mind.breeding import scatter
from vidya.mind.candidates import best_of, gene_for, list_reachable, place_in, score_population
from vidya.mind.chart import chart_square
from vidya.mind.danger import danger_of
from vidya.mind.focus import find_foci
from vidya.mind.lookahead import begin_plans, progress, score_of
from vidya.mind.migrants import admit_migrants
from vidya.mind.own_calls import ask_with, refuse_if_stopped, show_population
from vidya.mind.places import read_places
from vidya.mind.situation import Situation, situation_of
from vidya.mind.square import CENTRE, NO_SPOT, spot_at
from vidya.mind.state import (
    FIRST_NAMED,
    NO_PLACE,
    NONE,
    Head,
    MindRules,
    MindState,
    Mode,
    Scratch,
    Verdict,
)
from vidya.mind.survey import is_served, survey
from vidya.mind.table import find, insert, touch
from vidya.mind.walking import trace_route
from vidya.mind.worth import gain_of, pressing_need

HOPED_FIND = 0.3  # a search hopes to refill this share of a need
STALLED = 0.3  # less progress than this means that the heading is blocked
ZEAL_KEPT = 0.8  # from one decision to the next
LEAST_ZEAL = 0.5


@kernel
def decide(
    mind: MindState, rules: MindRules, scratch: Scratch, suggestion: int, bonus: float
) -> None:
    """Choose a destination from `scratch` and write it to `mind.head.decision`.

    `suggestion` is a spot in sight, or NO_SPOT. Its score is raised by up to `bonus` points.
    """
    head, decision = mind.head, mind.head.decision
    refuse_if_stopped(scratch)
    survey(mind, rules, scratch)
    _set_urge(head, rules, scratch, suggestion != NO_SPOT)
    read_places(mind, rules, scratch)
    begin_plans(rules, scratch, 1)
    find_foci(rules, scratch)
    _gather_candidates(mind, rules, scratch, situation_of(head, rules, scratch, 0))
    if rules.own.charts and decision.from_ga:
        chart_square(mind, rules, scratch)
    if rules.mode == Mode.OWN:
        _follow_own_rule(mind, rules, scratch)
    decision.chosen = best_of(head.stream, mind.candidates[: decision.candidate_count])
    decision.advice.verdict = Verdict.NONE
    if suggestion != NO_SPOT:
        weigh_advice(mind, rules, scratch, suggestion, bonus)
    chosen = mind.candidates[decision.chosen]
    goal, place = wide(chosen.spot), place_in(chosen.gene)
    _record(mind, rules, scratch, goal, place)
    if place != NO_PLACE:
        face(head, goal)
    elif scratch.urge > 0 and suggestion == NO_SPOT and _is_stalled(mind, rules, scratch, goal):
        turn_at_random(head)


@inline
def _is_stalled(mind: MindState, rules: MindRules, scratch: Scratch, goal: int) -> bool:
    """Whether the heading leads nowhere: the mind got no way along it, and for no good reason."""
    decision = mind.head.decision
    worthwhile = (
        rules.appearances[scratch.kinds[goal]].usable
        and decision.plan[0].gain > STALLED * scratch.urge
    )
    return progress(mind, scratch, goal) < STALLED and not worthwhile


@inline
def _set_urge(head: Head, rules: MindRules, scratch: Scratch, advised: bool) -> None:
    """The pull of the heading: the hope of a find while searching, any zeal and any longing.

    Zeal fades, and ends when its quest succeeds. Both are set aside while new advice is weighed.
    """
    decision = head.decision
    found = head.quest != NONE and is_served(scratch, head.quest)
    head.zeal = 0.0 if found or head.zeal < LEAST_ZEAL else head.zeal * ZEAL_KEPT
    decision.need = pressing_need(rules, scratch.levels)
    decision.searching = not is_served(scratch, decision.need)
    need = rules.needs[decision.need]
    find = gain_of(need, scratch.levels[decision.need], HOPED_FIND * need.full)
    scratch.hope = rules.wanderlust * find * decision.searching
    scratch.urge = scratch.hope + (0.0 if advised else head.zeal + scratch.longing)


@kernel
def turn_at_random(head: Head) -> None:
    """By Taylor's series, since the last bit of `math.cos` differs between operating systems."""
    angle, cos, sin = math.pi * (2 * uniform(head.stream) - 1), 1.0, 1.0
    for power in range(30, 0, -2):
        cos = 1 - cos * (angle * angle / (power * (power - 1)))
        sin = 1 - sin * (angle * angle / (power * (power + 1)))
    sin *= angle
    length = math.sqrt(cos * cos + sin * sin)  # so that neither part is rounded past 1
    head.heading_x, head.heading_y, head.zeal = -cos / length, -sin / length, 0.0


@inline
def _gather_candidates(
    mind: MindState, rules: MindRules, scratch: Scratch, situation: Situation
) -> None:
    """Score the population that the mode calls for."""
    head, decision = mind.head, mind.head.decision
    decision.from_ga, decision.frame = False, situation.frame
    if rules.mode == Mode.EXHAUSTIVE or rules.mode == Mode.RANDOM:
        decision.frame = 0
        genes = scratch.sample[: list_reachable(scratch)]
        if rules.mode == Mode.RANDOM:
            genes = genes[below(head.stream, len(genes)) :][:1]
    else:
        if rules.mode == Mode.FRESH:
            genes = scratch.sample[: rules.ps]
            scatter(head.stream, scratch, genes, scratch.radius)
        else:
            ga = _visit(mind, scratch, situation.key)
            decision.from_ga, genes = True, mind.genes[ga, : mind.ga_list.ps]
            if rules.landmarks:
                admit_migrants(head, scratch, genes)
        fullness = scratch.levels[decision.need] / rules.needs[decision.need].full
        desperate = fullness <= rules.focus_below and rules.mode != Mode.OWN
        if desperate and situation.focus != NO_SPOT:
            genes[_last_offset(genes)] = gene_for(situation.frame, situation.focus)
    score_population(mind, rules, scratch, genes)


@kernel
def _follow_own_rule(mind: MindState, rules: MindRules, scratch: Scratch) -> None:
    """The user's function takes the place of choosing and breeding. Its choice stands alone."""
    call, ga = scratch.call, mind.ga_list.newest
    show_population(mind, rules, scratch, scratch.levels)
    scratch.sample[0] = ask_with(mind.head.stream, rules.own.mode, call)
    for seat in range(call.count):
        mind.genes[ga, seat] = spot_at(call.cells[seat, 0], call.cells[seat, 1])
    mind.gas[ga].generation += 1
    mind.head.decision.from_ga = False
    score_population(mind, rules, scratch, scratch.sample[:1])


@inline
def _last_offset(genes: Array) -> int:
    seat = len(genes) - 1
    while seat > 1 and genes[seat] >= FIRST_NAMED:
        seat -= 1
    return seat


@inline
def _visit(mind: MindState, scratch: Scratch, key: int) -> int:
    """The GA stored under `key`. A new one starts with random cells."""
    ga = find(mind, key)
    if ga == NONE:
        ga = insert(mind, key)
        scatter(mind.head.stream, scratch, mind.genes[ga, : mind.ga_list.ps], scratch.radius)
    else:
        touch(mind, ga)
        mind.head.revisits += 1
    return ga


@inline
def _record(mind: MindState, rules: MindRules, scratch: Scratch, goal: int, place: int) -> None:
    """Keep what the body needs to act, and what `learn` and an onlooker need afterwards."""
    decision = mind.head.decision
    mind.head.decisions += 1
    decision.pending, decision.radius = True, scratch.radius
    decision.located, decision.tick = scratch.located, scratch.tick
    decision.x, decision.y = scratch.x, scratch.y
    decision.threatened = danger_of(rules, scratch, CENTRE, CENTRE) > 0
    for need in range(rules.need_count):
        decision.levels[need] = scratch.levels[need]
    score_of(mind, rules, scratch, goal, place)
    decision.depth = scratch.depth
    for depth in range(scratch.depth):
        kept, imagined = decision.plan[depth], scratch.plan[depth]
        kept.spot, kept.kind, kept.gain = imagined.spot, imagined.kind, imagined.gain
        kept.place = imagined.place
    trace_route(scratch, goal, decision)
