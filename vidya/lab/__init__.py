"""Experiments: sweeps of many headless games, and the arena for outside agents."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from vidya.analysis.python_deva import PlayerView
    from vidya.lab.scoring import score
    from vidya.lab.stats.comparisons import compare
    from vidya.lab.sweeping import sweep

__all__ = ["PlayerView", "compare", "score", "sweep"]

_HOMES = {
    "PlayerView": "vidya.analysis.python_deva",
    "compare": "vidya.lab.stats.comparisons",
    "score": "vidya.lab.scoring",
    "sweep": "vidya.lab.sweeping",
}


def __getattr__(name: str) -> Any:
    """Load each name, and with it the engine or scipy, only on first use."""
    if name not in _HOMES:
        raise AttributeError(f"module 'vidya.lab' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
