"""Trying an unknown thing unaided: now and then when all is well, and more often in despair."""

from vidya.beings.jivas.remedies import is_desperate
from vidya.beings.jivas.traits import WHIMS, factor_of
from vidya.beings.lore import LOOKS
from vidya.beings.people import Trait
from vidya.beings.state import Life, rules_of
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
        if life.minds.beliefs[slot, rules.true_kind].evidence > 0:
            continue
        for look in range(LOOKS):
            kind, trail = rules.kinds[look], lore.trails[secret, look]
            near = trail[jiva.place.y, jiva.place.x] <= scratch.radius
            if near and life.minds.beliefs[slot, kind].evidence == 0 and _dares(life, slot, secret):
                x, y = source_of(life.world, trail, jiva.place.x, jiva.place.y)
                spot = spot_at(x - jiva.place.x, y - jiva.place.y)
                if scratch.kinds[spot] == kind:
                    return spot
    return NO_SPOT


@inline
def _dares(life: Life, slot: int, secret: int) -> bool:
    rules = rules_of(life, slot).clans
    chance = rules.desperation if is_desperate(life, slot, secret) else rules.curiosity
    chance *= factor_of(life.jivas[slot], Trait.CURIOSITY, WHIMS)
    return uniform(life.minds.heads[slot].stream) < chance
