"""How each species' minds are doing, in figures that can be compared between runs."""

import math

import numpy as np

from vidya.beings.animals.minds.state import Deed
from vidya.game.evolution.seats import living_seats
from vidya.game.game import Game

SCORED_MINDS = ("markov", "rules", "courage")


def progress_of(game: Game) -> dict[str, float]:
    """`score.NAME` for each species that is not reactive, and `cultures.NAME` for `rules`."""
    figures: dict[str, float] = {}
    for layer, (name, species) in enumerate(game.scenario.species.items()):
        if species.mind in SCORED_MINDS:
            figures[f"score.{name}"] = _score_a_turn(game, layer)
        if species.mind == "rules":
            places = game.state.animal_minds.seats[layer]["culture"][living_seats(game, layer)]
            figures[f"cultures.{name}"] = len(np.unique(places))
    return figures


def _score_a_turn(game: Game, layer: int) -> float:
    """Of the latest life in each slot. By the turn, so that the young weigh nothing down.

    It is NaN before any turn, where a zero would draw a rise that is no learning.
    """
    animal_minds, used = game.state.animal_minds, game.state.life.herds[layer].used
    species_mind = animal_minds.mind_rules[layer]
    deeds = animal_minds.seats[layer]["deeds"][species_mind.first_seat :][:used].sum(
        axis=0, dtype=float
    )
    turns = deeds[Deed.TURNS]
    return float((deeds * species_mind.score).sum() / turns) if turns else math.nan
