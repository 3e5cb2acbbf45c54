"""One animal's mind, as it stood on its latest turn. The odds come from the kernels that choose."""

from dataclasses import dataclass

import numpy as np

from vidya.beings.animals.minds import courage
from vidya.beings.animals.minds.lineage import score_of
from vidya.beings.animals.minds.markov import weigh_states
from vidya.beings.animals.minds.state import STATES, Deed, Fact, Mind, Nature, Wit
from vidya.beings.state import Doing
from vidya.core.records import Array
from vidya.game.evolution.genomes import rules_of
from vidya.game.evolution.seats import layer_of
from vidya.game.fauna import herd_of, slot_in
from vidya.game.game import Game
from vidya.game.scenario.genomes import IfThen

THINKING = (Mind.MARKOV, Mind.RULES, Mind.COURAGE)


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
    layer, wits = layer_of(game, species, *THINKING), game.state.wits
    herd, nature = herd_of(game, layer), wits.natures[layer]
    if (slot := slot_in(herd, animal)) is None:
        return None
    seat, odds = nature.first_seat + slot, np.zeros(STATES)
    wit = wits.seats[layer, seat]
    common = _common(nature, wit)
    if nature.mind == Mind.MARKOV:
        weigh_states(nature, wit, wits.genes[layer], seat, odds)
        odds[0] += not odds.any()
        return MarkovView(*common, _shares(nature, odds))
    if nature.mind == Mind.RULES:
        rules = rules_of(wit.book, wits.register)
        fired = list(rules).index(wit.fired) if wit.fired in rules else None
        culture = int(wits.cultures[layer, wit.culture].number)
        return RulesView(*common, list(rules.values()), fired, culture)
    sight, place, facts = game.scenario.species[species].sight, herd[slot].place, int(wit.facts)
    boxed_in = bool(game.state.life.world.cells[place.y, place.x].exits == 0)
    courage.weigh_actions(nature, wit, courage.useful_actions(facts, sight, boxed_in), odds)
    zone = float(courage.zone_of(nature.courage, sight, wit.courage))
    lots = courage.STRIKES | courage.MOVES
    shares = {doing: share for doing, share in _shares(nature, odds).items() if lots >> doing & 1}
    return CourageView(*common, float(wit.courage), zone, shares)


def mean_score(game: Game, species: str) -> float:
    """Over the living, and the dead whose slots no newborn has taken. 0 if there are none."""
    layer, wits = layer_of(game, species, *THINKING), game.state.wits
    nature, used = wits.natures[layer], game.state.life.herds[layer].used
    seats = wits.seats[layer][nature.first_seat : nature.first_seat + used]
    return float(sum(score_of(nature, wit) for wit in seats) / max(1, used))


def _common(nature: Nature, wit: Wit) -> tuple[Doing, set[Fact], int, dict[Deed, float], float]:
    facts = {fact for fact in Fact if int(wit.facts) >> fact & 1}
    deeds = dict(zip(Deed, wit.deeds.tolist(), strict=True))
    return Doing(wit.choice), facts, int(wit.generation), deeds, float(score_of(nature, wit))


def _shares(nature: Nature, odds: Array) -> dict[Doing, float]:
    actions = map(Doing, nature.actions[: nature.action_count].tolist())
    return dict(zip(actions, (odds / (odds.sum() or 1)).tolist(), strict=False))
