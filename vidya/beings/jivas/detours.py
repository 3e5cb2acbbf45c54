"""With occlusion a route may cross unknown ground, so it is mended as obstacles come into view."""

from vidya.beings.jivas.senses import perceive
from vidya.beings.jivas.thinking import goal_of
from vidya.beings.state import Jiva, Life, rules_of
from vidya.core.intrinsics import wide
from vidya.core.jit import inline, kernel
from vidya.mind.square import MAX_RADIUS, offset_of, spot_at
from vidya.mind.state import MAX_ROUTE, UNREACHED, DecisionRecord
from vidya.mind.walking import flood, trace_route
from vidya.world.shadows import HIDDEN, kind_seen


@kernel
def find_way(life: Life, slot: int) -> bool:
    """Whether a Jiva that has just looked around still knows a way to its goal."""
    jiva, decision = life.jivas[slot], life.minds.heads[slot].decision
    return _looks_clear(life, jiva, decision) or _reroute(life, slot)


@inline
def _looks_clear(life: Life, jiva: Jiva, decision: DecisionRecord) -> bool:
    """The cells next to a Jiva are always seen, so a step that looks clear is."""
    x, y = wide(jiva.place.x), wide(jiva.place.y)
    for spot in decision.route[jiva.outcome.steps : decision.route_length]:
        dx, dy = offset_of(spot)
        to_x, to_y = jiva.origin_x + dx, jiva.origin_y + dy
        if _is_barred(life, to_x, to_y) or _is_squeeze(life, x, y, to_x, to_y):
            return False
        x, y = to_x, to_y
    goal_x, goal_y = goal_of(jiva, decision)
    return not _is_squeeze(life, x, y, goal_x, goal_y)


@inline
def _is_barred(life: Life, x: int, y: int) -> bool:
    kind = kind_seen(life.sight.vista, x, y)
    return kind != HIDDEN and life.world.kinds[kind].blocks


@inline
def _is_squeeze(life: Life, x: int, y: int, to_x: int, to_y: int) -> bool:
    return _is_barred(life, x, to_y) and _is_barred(life, to_x, y)


@inline
def _reroute(life: Life, slot: int) -> bool:
    """Replace the steps still to be walked. Their spots stay those of the decision's square."""
    jiva, decision = life.jivas[slot], life.minds.heads[slot].decision
    scratch, detour, walked = life.scratch, life.sight.detour, jiva.outcome.steps
    goal_x, goal_y = goal_of(jiva, decision)
    dx, dy = goal_x - jiva.place.x, goal_y - jiva.place.y
    if max(abs(dx), abs(dy)) > life.sight.vista.reach:
        return False
    perceive(life, slot)
    flood(rules_of(life, slot).mind, scratch)
    goal = spot_at(dx, dy)
    if scratch.steps[goal] == UNREACHED or walked + scratch.steps[goal] > MAX_ROUTE:
        return False
    trace_route(scratch, goal, detour)
    shift_x, shift_y = jiva.place.x - jiva.origin_x, jiva.place.y - jiva.origin_y
    for step in range(detour.route_length):
        dx, dy = offset_of(detour.route[step])
        if max(abs(dx + shift_x), abs(dy + shift_y)) > MAX_RADIUS:
            return False
        decision.route[walked + step] = spot_at(dx + shift_x, dy + shift_y)
    decision.route_length = walked + detour.route_length
    return True
