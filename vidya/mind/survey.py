"""Step 1: take stock of the square, in the light of what the mind believes."""

from vidya.core.bits import lowest_bit, pick, wide
from vidya.core.jit import inline, kernel
from vidya.core.records import Rows
from vidya.mind.exact import sum_objects
from vidya.mind.square import MIDDLE, SIDE, offset_of
from vidya.mind.state import MAX_THREATS, UNREACHED, Belief, Mind, MindRules, Mode, View
from vidya.mind.walking import flood
from vidya.mind.worth import gain_of


@kernel
def survey(mind: Mind, rules: MindRules, view: View) -> None:
    """Find walking distances, sites and threats."""
    flood(rules, view)
    if rules.mode == Mode.EXACT:
        sum_objects(rules, view)
    _judge_kinds(mind.beliefs, rules, view)
    view.site_count = view.threat_count = 0
    view.served = 0
    for row in range(MIDDLE - view.radius, MIDDLE + view.radius + 1):
        things = view.usable_rows[row]
        while things:
            spot = row * SIDE + lowest_bit(things)
            things &= things - 1
            _note_site(view, spot)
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
        useful = rules.traits[kind].usable and good > 0 and beliefs[kind].menace == 0
        view.kind_serves[kind] = serves if useful else 0


@inline
def serves_at(view: View, spot: int) -> int:
    """A bit for each need that the site at `spot` serves, or 0 if it is no site."""
    return wide(pick(view.steps[spot] == UNREACHED, 0, view.kind_serves[view.kinds[spot]]))


@inline
def _note_site(view: View, spot: int) -> None:
    serves = serves_at(view, spot)
    view.sites[view.site_count] = spot
    view.site_count += serves != 0
    view.served |= serves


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
