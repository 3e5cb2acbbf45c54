"""The camp, to which contented Jivas return."""

import math

from vidya.beings.state import Jiva, Life
from vidya.core.jit import inline
from vidya.mind.state import Head
from vidya.world.state import VITALS

CONTENTED = 0.55  # of every need


@inline
def is_in_camp(life: Life, clan: int, x: int, y: int) -> bool:
    camp = life.clans[clan]
    return max(abs(camp.camp_x - x), abs(camp.camp_y - y)) <= life.rules[clan].clans.camp_range


@inline
def is_at_camp(life: Life, jiva: Jiva) -> bool:
    return is_in_camp(life, jiva.clan, jiva.place.x, jiva.place.y)


@inline
def is_contented(life: Life, jiva: Jiva) -> bool:
    contented = True
    for vital in range(VITALS):
        contented &= jiva.levels[vital] >= CONTENTED * life.rules[jiva.clan].body.full
    return contented


@inline
def longing_of(life: Life, jiva: Jiva) -> float:
    """Points for heading to the camp. The Deva's errand comes first."""
    free = is_contented(life, jiva) and not jiva.journey.under_way
    return life.rules[jiva.clan].clans.camp_pull if free and not is_at_camp(life, jiva) else 0.0


@inline
def face_camp(life: Life, jiva: Jiva, head: Head) -> None:
    clan = life.clans[jiva.clan]
    dx, dy = float(clan.camp_x - jiva.place.x), float(clan.camp_y - jiva.place.y)
    length = math.sqrt(dx * dx + dy * dy)
    head.heading_x, head.heading_y = dx / length, dy / length
