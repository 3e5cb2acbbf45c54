"""Looking a look-alike over: a Jiva whom a vidya leads to its side says what she makes of it."""

from vidya.beings.events import Happening
from vidya.beings.jivas.body import report
from vidya.beings.jivas.traits import INSIGHT, factor_of
from vidya.beings.lore import LOOKS
from vidya.beings.people import Trait
from vidya.beings.state import NOBODY, Life, rules_of
from vidya.core.intrinsics import wide
from vidya.core.jit import inline, kernel
from vidya.core.rng import uniform

BESIDE = 2  # steps from a look-alike, within which she can look it over
EXAMINING_TICKS = 40


@kernel
def look_beside(life: Life, slot: int, x: int, y: int) -> int:
    """The look-alike that she could examine from a cell, as secret * LOOKS + look, or NOBODY."""
    lore = life.lore
    for secret in range(len(lore.secrets) if rules_of(life, slot).clans.hunch_truth > 0 else 0):
        new = not lore.lessons[slot, secret].examined and not is_proven(life, secret)
        for look in range(LOOKS if new and life.clock.tick >= lore.secrets[secret].appears else 0):
            if lore.trails[secret, look, y, x] <= BESIDE:
                return secret * LOOKS + look
    return NOBODY


@inline
def is_proven(life: Life, secret: int) -> bool:
    """Whether anybody has been seen to try either look-alike."""
    trials = 0
    for seen in life.lore.evidence[secret]:
        trials += seen.own_well + seen.own_ill + seen.rivals_well + seen.rivals_ill
    return trials > 0


@kernel
def examine(life: Life, slot: int) -> bool:
    """She has come where a vidya sent her. Returns whether there was anything to look over."""
    jiva = life.jivas[slot]
    found = look_beside(life, slot, wide(jiva.place.x), wide(jiva.place.y))
    if found == NOBODY:
        return False
    secret, look = found // LOOKS, found % LOOKS
    rules, truth = life.lore.secrets[secret], rules_of(life, slot).clans.hunch_truth
    errs = uniform(life.clock.jiva_stream) * factor_of(jiva, Trait.CURIOSITY, INSIGHT) < 1 - truth
    likes = (rules.kinds[look] == rules.true_kind) != errs
    life.lore.evidence[secret, look if likes else 1 - look].hunches += 1
    life.lore.lessons[slot, secret].examined, jiva.journey.under_way = True, False
    report(life, jiva, Happening.EXAMINED, rules.kinds[look], 0.0).detail = likes
    return True
