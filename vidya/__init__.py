"""Vidya: a god game whose beings decide by genetic algorithms, and a test-bed for them."""

from typing import TYPE_CHECKING, Any

from vidya.errors import VidyaError

if TYPE_CHECKING:
    from vidya.game.game import Game

__all__ = ["Game", "VidyaError"]


def __getattr__(name: str) -> Any:
    """Load `Game`, and with it numba, only on first use."""
    if name != "Game":
        raise AttributeError(f"module 'vidya' has no attribute {name!r}")
    from vidya.game.game import Game

    return Game
