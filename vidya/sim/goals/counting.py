"""Whether one Jiva, or one event, counts toward a condition."""

from vidya.beings.events import Event, Happening
from vidya.beings.jivas.knowing import knows
from vidya.beings.jivas.senses import sight_square
from vidya.beings.jivas.sight import is_seen, look
from vidya.beings.lore import Learnt
from vidya.beings.state import PLAYER, Judgement, Life, Phase
from vidya.core.jit import inline, kernel
from vidya.mind.state import is_followed
from vidya.sim.goal_state import Condition, Counted
from vidya.world.cells import kind_of
from vidya.world.state import Vital


@inline
def _is_inside(condition: Condition, x: int, y: int) -> bool:
    return condition.left <= x <= condition.right and condition.top <= y <= condition.bottom


@inline
def _concerns(condition: Condition, clan: int, x: int, y: int) -> bool:
    return _is_inside(condition, x, y) and (clan != PLAYER) == condition.rivals


@inline
def _names(condition: Condition, kind: int) -> bool:
    return bool(condition.kinds >> kind & 1)


@kernel
def jiva_counts(life: Life, condition: Condition, slot: int) -> bool:
    jiva, counted = life.jivas[slot], condition.counted
    if not jiva.alive or not _concerns(condition, jiva.clan, jiva.place.x, jiva.place.y):
        return False
    if counted == Counted.KNOWING:
        return _knows(life, condition, slot)
    if counted == Counted.SEEING:
        return _sees(life, condition, slot)
    if counted == Counted.APPROACHING or counted == Counted.USING:
        decision = life.minds.heads[slot].decision
        chosen = decision.pending and _names(condition, decision.plan[0].kind)
        arrived = jiva.phase == Phase.ACTING
        return chosen and (jiva.outcome.acted if counted == Counted.USING else not arrived)
    if counted == Counted.THIRSTY or counted == Counted.HUNGRY:
        need = Vital.HYDRATION.value if counted == Counted.THIRSTY else Vital.ENERGY.value
        return bool(jiva.levels[need] < condition.level)
    return counted == Counted.ALIVE or jiva.trust >= condition.level


@inline
def _knows(life: Life, condition: Condition, slot: int) -> bool:
    """Whether it has tried, or been told of, any of the kinds or secrets."""
    for secret in range(len(life.lore.secrets)):
        if condition.secrets >> secret & 1 and knows(life, slot, secret):
            return True
    for kind in range(len(life.world.kinds)):
        if _names(condition, kind) and life.minds.beliefs[slot, kind].evidence > 0:
            return True
    return False


@inline
def _sees(life: Life, condition: Condition, slot: int) -> bool:
    layers = 0
    for layer in range(len(life.species)):
        layers |= int(_names(condition, life.species[layer].kind)) << layer
    look(life, slot)
    rows, columns = sight_square(life, life.jivas[slot])
    for y in rows:
        for x in columns:
            cell = life.world.cells[y, x]
            named = cell.occupants & layers or _names(condition, kind_of(cell, life.clock.tick))
            if named and is_seen(life, x, y):
                return True
    return False


@kernel
def event_counts(condition: Condition, event: Event) -> bool:
    concerned = _concerns(condition, event.clan, event.x, event.y) and _names(condition, event.kind)
    counted = condition.counted
    if event.what == Happening.SIGN:
        there = _is_inside(condition, event.x, event.y)
        return counted == Counted.SIGNS and there and _names(condition, event.kind)
    if event.what == Happening.LEARNT:
        heard = counted == Counted.HEARD and event.detail == Learnt.TOLD
        return concerned and (heard or counted == Counted.LEARNT)
    if event.what == Happening.VIDYA:
        followed = is_followed(event.detail)
        return concerned and counted == (Counted.FOLLOWED if followed else Counted.REFUSED)
    if event.what == Happening.JUDGED:
        judged = Counted.HURT if event.detail == Judgement.HURT else Counted.HELPED
        return concerned and counted == judged and event.detail != Judgement.FRUITLESS
    return concerned and (
        (counted == Counted.BORN and event.what == Happening.BORN)
        or (counted == Counted.DIED and event.what == Happening.DIED)
        or (counted == Counted.BITTEN and event.what == Happening.BITTEN)
        or (counted == Counted.SICKENED and event.what == Happening.SICKENED)
        or (counted == Counted.TAUGHT and event.what == Happening.TAUGHT)
        or (counted == Counted.RELIED and event.what == Happening.RELIED)
    )
