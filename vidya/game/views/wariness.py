"""Whether a Jiva shuns a secret's look-alikes, after a wrong guess."""

from vidya.beings.jivas.remedies import is_wary
from vidya.game.views.viewed import Viewed


def shuns(game: Viewed, jiva: int, secret: str) -> bool:
    """Whether she would touch neither of them just now."""
    number = list(game.scenario.secrets).index(secret)
    return bool(is_wary(game.state.life, game.slot_of(jiva), number))
