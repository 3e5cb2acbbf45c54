"""Where the body meets the mind: learn from the last action, look around, and decide anew."""

import math

from vidya.beings.jivas.camp import face_camp, is_at_camp, is_in_camp
from vidya.beings.jivas.curiosity import WHIM, errand_of, whim_of
from vidya.beings.jivas.hunches import look_beside
from vidya.beings.jivas.knowing import knows_any
from vidya.beings.jivas.lessons import note_trial
from vidya.beings.jivas.remedies import secret_kinds
from vidya.beings.jivas.senses import perceive
from vidya.beings.jivas.trust import bonus_for, follow_on, review_journey
from vidya.beings.occupancy import first_at, is_vast, prefetch_around
from vidya.beings.rules import JIVAS
from vidya.beings.state import NOBODY, Jiva, Life, Phase, rules_of, slots_of
from vidya.core.intrinsics import wide
from vidya.core.jit import inline, kernel
from vidya.mind.decide import decide
from vidya.mind.learn import learn
from vidya.mind.square import NO_SPOT, offset_of
from vidya.mind.state import (
    FIRST_NAMED,
    MAX_KINDS,
    MAX_NEEDS,
    NO_PLACE,
    DecisionRecord,
    Head,
    Verdict,
    is_followed,
    mind_at,
)
from vidya.mind.walking import flood, trace_route

SPEAKING_TICKS = 250  # after a vidya calls her to the camp


@kernel
def think(life: Life, slot: int, suggestion: int) -> None:
    """One whole decision. `suggestion` is a vidya's spot, or NO_SPOT."""
    jiva, mind, rules = life.jivas[slot], mind_at(life.minds, slot), rules_of(life, slot).mind
    head, decision, clan = mind.head, mind.head.decision, life.clans[jiva.clan]
    swayed = decision.pending and decision.advice.verdict == Verdict.FOLLOWED
    intended = not swayed and _is_bound_for(jiva, decision, suggestion)
    if is_vast(life):
        prefetch_around(life, JIVAS, jiva.place.x, jiva.place.y, rules_of(life, slot).body.sight)
    if decision.pending:
        jiva.outcome.guided = review_journey(life, slot)
        learn(mind, rules, life.scratch, jiva.outcome)
        if jiva.outcome.acted:
            note_trial(life, slot, wide(decision.plan[0].kind))
    if not decision.searching and head.zeal == 0:
        _face_home(life, jiva, head)
    perceive(life, slot)
    if life.scratch.longing > 0 and head.zeal == 0:
        face_camp(life, jiva, head)
    revisits, bonus = head.revisits, bonus_for(rules_of(life, slot), jiva)
    errand = errand_of(life, slot) if suggestion == NO_SPOT else NO_SPOT
    suggestion = suggestion if errand == NO_SPOT else errand
    whim = whim_of(life, slot) if suggestion == NO_SPOT else NO_SPOT
    own = whim != NO_SPOT
    decide(mind, rules, life.scratch, whim if own else suggestion, WHIM if own else bonus)
    if own:  # a whim competes as a vidya does, but is nobody's doing
        decision.advice.verdict = Verdict.NONE
    elif errand != NO_SPOT and not is_followed(decision.advice.verdict):
        decision.advice.verdict = Verdict.NONE  # she puts it off, which is no new refusal
    elif intended and decision.advice.verdict == Verdict.FOLLOWED:
        decision.advice.verdict = Verdict.AGREED
    if is_followed(decision.advice.verdict):
        _end_the_march(life, slot)
    clan.decisions += 1
    clan.revisits += head.revisits - revisits
    clan.plan_steps += decision.depth
    winner = mind.candidates[decision.chosen].gene
    clan.won_by[wide(winner >= FIRST_NAMED) + wide(winner >= FIRST_NAMED + MAX_KINDS)] += 1
    follow_on(life, slot, life.scratch.served)
    _set_out(life, jiva, decision)


@kernel
def _end_the_march(life: Life, slot: int) -> None:
    """A vidya for a look-alike or its side, or one that calls her in to the camp, means "here", and
    not "this way". So her zeal ends, with that of the kin who were only following."""
    jiva, advice = life.jivas[slot], life.minds.heads[slot].decision.advice
    dx, dy = offset_of(advice.spot)
    homeward = is_in_camp(life, jiva.clan, jiva.place.x + dx, jiva.place.y + dy)
    homeward &= life.rules[jiva.clan].clans.camp_pull > 0
    homeward &= knows_any(life, slot) or not is_at_camp(life, jiva)
    if homeward:
        jiva.speaks_until = life.clock.tick + SPEAKING_TICKS
    beside = look_beside(life, slot, jiva.place.x + dx, jiva.place.y + dy) != NOBODY
    if secret_kinds(life) >> advice.kind & 1 or beside or homeward:
        for other in slots_of(life, jiva.clan):
            if other == slot or not life.jivas[other].journey.under_way:
                life.minds.heads[other].zeal = 0.0


@inline
def _face_home(life: Life, jiva: Jiva, head: Head) -> None:
    """A Jiva that has strayed will begin its next search toward where it last drank."""
    x, y = way_home(life, jiva)
    if x or y:
        head.heading_x, head.heading_y = x, y


@inline
def way_home(life: Life, jiva: Jiva) -> tuple[float, float]:
    """A unit vector toward where it last drank, or zeros if that is close by."""
    dx, dy = jiva.home_x - jiva.place.x, jiva.home_y - jiva.place.y
    distance = math.sqrt(dx * dx + dy * dy)
    return (
        (dx / distance, dy / distance)
        if distance > life.rules[jiva.clan].clans.home_range
        else (0.0, 0.0)
    )


@inline
def goal_of(jiva: Jiva, decision: DecisionRecord) -> tuple[int, int]:
    dx, dy = offset_of(decision.plan[0].spot)
    return jiva.origin_x + dx, jiva.origin_y + dy


@inline
def _is_bound_for(jiva: Jiva, decision: DecisionRecord, spot: int) -> bool:
    """Whether the Jiva is already on its way to this spot of its present square."""
    dx, dy = offset_of(spot)
    under_way = decision.pending and jiva.phase != Phase.ACTING
    return under_way and goal_of(jiva, decision) == (jiva.place.x + dx, jiva.place.y + dy)


@inline
def _set_out(life: Life, jiva: Jiva, decision: DecisionRecord) -> None:
    """Stand still for the thinking time, with a blank outcome and any prey picked out."""
    jiva.origin_x, jiva.origin_y = jiva.place.x, jiva.place.y
    jiva.phase = Phase.THINKING
    jiva.due = max(life.clock.tick, jiva.place.arrives) + life.rules[jiva.clan].mind.think_ticks
    jiva.outcome.acted, jiva.outcome.steps = False, 0
    for need in range(MAX_NEEDS):
        jiva.outcome.effect[need] = jiva.outcome.mishap[need] = 0.0
    layer = life.world.kinds[decision.plan[0].kind].species
    if layer >= 0:
        x, y = goal_of(jiva, decision)
        _single_out(life, jiva, decision, layer, first_at(life, layer, x, y))


@inline
def _single_out(life: Life, jiva: Jiva, decision: DecisionRecord, layer: int, prey: int) -> None:
    jiva.prey_slot, jiva.prey_id = prey, life.animals[layer, prey].id
    approach = decision.route_length * life.rules[jiva.clan].body.pace
    jiva.gives_up = jiva.due + approach + life.rules[jiva.clan].body.chase_ticks


@kernel
def redirect(life: Life, slot: int, spot: int, prey: int) -> None:
    """Change the destination of a decision made in this tick, before the body has acted on it.

    `life.scratch` holds the square that the Jiva saw, and `spot` is reachable in it. `prey` is
    the slot of the animal that it saw there, if any.
    """
    scratch, decision = life.scratch, life.minds.heads[slot].decision
    step = decision.plan[0]
    if spot != step.spot:
        decision.depth, step.gain, step.place = 1, 0.0, NO_PLACE
    step.spot, step.kind = spot, scratch.kinds[spot]
    flood(rules_of(life, slot).mind, scratch)
    trace_route(scratch, spot, decision)
    layer = life.world.kinds[step.kind].species
    if layer >= 0:
        _single_out(life, life.jivas[slot], decision, layer, prey)
