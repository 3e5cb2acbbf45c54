"""Trying a vidya on a copy of a Jiva, to learn its answer without changing the game."""

from vidya.game.doubles import double_of
from vidya.game.game import Game
from vidya.game.views import XY, DecisionView


def rehearse_vidya(game: Game, jiva: int, cell: XY) -> DecisionView:
    """The decision, with its answer, that `game.give_vidya` would lead to now."""
    double = double_of(game, jiva)
    double.give_vidya(jiva, cell)
    decision = double.decision(jiva)
    assert decision is not None
    return decision
