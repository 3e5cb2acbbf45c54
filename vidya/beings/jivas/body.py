"""A Jiva's needs, wounds and death."""

import numpy as np

from vidya.beings.events import Event, Happening, new_event
from vidya.beings.jivas.stories import remember
from vidya.beings.jivas.traits import drain_of
from vidya.beings.occupancy import leave
from vidya.beings.people import Milestone
from vidya.beings.rules import JIVAS, BodyRules
from vidya.beings.state import NOBODY, PLAYER, Cause, Jiva, Life
from vidya.core.jit import inline, kernel
from vidya.mind.beliefs import correct_menace
from vidya.mind.inherit import copy_mind
from vidya.mind.state import mind_at
from vidya.world.state import EDGE, VITALS, Vital

GVC_WEIGHTS = np.array([0.5, 0.3, 0.2])  # the paper's, in the order of `Vital`


@inline
def gvc(jiva: Jiva) -> float:
    """General vital condition."""
    total = 0.0
    for vital in range(VITALS):
        total += GVC_WEIGHTS[vital] * jiva.levels[vital]
    return total


@inline
def is_short(life: Life, jiva: Jiva, share: float) -> bool:
    """Whether any need is below this share of full."""
    short = False
    for vital in range(VITALS):
        short |= jiva.levels[vital] < share * life.rules[jiva.clan].body.full
    return short


@inline
def sight_of(body: BodyRules, jiva: Jiva) -> int:
    """The radius of the perception square, which shrinks as vitality falls below its start."""
    vigour = max(0.0, min(jiva.levels[Vital.VITALITY.value] / body.start, 1.0))
    return int(body.least_sight + (body.sight - body.least_sight) * vigour + 0.5)


@inline
def report(life: Life, jiva: Jiva, what: Happening, kind: int, amount: float) -> Event:
    """Add an event about this Jiva to the chronicle."""
    event = life.events[new_event(life.events, life.clock.tally, life.clock.tick, what)]
    event.jiva, event.clan, event.x, event.y = jiva.id, jiva.clan, jiva.place.x, jiva.place.y
    event.kind, event.amount = kind, amount
    return event


@inline
def drain(life: Life, jiva: Jiva) -> None:
    """One tick of living. An empty need eats into vitality, and so does old age."""
    body, levels = life.rules[jiva.clan].body, jiva.levels
    vitality = levels[Vital.VITALITY.value] - drain_of(life, jiva, Vital.VITALITY.value)
    for vital, cause in ((Vital.ENERGY.value, Cause.HUNGER), (Vital.HYDRATION.value, Cause.THIRST)):
        levels[vital] = max(0.0, levels[vital] - drain_of(life, jiva, vital))
        if levels[vital] == 0:
            vitality -= body.failing_drain
            jiva.cause, jiva.cause_kind = cause, EDGE
    ceiling = body.full * (body.lifespan - (life.clock.tick - jiva.born)) / body.decline
    if ceiling < vitality:
        vitality = ceiling
        jiva.cause, jiva.cause_kind = Cause.AGE, EDGE
    levels[Vital.VITALITY.value] = vitality


@inline
def wound(jiva: Jiva, harm: float, cause: int, kind: int) -> None:
    jiva.levels[Vital.VITALITY.value] -= harm
    jiva.cause, jiva.cause_kind = cause, kind


@kernel
def suffer_bite(life: Life, slot: int, kind: int, harm: float) -> None:
    """A bite counts against the present action, and raises the alarm at once."""
    jiva = life.jivas[slot]
    wound(jiva, harm, Cause.BITE, kind)
    jiva.outcome.mishap[Vital.VITALITY.value] -= harm
    jiva.calm_until = life.clock.tick
    correct_menace(life.minds.beliefs[slot, kind], life.rules[jiva.clan].mind, harm)
    report(life, jiva, Happening.BITTEN, kind, harm)
    remember(life, slot, Milestone.BITTEN, kind, NOBODY, 0)


@kernel
def die(life: Life, slot: int) -> None:
    jiva = life.jivas[slot]
    clan = life.clans[jiva.clan]
    leave(life, JIVAS, life.jivas, slot)
    jiva.alive = False
    jiva.levels[Vital.VITALITY.value] = 0.0
    clan.alive -= 1
    clan.deaths[jiva.cause] += 1
    mind, kept = mind_at(life.minds, slot), mind_at(life.minds, len(life.jivas))
    if jiva.clan == PLAYER and mind.head.decisions >= kept.head.decisions:
        copy_mind(kept, mind)
        life.clock.remembered = jiva.id
    age = float(life.clock.tick - jiva.born)
    report(life, jiva, Happening.DIED, jiva.cause_kind, age).detail = jiva.cause
    if clan.alive == 0:
        report(life, jiva, Happening.CLAN_GONE, EDGE, 0.0)
