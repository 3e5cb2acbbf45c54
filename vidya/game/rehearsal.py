"""Trying a vidya on a copy of a Jiva, to learn its answer without changing the game."""

import copy

import numpy as np

from vidya.game.game import Game
from vidya.game.views import XY, DecisionView


def rehearse_vidya(game: Game, jiva: int, cell: XY) -> DecisionView:
    """The decision, with its answer, that `game.give_vidya` would lead to now."""
    state, life = game.state, game.state.life
    slot = np.flatnonzero(life.jivas["alive"] & (life.jivas["id"] == game.jiva(jiva).id))[0]
    # A decision only reads the world and the animals, and touches no Jiva but its own.
    untouched = life.world, life.first, life.animals, state.wits, state.to_water, state.queue
    stand_ins: dict[int, object] = {id(part): part for part in untouched}
    for table in (life.jivas, *life.minds):
        stand_ins[id(table)] = np.asarray(table)[slot : slot + 1].copy()
    twin = copy.copy(game)
    twin.state, twin.commands = copy.deepcopy(state, stand_ins), []
    twin.give_vidya(jiva, cell)
    decision = twin.decision(jiva)
    assert decision is not None
    return decision
