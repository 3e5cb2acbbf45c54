"""Gifts of food, between Jivas who meet."""

from vidya.beings.events import Happening
from vidya.beings.jivas.body import report
from vidya.beings.jivas.stories import are_family, remember
from vidya.beings.jivas.traits import spare_food_of
from vidya.beings.people import Milestone
from vidya.beings.rules import Circle
from vidya.beings.state import Life
from vidya.core.jit import inline
from vidya.world.state import EDGE, Vital

HUNGRY = 0.3  # of full energy


@inline
def share_food(life: Life, slot: int, other: int) -> None:
    """A gift never leaves its giver with less than the one who takes it."""
    giver, taker, energy = life.jivas[slot], life.jivas[other], Vital.ENERGY.value
    room = life.rules[taker.clan].body.full - taker.levels[energy]
    if taker.levels[energy] >= HUNGRY * life.rules[taker.clan].body.full:
        return
    gift = min(spare_food_of(life, giver), (giver.levels[energy] - taker.levels[energy]) / 2, room)
    family_only = life.rules[giver.clan].clans.share_with == Circle.KIN
    if gift > 0 and (not family_only or are_family(life, slot, other)):
        giver.levels[energy] -= gift
        taker.levels[energy] += gift
        life.clans[giver.clan].food_shared += gift
        report(life, taker, Happening.FED, EDGE, gift).other = giver.id
        remember(life, slot, Milestone.GAVE, EDGE, taker.id, 0)
        remember(life, other, Milestone.FED, EDGE, giver.id, 0)
