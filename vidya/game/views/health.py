"""A clan's health, which breaks a tie of numbers."""

from vidya.beings.jivas.body import gvc
from vidya.game.views.viewed import Viewed


def health_of(game: Viewed, clan: int) -> float:
    """The GVC of all its living."""
    jivas = game.state.life.jivas
    slots = (jivas["alive"] & (jivas["clan"] == clan)).nonzero()[0].tolist()
    return float(sum(gvc(jivas[slot]) for slot in slots))
