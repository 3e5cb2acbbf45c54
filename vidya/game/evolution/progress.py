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
            places = game.state.wits.seats[layer]["culture"][living_seats(game, layer)]
            figures[f"cultures.{name}"] = len(np.unique(places))
    return figures


def _score_a_turn(game: Game, layer: int) -> float:
    """Of the latest life in each slot. By the turn, so that the young weigh nothing down.

    It is NaN before any turn, where a zero would draw a rise that is no learning.
    """
    wits, used = game.state.wits, game.state.life.herds[layer].used
    nature = wits.natures[layer]
    deeds = wits.seats[layer]["deeds"][nature.first_seat :][:used].sum(axis=0, dtype=float)
    turns = deeds[Deed.TURNS]
    return float((deeds * nature.score).sum() / turns) if turns else math.nan
