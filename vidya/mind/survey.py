"""Step 1: take stock of the square, in the light of what the mind believes."""

import numpy as np

from vidya.core.bits import lowest_bit, wide
from vidya.core.jit import inline, kernel
from vidya.core.records import Rows
from vidya.mind.square import MIDDLE, SIDE, SPOTS, offset_of, spot_at
from vidya.mind.state import MAX_THREATS, NONE, UNREACHED, Belief, Mind, MindRules, View
from vidya.mind.walking import flood
from vidya.mind.worth import gain_of

# `nearest_site` packs (rank, squared distance, site) into one integer and takes the least.
_SECOND_BEST, _USED_UP = 1 << 26, 1 << 27


@kernel
def survey(mind: Mind, rules: MindRules, view: View) -> None:
    """Find walking distances, sites and threats."""
    flood(rules, view)
    _judge_kinds(mind.beliefs, rules, view)
    view.site_count = view.threat_count = 0
    view.served = 0
    for row in range(MIDDLE - view.radius, MIDDLE + view.radius + 1):
        things = view.usable_rows[row]
        while things:
            spot = row * SIDE + lowest_bit(things)
            things &= things - 1
            view.served |= _note_site(view, spot)
            menace = mind.beliefs[view.kinds[spot]].menace
            if menace > 0:
                _note_threat(view, spot, -gain_of(rules.needs[0], view.levels[0], -menace))


@inline
def is_served(view: View, need: int) -> bool:
    return bool(view.served >> need & 1)


@inline
def _judge_kinds(beliefs: Rows[Belief], rules: MindRules, view: View) -> None:
    """A kind serves each need that it is believed to fill, if it does more good than harm."""
    for kind in range(len(beliefs)):
        serves, good = 0, 0.0
        for need in range(rules.need_count):
            effect = beliefs[kind].effect[need]
            good += rules.needs[need].weight * effect
            serves |= int(effect > 0) << need
        view.kind_serves[kind] = serves if good > 0 and beliefs[kind].menace == 0 else 0


@inline
def _note_site(view: View, spot: int) -> int:
    """List `spot` if it is a site. Returns the needs that it serves."""
    serves = wide(view.kind_serves[view.kinds[spot]])
    if serves == 0 or view.steps[spot] == UNREACHED:
        view.site_at[spot] = NONE
        return 0
    site = view.site_count
    view.site_x[site], view.site_y[site] = offset_of(spot)
    view.site_serves[site] = serves
    view.site_at[spot] = site
    view.site_count += 1
    return serves


@inline
def _remoteness(spot: int) -> int:
    dx, dy = offset_of(spot)
    return dx * dx + dy * dy


@inline
def _note_threat(view: View, spot: int, cost: float) -> None:
    """Keep the nearest few threats, nearest first."""
    place = view.threat_count
    view.threat_count = min(place + 1, MAX_THREATS)
    while place > 0 and _remoteness(view.threat_spots[place - 1]) > _remoteness(spot):
        if place < MAX_THREATS:
            view.threat_spots[place] = view.threat_spots[place - 1]
            view.threat_costs[place] = view.threat_costs[place - 1]
        place -= 1
    if place < MAX_THREATS:
        view.threat_spots[place] = spot
        view.threat_costs[place] = cost


@inline
def nearest_site(view: View, x: int, y: int, need: int) -> int:
    """The site nearest (x, y) that serves `need`, or else any need, or else NONE."""
    least = np.int32(_USED_UP)
    for site in range(view.site_count):
        dx, dy = np.int32(view.site_x[site] - x), np.int32(view.site_y[site] - y)
        serves = view.site_serves[site]
        rank = 0 if serves & np.int32(1 << need) else _SECOND_BEST if serves else _USED_UP
        least = min(least, np.int32(rank + (dx * dx + dy * dy) * SPOTS + site))
    return wide(least) & (SPOTS - 1) if least < _USED_UP else NONE


@inline
def site_spot(view: View, site: int) -> int:
    return spot_at(wide(view.site_x[site]), wide(view.site_y[site]))
