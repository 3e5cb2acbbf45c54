"""Step 3: score a destination F steps ahead, from beliefs alone."""

import math

from vidya.core.bits import wide
from vidya.core.jit import inline, kernel
from vidya.mind.situation import situation_at
from vidya.mind.square import CENTRE, NO_SPOT, offset_of, out_of_frame, spot_at
from vidya.mind.state import NONE, Belief, Mind, MindRules, View
from vidya.mind.table import find
from vidya.mind.worth import gain_of


@kernel
def look_ahead(mind: Mind, rules: MindRules, view: View, spot: int) -> float:
    """The score of going to the reachable `spot`. The imagined steps are left in `view.plan`.

    The plan stops short of F steps where nothing is left that is worth doing.
    """
    for need in range(rules.need_count):
        view.imagined[need] = view.levels[need]
    score, elapsed, here = 0.0, 0.0, CENTRE
    view.depth = 0
    while spot != NO_SPOT:
        kind = view.kinds[spot]
        steps = _steps_between(view, here, spot) * (rules.detour if view.depth else 1.0)
        ticks = rules.think_ticks + steps * rules.pace + rules.traits[kind].ticks
        elapsed += ticks
        gain = _imagine_use(mind.beliefs[kind], rules, view, ticks) - rules.effort * steps
        if rules.traits[kind].usable:
            gain -= rules.toil * rules.traits[kind].ticks
        gain *= rules.patience / (rules.patience + elapsed)
        gain -= danger_of(rules, view, here, spot)
        if view.depth == 0:
            gain += view.urge * progress(mind, view, spot)
        elif gain <= 0:
            break
        step = view.plan[view.depth]
        step.spot, step.kind, step.gain = spot, kind, gain
        score += gain
        view.depth += 1
        if view.depth == rules.f:
            break
        if rules.traits[kind].used_up:
            _set_serves(rules, view, spot, 0)
        here, spot = spot, _next_action(mind, rules, view, spot)
    for depth in range(view.depth):
        step = view.plan[depth]
        _set_serves(rules, view, step.spot, view.kind_serves[step.kind])
    return score


@inline
def _steps_between(view: View, start: int, end: int) -> int:
    """Exact from the centre. Between other spots, the better of two lower bounds."""
    (start_x, start_y), (end_x, end_y) = offset_of(start), offset_of(end)
    detour = abs(wide(view.steps[end]) - wide(view.steps[start]))
    return max(abs(end_x - start_x), abs(end_y - start_y), detour)


@inline
def _imagine_use(belief: Belief, rules: MindRules, view: View, ticks: float) -> float:
    """Drain the imagined needs for `ticks`, apply the believed effect, and return its worth."""
    gain = 0.0
    for index in range(rules.need_count):
        need, effect = rules.needs[index], belief.effect[index]
        level = max(0.0, view.imagined[index] - need.drain * ticks)
        if effect != 0:
            gain += gain_of(need, level, effect)
        view.imagined[index] = min(level + effect, need.full)
    return gain


@inline
def danger_of(rules: MindRules, view: View, start: int, end: int) -> float:
    """What the threats cost: for ending near one, and for passing nearer to it on the way."""
    (start_x, start_y), (end_x, end_y) = offset_of(start), offset_of(end)
    way_x, way_y = end_x - start_x, end_y - start_y
    danger = 0.0
    for threat in range(view.threat_count):
        threat_x, threat_y = offset_of(view.threat_spots[threat])
        dx, dy = threat_x - start_x, threat_y - start_y
        along = max(0.0, min((dx * way_x + dy * way_y) / max(1, way_x**2 + way_y**2), 1.0))
        passing = _nearness(rules, dx - along * way_x, dy - along * way_y)
        closing = passing - _nearness(rules, float(dx), float(dy))
        ending = _nearness(rules, float(dx - way_x), float(dy - way_y))
        danger += view.threat_costs[threat] * max(ending, closing)
    return danger


@inline
def _nearness(rules: MindRules, dx: float, dy: float) -> float:
    return max(0.0, 1.0 - math.sqrt(dx * dx + dy * dy) / rules.danger_range)


@inline
def progress(mind: Mind, view: View, spot: int) -> float:
    """How far `spot` lies along the heading, as a share of the sight's radius."""
    dx, dy = offset_of(spot)
    return min(1.0, (dx * mind.head.heading_x + dy * mind.head.heading_y) / view.radius)


@inline
def _set_serves(rules: MindRules, view: View, spot: int, serves: int) -> None:
    if rules.traits[view.kinds[spot]].usable and view.site_at[spot] != NONE:
        view.site_serves[view.site_at[spot]] = serves


@inline
def _next_action(mind: Mind, rules: MindRules, view: View, here: int) -> int:
    """The champion of the imagined state's GA if it lands on a site, or else that state's focus."""
    situation = situation_at(mind.head, rules, view, here, view.imagined)
    ga = find(mind, situation.key)
    if ga == NONE:
        return situation.focus
    gene_x, gene_y = offset_of(mind.genes[ga, 0])
    dx, dy = out_of_frame(situation.frame, gene_x, gene_y)
    x, y = offset_of(here)
    if max(abs(x + dx), abs(y + dy)) > view.radius:
        return situation.focus
    spot = spot_at(x + dx, y + dy)
    if not rules.traits[view.kinds[spot]].usable or view.site_at[spot] == NONE:
        return situation.focus
    return spot if view.site_serves[view.site_at[spot]] else situation.focus
