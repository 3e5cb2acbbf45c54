"""Vidya: a god game whose beings decide by genetic algorithms, and a test-bed for them."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from vidya.errors import VidyaError

if TYPE_CHECKING:
    from vidya.analysis.history.lessons import lessons_of
    from vidya.analysis.history.reruns import reruns_of
    from vidya.analysis.history.timeline import Timeline
    from vidya.analysis.study.study import Study
    from vidya.game.game import Game
    from vidya.lab.logs.log import Log
    from vidya.voyage.voyage import Voyage

__all__ = ["Game", "Log", "Study", "Timeline", "VidyaError", "Voyage", "lessons_of", "reruns_of"]

_HOMES = {
    "Game": "vidya.game.game",
    "Log": "vidya.lab.logs.log",
    "Study": "vidya.analysis.study.study",
    "Timeline": "vidya.analysis.history.timeline",
    "Voyage": "vidya.voyage.voyage",
    "lessons_of": "vidya.analysis.history.lessons",
    "reruns_of": "vidya.analysis.history.reruns",
}


def __getattr__(name: str) -> Any:
    """Load the engine only on first use."""
    if name not in _HOMES:
        raise AttributeError(f"module 'vidya' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
