"""The `courage` mind: it dodges a threat inside its zone, and otherwise draws lots."""

from vidya.beings.animals.minds.facts import aimed_actions
from vidya.beings.animals.minds.state import AnimalMind, AnimalMindRules, CourageRules, Fact
from vidya.beings.state import Doing
from vidya.core.intrinsics import wide
from vidya.core.jit import inline
from vidya.core.records import Array

STRIKES = 1 << Doing.GRAZE | 1 << Doing.HUNT
MOVES = 1 << Doing.WANDER | 1 << Doing.DRINK | 1 << Doing.FOLLOW | 1 << Doing.LURK


@inline
def courage_after(rules: CourageRules, courage: float, hurt: bool) -> float:
    return min(max(courage + (-rules.fall if hurt else rules.rise), -rules.most), rules.most)


@inline
def zone_of(rules: CourageRules, sight: int, courage: float) -> float:
    """Its radius: all that it can see at the least courage, and `least_zone` at the most."""
    boldness = (courage + rules.most) / (2 * rules.most)
    return sight - max(0.0, sight - rules.least_zone) * boldness


@inline
def weigh_actions(
    species_mind: AnimalMindRules, animal_mind: AnimalMind, useful: int, odds: Array
) -> None:
    """Fill `odds` in the order of the species' actions. `useful` has a bit for each unmasked."""
    strike, move = (
        max(0.0, species_mind.courage.strike + animal_mind.courage),
        max(0.0, species_mind.courage.move - animal_mind.courage),
    )
    for place in range(species_mind.action_count):
        action = wide(species_mind.actions[place])
        odds[place] = (useful >> action & 1) * (
            (STRIKES >> action & 1) * strike + (MOVES >> action & 1) * move
        )


@inline
def useful_actions(facts: int, sight: int, boxed_in: bool) -> int:
    """The blind can only strike at a venture, and an animal with no way out cannot move."""
    ventures = (sight == 0) & facts >> Fact.HUNGRY.value
    return (aimed_actions(facts) | STRIKES * ventures) & ~(MOVES * boxed_in)
