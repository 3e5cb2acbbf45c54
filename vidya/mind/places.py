"""Places: the spots in the world where something did a mind good, and the way back to them."""

from vidya.core.intrinsics import wide
from vidya.core.jit import inline, kernel
from vidya.mind.square import NO_SPOT, offset_of, spot_at
from vidya.mind.state import (
    MAX_KINDS,
    MOST_WAIT,
    NO_PLACE,
    UNREACHED,
    BeliefRecord,
    Head,
    MindRules,
    MindState,
    Named,
    Scratch,
)
from vidya.mind.walking import is_open

NEARBY = 6  # cells within which things of one kind are one place
FIRST_WAIT = 600  # ticks that a thing is expected to take to grow back, before any is seen to
LONGER_WAIT = 1.25  # factor on that wait after a place was still bare
WAIT_RATE = 0.25  # how far a thing that is back early shortens it


@kernel
def read_places(mind: MindState, rules: MindRules, scratch: Scratch) -> None:
    """Look at the places in sight, and find the cell that leads toward each of the others.

    A place is dormant while it is bare or doubted, and while a thing of its kind is within reach.
    """
    decision, least = mind.head.decision, 1 << 62
    pursued, scratch.nearest_place = decision.plan[0].place, NO_PLACE
    for number in range(MAX_KINDS, len(mind.head.named)):
        place = mind.head.named[number]
        scratch.named_spots[number] = NO_SPOT
        if not place.held or not scratch.located:
            continue
        belief = mind.beliefs[place.kind]
        if max(abs(place.x - scratch.x), abs(place.y - scratch.y)) <= scratch.radius:
            _look_at(place, belief, rules, scratch)
        wanted = scratch.kind_serves[place.kind] and scratch.named_spots[place.kind] == NO_SPOT
        if (
            not wanted
            or scratch.doubted >> place.kind & 1
            or not is_expected(place, belief, scratch.tick)
        ):
            continue
        dx, dy = place.x - scratch.x, place.y - scratch.y
        spot = scratch.named_spots[number] = _waypoint(scratch, dx, dy)
        x, y = offset_of(spot)
        scratch.beyond[number] = max(abs(dx - x), abs(dy - y))
        if spot == NO_SPOT and number == pursued:  # the way there ends at an obstacle
            place.held, place.bare, place.seen = False, True, scratch.tick
        serves = scratch.kind_serves[place.kind] >> decision.need & 1
        if spot != NO_SPOT and serves and dx * dx + dy * dy < least:
            scratch.nearest_place, least = number, dx * dx + dy * dy


@inline
def _wait_for(belief: BeliefRecord) -> float:
    return belief.regrowth if belief.regrowth > 0 else float(FIRST_WAIT)


@inline
def is_expected(place: Named, belief: BeliefRecord, tick: int) -> bool:
    """Whether the mind expects to find its thing there now."""
    return place.held and (not place.bare or tick - place.seen >= _wait_for(belief))


@inline
def _look_at(place: Named, belief: BeliefRecord, rules: MindRules, scratch: Scratch) -> None:
    """A thing that gets used up is waited for. Any other that is missing is given up at once."""
    waited, wait = scratch.tick - place.seen, _wait_for(belief)
    if _is_found(place, scratch):
        if place.bare and waited < wait:
            belief.regrowth = wait + WAIT_RATE * (waited - wait)
        place.bare, place.seen = False, scratch.tick
    elif not place.bare:
        place.held = place.bare = rules.appearances[place.kind].used_up
        place.seen = scratch.tick
    elif waited >= wait:
        belief.regrowth = min(wait * LONGER_WAIT, MOST_WAIT)
        place.held = waited < belief.regrowth


@inline
def _is_found(place: Named, scratch: Scratch) -> bool:
    """If its own thing has gone, the place moves to the nearest one of that kind close by."""
    dx, dy, least = place.x - scratch.x, place.y - scratch.y, NEARBY + 1
    if scratch.kinds[spot_at(dx, dy)] == place.kind:
        return True
    if scratch.named_spots[place.kind] == NO_SPOT:
        return False
    for spot in scratch.sites[: scratch.site_count]:
        x, y = offset_of(spot)
        gap = max(abs(x - dx), abs(y - dy))
        if scratch.kinds[spot] == place.kind and gap < least:
            place.x, place.y, least = scratch.x + x, scratch.y + y, gap
    return least <= NEARBY


@kernel
def _waypoint(scratch: Scratch, dx: int, dy: int) -> int:
    """The bare cell on the edge of sight that leads best toward (dx, dy), or NO_SPOT."""
    radius, span = scratch.radius, max(abs(dx), abs(dy))
    if span <= radius:
        return NO_SPOT
    direct = spot_at(round(dx * radius / span), round(dy * radius / span))
    if _is_free(scratch, direct):
        return direct
    best, least = NO_SPOT, dx * dx + dy * dy
    for along in range(-radius, radius + 1):
        for x, y in ((along, -radius), (along, radius), (-radius, along), (radius, along)):
            gap = (dx - x) ** 2 + (dy - y) ** 2
            if gap < least and _is_free(scratch, spot_at(x, y)):
                best, least = spot_at(x, y), gap
    return best


@inline
def _is_free(scratch: Scratch, spot: int) -> bool:
    usable = scratch.usable_rows[spot >> 6] >> (spot & 63) & 1
    return scratch.steps[spot] != UNREACHED and is_open(scratch, spot) and not usable


@inline
def is_at(place: Named, kind: int, x: int, y: int) -> bool:
    known = place.held or place.seen > 0
    return known and place.kind == kind and max(abs(place.x - x), abs(place.y - y)) <= NEARBY


@inline
def worth_keeping(place: Named, rules: MindRules) -> int:
    """A rank: what the Deva showed comes first, then what never runs out, then the latest seen."""
    return (wide(place.held) * class_of(rules, place.kind, place.taught) << 40) + place.seen


@inline
def class_of(rules: MindRules, kind: int, taught: bool) -> int:
    return 1 + wide(not rules.appearances[kind].used_up) + 2 * wide(taught)


@inline
def gives_way(place: Named, rules: MindRules, kind: int, taught: bool) -> bool:
    """Whether a new place may take this one's room."""
    return not place.held or class_of(rules, place.kind, place.taught) <= class_of(
        rules, kind, taught
    )


@kernel
def place_for(head: Head, rules: MindRules, kind: int, x: int, y: int, wish: int) -> int:
    """The place that a thing belongs to, or else the one least missed. Of equals, `wish`."""
    weakest = wish
    for number in range(MAX_KINDS, MAX_KINDS + rules.places):
        place = head.named[number]
        if is_at(place, kind, x, y):
            return number
        if worth_keeping(place, rules) < worth_keeping(head.named[weakest], rules):
            weakest = number
    return weakest
