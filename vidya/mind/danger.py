"""What threats cost a walk: for ending near one, and for passing nearer to it on the way."""

import math

from vidya.core.jit import inline, kernel
from vidya.mind.square import offset_of
from vidya.mind.state import MindRules, Scratch


@kernel
def danger_of(rules: MindRules, scratch: Scratch, start: int, end: int) -> float:
    danger = 0.0
    for threat in range(scratch.threat_count):
        danger += scratch.threat_costs[threat] * exposure(
            rules, scratch.threat_spots[threat], start, end
        )
    return danger


@inline
def exposure(rules: MindRules, threat: int, start: int, end: int) -> float:
    """The share of a threat's cost that a straight walk bears. All three are spots."""
    (start_x, start_y), (end_x, end_y) = offset_of(start), offset_of(end)
    threat_x, threat_y = offset_of(threat)
    way_x, way_y = float(end_x - start_x), float(end_y - start_y)
    dx, dy = float(threat_x - start_x), float(threat_y - start_y)
    along = max(0.0, min((dx * way_x + dy * way_y) / max(1.0, way_x**2 + way_y**2), 1.0))
    closing = _nearness(rules, dx - along * way_x, dy - along * way_y) - _nearness(rules, dx, dy)
    return max(_nearness(rules, dx - way_x, dy - way_y), closing)


@inline
def _nearness(rules: MindRules, dx: float, dy: float) -> float:
    return max(0.0, 1.0 - math.sqrt(dx * dx + dy * dy) * (1 / rules.danger_range))
