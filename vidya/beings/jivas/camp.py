"""The camp, to which contented Jivas return."""

import math

from vidya.beings.jivas.body import is_short
from vidya.beings.state import Jiva, Life
from vidya.core.jit import inline
from vidya.mind.state import Head

CONTENTED = 0.55  # of every need


@inline
def is_in_camp(life: Life, clan: int, x: int, y: int) -> bool:
    camp = life.clans[clan]
    return max(abs(camp.camp_x - x), abs(camp.camp_y - y)) <= life.rules[clan].clans.camp_range


@inline
def is_at_camp(life: Life, jiva: Jiva) -> bool:
    return is_in_camp(life, jiva.clan, jiva.place.x, jiva.place.y)


@inline
def longing_of(life: Life, jiva: Jiva) -> float:
    """Points for heading to the camp. The Deva's errand comes first."""
    free = not is_short(life, jiva, CONTENTED) and not jiva.journey.under_way
    return life.rules[jiva.clan].clans.camp_pull if free and not is_at_camp(life, jiva) else 0.0


@inline
def face_camp(life: Life, jiva: Jiva, head: Head) -> None:
    clan = life.clans[jiva.clan]
    dx, dy = float(clan.camp_x - jiva.place.x), float(clan.camp_y - jiva.place.y)
    length = math.sqrt(dx * dx + dy * dy)
    head.heading_x, head.heading_y = dx / length, dy / length
