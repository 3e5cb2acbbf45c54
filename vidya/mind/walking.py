"""Walking distances and routes inside the perception square.

A step goes to any of eight neighbours, but never squeezes between two blocked cells. A usable
thing that blocks, such as water, can be reached but not walked through.
"""

from vidya.core.intrinsics import fill_where, wide
from vidya.core.jit import inline, kernel
from vidya.mind.square import CENTRE, MIDDLE, SIDE, SPOTS, offset_of, spot_at
from vidya.mind.state import MAX_KINDS, MAX_ROUTE, UNREACHED, DecisionRecord, MindRules, Scratch


@kernel
def flood(rules: MindRules, scratch: Scratch) -> None:
    """Fill `scratch.steps`, a whole row of cells to a machine word."""
    _mark_rows(rules, scratch)
    scratch.steps[CENTRE] = 0
    scratch.wave_rows[MIDDLE] = 1 << MIDDLE
    scratch.open_rows[MIDDLE] |= 1 << MIDDLE
    scratch.unseen_rows[MIDDLE] &= ~(1 << MIDDLE)
    for steps in range(1, MAX_ROUTE + 1):
        # Loops of one fixed length vectorise best, so these run over rows out of sight too.
        for row in range(1, SIDE + 1):
            scratch.next_rows[row] = _spread(scratch, row) & scratch.unseen_rows[row]
        spreading = 0
        for row in range(1, SIDE + 1):
            reached = scratch.next_rows[row]
            scratch.unseen_rows[row] ^= reached
            scratch.wave_rows[row] = reached & scratch.open_rows[row]
            spreading |= reached
        if not spreading:
            return
        reach = min(steps, scratch.radius)
        for row in range(MIDDLE - reach, MIDDLE + reach + 1):
            fill_where(scratch.steps, row * SIDE, scratch.next_rows[row], steps)


@inline
def _mark_rows(rules: MindRules, scratch: Scratch) -> None:
    blocking_kinds = usable_kinds = 0
    for kind in range(MAX_KINDS):
        blocking_kinds |= wide(rules.appearances[kind].blocks) << kind
        usable_kinds |= wide(rules.appearances[kind].usable) << kind
    for spot in range(SPOTS):
        scratch.steps[spot] = UNREACHED
    for row in range(SIDE):
        scratch.open_rows[row] = scratch.wave_rows[row] = scratch.unseen_rows[row] = 0
    first, last = MIDDLE - scratch.radius, MIDDLE + scratch.radius
    in_sight = (2 << last) - (1 << first)
    for row in range(first, last + 1):
        blocked = usable = 0
        for column in range(SIDE):
            kind = scratch.kinds[row * SIDE + column]
            blocked |= (blocking_kinds >> kind & 1) << column
            usable |= (usable_kinds >> kind & 1) << column
        scratch.open_rows[row] = in_sight & ~blocked
        scratch.usable_rows[row] = in_sight & usable
        scratch.unseen_rows[row] = in_sight & (usable | ~blocked)


@inline
def _sideways(bits: int) -> int:
    return bits << 1 | bits >> 1


@inline
def _spread(scratch: Scratch, row: int) -> int:
    """The cells of `row` one step from the wave."""
    above, under = scratch.wave_rows[row - 1], scratch.wave_rows[row + 1]
    return int(
        above
        | under
        | _sideways(scratch.wave_rows[row] | ((above | under) & scratch.open_rows[row]))
        | (_sideways(above) & scratch.open_rows[row - 1])
        | (_sideways(under) & scratch.open_rows[row + 1])
    )


@inline
def is_open(scratch: Scratch, spot: int) -> bool:
    return bool(scratch.open_rows[spot >> 6] >> (spot & (SIDE - 1)) & 1)


@kernel
def trace_route(scratch: Scratch, goal: int, decision: DecisionRecord) -> None:
    """Write the straightest shortest route to `goal`, or to beside it if it blocks."""
    length = wide(scratch.steps[goal])
    decision.route_length = length if is_open(scratch, goal) else length - 1
    spot = goal
    for place in range(length - 1, -1, -1):
        decision.route[place] = spot
        spot = _step_back(scratch, spot, goal)


@inline
def _step_back(scratch: Scratch, spot: int, goal: int) -> int:
    goal_x, goal_y = offset_of(goal)
    x, y = offset_of(spot)
    best, least_swerve = spot, 1 << 30
    for dy in range(-1, 2):
        for dx in range(-1, 2):
            before = spot_at(x + dx, y + dy)
            if scratch.steps[before] != scratch.steps[spot] - 1 or not is_open(scratch, before):
                continue
            if not (is_open(scratch, spot_at(x + dx, y)) or is_open(scratch, spot_at(x, y + dy))):
                continue
            swerve = abs((x + dx) * goal_y - (y + dy) * goal_x)
            if swerve < least_swerve:
                best, least_swerve = before, swerve
    return best
