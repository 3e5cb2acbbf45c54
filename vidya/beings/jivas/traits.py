"""What each trait does to a Jiva, and how a child comes by hers. A middling one does nothing.

| Trait         | Benefit                                | Cost                                  |
|---------------|----------------------------------------|---------------------------------------|
| Generosity    | The hungry near her are fed            | The food is her own                   |
| Boldness      | Beasts keep her from less; hunts well  | She is bitten more                    |
| Curiosity     | Finds, judges and steals secrets       | Tries their look-alikes too           |
| Talkativeness | What she knows spreads                 | To rivals too, and talk is thirsty    |
"""

import math

from vidya.beings.people import MIDDLING, TRAITS, Trait
from vidya.beings.state import Jiva, Life
from vidya.core.jit import inline, kernel
from vidya.core.rng import uniform
from vidya.world.state import Vital

# Factors at a trait of 1. At 0 their inverses hold.
FEAR = 1 / 4  # of boldness, on what a threat takes from a score
ALARM = 1 / 3  # on the range at which a threat interrupts her
GUARD = 1 / 2  # on her prey's guard
WHIMS = 5.0  # of curiosity, on the chance of trying a look-alike
INSIGHT = 2.0  # dividing the chance that her hunch is wrong
PRYING = 2.0  # on the chance of understanding what a rival does
TELLING = 5.0  # of talkativeness, on the chance that a secret comes up
BLABBING = 2.0  # on the chance that a rival who watches her understands
THIRST = 1.2

# The share of her energy under which she gives none away, at a generosity of 0 and of 1.
MISERS_RESERVE, GIVERS_RESERVE = 1.0, 0.2


@inline
def factor_of(jiva: Jiva, trait: Trait, most: float) -> float:
    """1 for a middling trait, `most` at 1, and the inverse of that at 0."""
    lean = jiva.traits[trait.value] / MIDDLING - 1
    return float(1 + (most - 1) * lean if lean >= 0 else 1 / (1 - (most - 1) * lean))


@inline
def drain_of(life: Life, jiva: Jiva, vital: int) -> float:
    """What she loses of a need each tick, hardships included."""
    thirst = factor_of(jiva, Trait.TALKATIVENESS, THIRST) if vital == Vital.HYDRATION else 1.0
    return float(life.clans[jiva.clan].drain[vital] * thirst)


@inline
def alarm_range_of(life: Life, jiva: Jiva) -> int:
    usual = life.rules[jiva.clan].body.alarm_range
    return int(usual * factor_of(jiva, Trait.BOLDNESS, ALARM) + 0.5)


@inline
def is_chatting(life: Life, jiva: Jiva) -> bool:
    """Whether she speaks of everyday things at this meeting. Only the quiet ever hold back."""
    chance = jiva.traits[Trait.TALKATIVENESS.value] / MIDDLING
    return bool(chance >= 1 or uniform(life.people.lineage.stream) < chance)


@inline
def spare_food_of(life: Life, jiva: Jiva) -> float:
    """The most energy that she would give at one meeting, as she is now."""
    rules, generosity = life.rules[jiva.clan], jiva.traits[Trait.GENEROSITY.value]
    reserve = MISERS_RESERVE + (GIVERS_RESERVE - MISERS_RESERVE) * generosity
    spares = jiva.levels[Vital.ENERGY.value] > reserve * rules.body.full
    return float(rules.clans.share_food * generosity / MIDDLING * spares)


@kernel
def inherit_traits(life: Life, child: Jiva, mother: Jiva, father: Jiva) -> None:
    """Each comes from one parent, with a change. One that passes 0 or 1 bounces back, so that
    chance alone favours no level."""
    stream = life.people.lineage.stream
    widest = math.sqrt(6) * life.rules[child.clan].mutation  # of a triangle with that deviation
    for trait in range(TRAITS):
        level = mother.traits[trait] if uniform(stream) < 0.5 else father.traits[trait]
        level = abs(level + widest * (uniform(stream) - uniform(stream))) % 2
        child.traits[trait] = min(level, 2 - level)


@kernel
def draw_traits(life: Life, jiva: Jiva) -> None:
    """A stranger's, which are any that a founder of her new clan might have had."""
    rules = life.rules[jiva.clan]
    for trait in range(TRAITS):
        lean = 2 * uniform(life.people.lineage.stream) - 1
        jiva.traits[trait] = rules.trait_starts[trait] + rules.trait_spreads[trait] * lean
