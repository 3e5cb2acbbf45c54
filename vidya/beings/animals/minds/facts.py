"""An animal's senses as facts, and the actions that these give an aim to."""

from vidya.beings.animals.minds.state import Fact
from vidya.beings.animals.senses import CLOSE, Senses
from vidya.beings.occupancy import Sighting
from vidya.beings.state import NOBODY, Doing
from vidya.core.jit import inline


@inline
def facts_of(senses: Senses, hungry: bool, hurt: bool) -> int:
    return (
        hungry << Fact.HUNGRY.value
        | senses.thirsty << Fact.THIRSTY.value
        | hurt << Fact.HURT.value
        | _seen_and_close(senses.threat) << Fact.THREAT.value
        | (senses.food.layer != NOBODY) << Fact.FOOD.value
        | _seen_and_close(senses.prey) << Fact.PREY.value
        | _seen_and_close(senses.haunt) << Fact.HAUNT.value
        | (senses.company.layer != NOBODY) << Fact.STRAYED.value
    )


@inline
def _seen_and_close(sighting: Sighting) -> int:
    return (sighting.layer != NOBODY) * (1 + 2 * (max(abs(sighting.dx), abs(sighting.dy)) <= CLOSE))


@inline
def aimed_actions(facts: int) -> int:
    """A bit for each action that has somewhere to go, or needs nowhere."""
    return (
        1 << Doing.WANDER.value
        | 1 << Doing.REST.value
        | (facts >> Fact.FOOD.value & 1) << Doing.GRAZE.value
        | (facts >> Fact.THIRSTY.value & 1) << Doing.DRINK.value
        | (facts >> Fact.THREAT.value & 1) << Doing.FLEE.value
        | (facts >> Fact.PREY.value & 1) << Doing.HUNT.value
        | (facts >> Fact.STRAYED.value & 1) << Doing.FOLLOW.value
        | (facts >> Fact.HAUNT.value & 1) << Doing.LURK.value
    )
