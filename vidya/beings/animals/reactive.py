"""The reactive animal mind: a fixed map from senses to an action."""

from vidya.beings.animals.senses import Senses
from vidya.beings.state import NOBODY, Doing
from vidya.core.jit import inline


@inline
def choose(senses: Senses) -> int:
    if senses.threat.layer != NOBODY:
        return Doing.FLEE.value
    if senses.thirsty:
        return Doing.DRINK.value
    if senses.food.layer != NOBODY:
        return Doing.GRAZE.value
    if senses.prey.layer != NOBODY:
        return Doing.HUNT.value
    if senses.company.layer != NOBODY:
        return Doing.FOLLOW.value
    if senses.haunt.layer != NOBODY:
        return Doing.LURK.value
    return Doing.WANDER.value
