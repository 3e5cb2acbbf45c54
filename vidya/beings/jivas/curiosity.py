"""Trying an unknown look-alike: on a whim, which despair makes likelier, or on a Deva's word."""

from vidya.beings.jivas.knowing import kind_held
from vidya.beings.jivas.remedies import is_desperate
from vidya.beings.jivas.traits import WHIMS, factor_of
from vidya.beings.lore import LOOKS
from vidya.beings.people import Trait
from vidya.beings.state import Jiva, Life, rules_of
from vidya.core.jit import inline, kernel
from vidya.core.rng import uniform
from vidya.mind.square import NO_SPOT, spot_at
from vidya.world.distances import source_of

WHIM = 12.0  # points added to the score of what she has a mind to try


@kernel
def whim_of(life: Life, slot: int) -> int:
    """The spot of a look-alike in `life.scratch` that she knows nothing of, or NO_SPOT.

    Of a pair she tries neither once she knows the true one.
    """
    jiva, scratch, lore = life.jivas[slot], life.scratch, life.lore
    for secret in range(len(lore.secrets)):
        rules = lore.secrets[secret]
        if life.minds.beliefs[slot, kind_held(life, slot, secret)].evidence > 0:
            continue
        for look in range(LOOKS):
            near = lore.trails[secret, look, jiva.place.y, jiva.place.x] <= scratch.radius
            unknown = life.minds.beliefs[slot, rules.kinds[look]].evidence == 0
            if near and unknown and _dares(life, slot, secret):
                return _spot_of(life, jiva, secret, look)
    return NO_SPOT


@kernel
def errand_of(life: Life, slot: int) -> int:
    """The spot of the look-alike that a vidya sent her to, if she has yet to try it, or NO_SPOT.

    She expects nothing of it herself, so without this any alarm would put it out of her mind.
    """
    jiva, lore = life.jivas[slot], life.lore
    for secret in range(len(lore.secrets) if jiva.journey.under_way else 0):
        for look in range(LOOKS):
            if lore.secrets[secret].kinds[look] == jiva.journey.kind:
                return _spot_of(life, jiva, secret, look)
    return NO_SPOT


@kernel
def _spot_of(life: Life, jiva: Jiva, secret: int, look: int) -> int:
    """The nearest of a look-alike, if `life.scratch` shows it."""
    x, y = source_of(life.world, life.lore.trails[secret, look], jiva.place.x, jiva.place.y)
    dx, dy = x - jiva.place.x, y - jiva.place.y
    if max(abs(dx), abs(dy)) > life.scratch.radius:
        return NO_SPOT
    shown = life.scratch.kinds[spot_at(dx, dy)] == life.lore.secrets[secret].kinds[look]
    return spot_at(dx, dy) if shown else NO_SPOT


@inline
def _dares(life: Life, slot: int, secret: int) -> bool:
    rules = rules_of(life, slot).clans
    chance = rules.curiosity * (life.clock.tick >= life.lore.secrets[secret].tempts)
    chance = rules.desperation if is_desperate(life, slot, secret) else chance
    chance *= factor_of(life.jivas[slot], Trait.CURIOSITY, WHIMS)
    return uniform(life.minds.heads[slot].stream) < chance
