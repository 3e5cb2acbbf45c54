"""One animal's mind, as it stood on its latest turn. The odds come from the kernels that choose."""

from dataclasses import dataclass

import numpy as np

from vidya.beings.animals.minds import courage
from vidya.beings.animals.minds.lineage import score_of
from vidya.beings.animals.minds.markov import weigh_states
from vidya.beings.animals.minds.state import (
    STATES,
    AnimalMind,
    AnimalMindRules,
    Deed,
    Fact,
    MindType,
)
from vidya.beings.state import Doing
from vidya.core.records import Array
from vidya.game.evolution.genomes import rules_of
from vidya.game.evolution.seats import layer_of
from vidya.game.fauna import herd_of, slot_in
from vidya.game.game import Game
from vidya.scenario.genomes import IfThen

THINKING = (MindType.MARKOV, MindType.RULES, MindType.COURAGE)


@dataclass(frozen=True)
class MindView:
    choice: Doing
    facts: set[Fact]
    generation: int  # 0 for a founder
    deeds: dict[Deed, float]
    score: float


@dataclass(frozen=True)
class MarkovView(MindView):
    odds: dict[Doing, float]  # of each next state, from `choice`, were its senses to stay the same


@dataclass(frozen=True)
class RulesView(MindView):
    rules: list[IfThen]  # in the order that it tries them
    fired: int | None  # the one that it acted on
    culture: int  # its number


@dataclass(frozen=True)
class CourageView(MindView):
    courage: float
    zone: float  # a radius in cells
    odds: dict[Doing, float]  # while no threat is in the zone; 0 for a masked action


def mind_of(game: Game, species: str, animal: int) -> MindView | None:
    """By the animal's permanent id. None once it is dead."""
    layer, animal_minds = layer_of(game, species, *THINKING), game.state.animal_minds
    herd, species_mind = herd_of(game, layer), animal_minds.mind_rules[layer]
    if (slot := slot_in(herd, animal)) is None:
        return None
    seat, odds = species_mind.first_seat + slot, np.zeros(STATES)
    animal_mind = animal_minds.seats[layer, seat]
    common = _common(species_mind, animal_mind)
    if species_mind.mind == MindType.MARKOV:
        weigh_states(species_mind, animal_mind, animal_minds.genes[layer], seat, odds)
        odds[0] += not odds.any()
        return MarkovView(*common, _shares(species_mind, odds))
    if species_mind.mind == MindType.RULES:
        rules = rules_of(animal_mind.book, animal_minds.register)
        fired = list(rules).index(animal_mind.fired) if animal_mind.fired in rules else None
        culture = int(animal_minds.cultures[layer, animal_mind.culture].number)
        return RulesView(*common, list(rules.values()), fired, culture)
    sight, place, facts = (
        game.scenario.species[species].sight,
        herd[slot].place,
        int(animal_mind.facts),
    )
    boxed_in = bool(game.state.life.world.cells[place.y, place.x].exits == 0)
    courage.weigh_actions(
        species_mind, animal_mind, courage.useful_actions(facts, sight, boxed_in), odds
    )
    zone = float(courage.zone_of(species_mind.courage, sight, animal_mind.courage))
    lots = courage.STRIKES | courage.MOVES
    shares = {
        doing: share for doing, share in _shares(species_mind, odds).items() if lots >> doing & 1
    }
    return CourageView(*common, float(animal_mind.courage), zone, shares)


def mean_score(game: Game, species: str) -> float:
    """Over the living, and the dead whose slots no newborn has taken. 0 if there are none."""
    layer, animal_minds = layer_of(game, species, *THINKING), game.state.animal_minds
    species_mind, used = animal_minds.mind_rules[layer], game.state.life.herds[layer].used
    seats = animal_minds.seats[layer][species_mind.first_seat : species_mind.first_seat + used]
    return float(sum(score_of(species_mind, animal_mind) for animal_mind in seats) / max(1, used))


def _common(
    species_mind: AnimalMindRules, animal_mind: AnimalMind
) -> tuple[Doing, set[Fact], int, dict[Deed, float], float]:
    facts = {fact for fact in Fact if int(animal_mind.facts) >> fact & 1}
    deeds = dict(zip(Deed, animal_mind.deeds.tolist(), strict=True))
    return (
        Doing(animal_mind.choice),
        facts,
        int(animal_mind.generation),
        deeds,
        float(score_of(species_mind, animal_mind)),
    )


def _shares(species_mind: AnimalMindRules, odds: Array) -> dict[Doing, float]:
    actions = map(Doing, species_mind.actions[: species_mind.action_count].tolist())
    return dict(zip(actions, (odds / (odds.sum() or 1)).tolist(), strict=False))
