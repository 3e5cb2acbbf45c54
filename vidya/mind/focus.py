"""The focus of a real or imagined state: the nearest site for its pressing need, or else any."""

import numpy as np

from vidya.core.intrinsics import pick, wide
from vidya.core.jit import inline, kernel
from vidya.mind.square import NO_SPOT, SPOTS, offset_of
from vidya.mind.state import LANES, MindRules, Plans, Scratch
from vidya.mind.survey import serves_at
from vidya.mind.worth import pressing_need

# A site's rank, squared distance and spot are packed into one integer, and the least one wins.
_RANK = 1 << 26
_NO_FOCUS = 3 * _RANK + NO_SPOT
_LANE_BITS = (1 << np.arange(LANES)).astype(np.int32)


@kernel
def find_foci(rules: MindRules, scratch: Scratch) -> None:
    """Set each live lane's pressing need, and find its focus among the sites it has not used up.

    A lane that wants a kind gets the nearest of that kind, if there is one.
    """
    plans = scratch.plans
    for lane in plans.live[: plans.live_count]:
        plans.need_bit[lane] = 1 << pressing_need(rules, plans.levels[:, lane])
        plans.here_x[lane], plans.here_y[lane] = offset_of(plans.here[lane])
        plans.nearest[lane] = _NO_FOCUS
    for spot in scratch.sites[: scratch.site_count]:
        (site_x, site_y), kind = offset_of(spot), np.int32(scratch.kinds[spot])
        serves, used_by = serves_at(scratch, spot), scratch.used_by[spot]
        for lane in range(LANES):  # narrowing each step to 32 bits doubles a register's lanes
            dx, dy = np.int32(site_x - plans.here_x[lane]), np.int32(site_y - plans.here_y[lane])
            rank = pick(np.int32(serves & plans.need_bit[lane]), _RANK, 2 * _RANK)
            rank = pick(kind == plans.wanted[lane], 0, rank)
            rank = pick(used_by & _LANE_BITS[lane], _NO_FOCUS, rank)
            packed = np.int32(rank + (dx * dx + dy * dy) * SPOTS)
            plans.nearest[lane] = min(plans.nearest[lane], np.int32(packed + spot))


@inline
def focus_of(plans: Plans, lane: int) -> int:
    """A spot, or NO_SPOT."""
    return wide(plans.nearest[lane]) & (SPOTS - 1)
