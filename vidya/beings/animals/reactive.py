"""The reactive animal mind: a fixed map from senses to an action."""

from vidya.beings.animals.senses import Senses
from vidya.beings.state import NOBODY, Doing
from vidya.core.jit import inline


@inline
def choose(senses: Senses) -> Doing:
    if senses.threat.layer != NOBODY:
        return Doing.FLEE
    if senses.thirsty:
        return Doing.DRINK
    if senses.food.layer != NOBODY:
        return Doing.GRAZE
    if senses.prey.layer != NOBODY:
        return Doing.HUNT
    if senses.company.layer != NOBODY:
        return Doing.FOLLOW
    return Doing.WANDER
