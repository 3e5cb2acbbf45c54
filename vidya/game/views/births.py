"""Who could have a child if a vidya called her to the camp, and which calls have brought one."""

from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np

from vidya.beings.events import Happening
from vidya.beings.jivas.camp import is_at_camp
from vidya.beings.jivas.clan import is_fertile
from vidya.beings.jivas.knowing import knows_any
from vidya.beings.state import Jiva, Judgement, Life
from vidya.game.views.jivas import EventView


class Hindrance(Enum):
    CLAN_FULL = auto()
    TOO_YOUNG = auto()
    TOO_SOON = auto()
    NOT_WELL_FED = auto()
    NO_MATE = auto()  # nobody at the camp is ready


@dataclass(frozen=True)
class ChildChance:
    """It has either a mate or a hindrance."""

    mate: int | None = None
    hindrance: Hindrance | None = None
    wait: int = 0  # ticks, if she is too young or it is too soon


def view_child_chances(life: Life, clan: int) -> dict[int, ChildChance]:
    """By id, for each who knows a secret, in a clan that has children."""
    rules = life.rules[clan].clans
    slots = np.flatnonzero(life.jivas["alive"] & (life.jivas["clan"] == clan)).tolist()
    knowing = [life.jivas[slot] for slot in slots if rules.breed and knows_any(life, slot)]
    if not knowing or len(slots) >= rules.max_size:
        return {int(jiva.id): ChildChance(hindrance=Hindrance.CLAN_FULL) for jiva in knowing}
    kin = (life.jivas[slot] for slot in slots)
    mates = [jiva for jiva in kin if is_at_camp(life, jiva) and is_fertile(life, jiva, True)]
    camp = life.clans[clan]
    mates.sort(key=lambda jiva: np.hypot(jiva.place.x - camp.camp_x, jiva.place.y - camp.camp_y))
    return {int(jiva.id): _chance_of(life, jiva, mates) for jiva in knowing}


def _chance_of(life: Life, jiva: Jiva, mates: list[Jiva]) -> ChildChance:
    if is_fertile(life, jiva, True):
        mate = next((int(each.id) for each in mates if each.id != jiva.id), None)
        return ChildChance(mate, Hindrance.NO_MATE if mate is None else None)
    rules, tick = life.rules[jiva.clan].clans, life.clock.tick
    if (wait := int(jiva.born + rules.adult_age - tick)) > 0:
        return ChildChance(None, Hindrance.TOO_YOUNG, wait)
    if (wait := int(jiva.last_child + min(rules.birth_gap, rules.called_gap) - tick)) > 0:
        return ChildChance(None, Hindrance.TOO_SOON, wait)
    return ChildChance(None, Hindrance.NOT_WELL_FED)


def with_children(events: list[EventView]) -> list[EventView]:
    """The same events, but the judgement of a call that brought a child has it as `other`."""
    children, told = {}, []
    for event in events:
        if event.what == Happening.BORN:
            children[event.tick, event.other] = event.jiva
        helped = (event.what, event.detail) == (Happening.JUDGED, Judgement.HELPED)
        child = children.get((event.tick, event.jiva)) if helped else None
        told.append(event if child is None else replace(event, other=child))
    return told
