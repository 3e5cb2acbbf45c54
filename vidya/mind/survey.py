"""Step 1: take stock of the square, in the light of what the mind believes."""

from vidya.core.intrinsics import lowest_bit, pick, wide
from vidya.core.jit import inline, kernel
from vidya.mind.exact import sum_objects
from vidya.mind.square import MIDDLE, NO_SPOT, SIDE, SPOTS, offset_of
from vidya.mind.state import (
    MAX_THREATS,
    UNREACHED,
    MindRules,
    MindState,
    Mode,
    Scratch,
)
from vidya.mind.walking import flood
from vidya.mind.worth import does_good, gain_of


@kernel
def survey(mind: MindState, rules: MindRules, scratch: Scratch) -> None:
    """Find walking distances, sites, the nearest site of each kind, and threats."""
    flood(rules, scratch)
    if rules.mode == Mode.EXACT:
        sum_objects(rules, scratch)
    _judge_kinds(mind, rules, scratch)
    scratch.site_count = scratch.threat_count = 0
    scratch.served = 0
    for row in range(MIDDLE - scratch.radius, MIDDLE + scratch.radius + 1):
        things = scratch.usable_rows[row]
        while things:
            spot = row * SIDE + lowest_bit(things)
            things &= things - 1
            _note_site(scratch, spot)
            menace = mind.beliefs[scratch.kinds[spot]].menace
            if menace > 0:
                cost = -gain_of(rules.needs[0], scratch.levels[0], -menace)
                _note_threat(scratch, spot, cost * (1 - scratch.daring))


@inline
def is_served(scratch: Scratch, need: int) -> bool:
    return bool(scratch.served >> need & 1)


@inline
def _judge_kinds(mind: MindState, rules: MindRules, scratch: Scratch) -> None:
    """A kind serves each need that it is believed to fill, if it does more good than harm."""
    for kind in range(len(mind.beliefs)):
        belief, serves = mind.beliefs[kind], 0
        for need in range(rules.need_count):
            serves |= int(belief.effect[need] > 0) << need
        useful = rules.appearances[kind].usable and belief.menace == 0
        useful = mind.head.named[kind].useful = useful and does_good(rules, belief.effect)
        scratch.kind_serves[kind], scratch.named_spots[kind] = serves if useful else 0, NO_SPOT


@inline
def serves_at(scratch: Scratch, spot: int) -> int:
    """A bit for each need that the site at `spot` serves, or 0 if it is no site."""
    return wide(pick(scratch.steps[spot] == UNREACHED, 0, scratch.kind_serves[scratch.kinds[spot]]))


@inline
def _note_site(scratch: Scratch, spot: int) -> None:
    serves = serves_at(scratch, spot)
    scratch.sites[scratch.site_count] = spot
    scratch.site_count += serves != 0
    scratch.served |= serves
    nearest = scratch.named_spots[scratch.kinds[spot]]
    nearer = (serves != 0) & (_farness(scratch, spot) < _farness(scratch, nearest))
    scratch.named_spots[scratch.kinds[spot]] = pick(nearer, spot, nearest)


@inline
def _farness(scratch: Scratch, spot: int) -> int:
    """By steps, and then by distance."""
    return wide(scratch.steps[spot]) * SPOTS + _remoteness(spot)


@inline
def _remoteness(spot: int) -> int:
    dx, dy = offset_of(spot)
    return dx * dx + dy * dy


@inline
def _note_threat(scratch: Scratch, spot: int, cost: float) -> None:
    """Keep the nearest few threats, nearest first."""
    place = scratch.threat_count
    scratch.threat_count = min(place + 1, MAX_THREATS)
    while place > 0 and _remoteness(scratch.threat_spots[place - 1]) > _remoteness(spot):
        if place < MAX_THREATS:
            scratch.threat_spots[place] = scratch.threat_spots[place - 1]
            scratch.threat_costs[place] = scratch.threat_costs[place - 1]
        place -= 1
    if place < MAX_THREATS:
        scratch.threat_spots[place] = spot
        scratch.threat_costs[place] = cost
