"""The decision module. It sees a square of kinds and a few needs, and nothing else.

Other games use `Mind` (see `docs/develop/library.md`). It calls the kernels that Jivas run:
`decide.decide` takes steps 1 to 4 of a decision and `learn.learn` steps 5 and 6.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from vidya.mind.api import Belief, Decision, Form, Habit, Individual, Kind, Mind, Need, Verdict

__all__ = ["Belief", "Decision", "Form", "Habit", "Individual", "Kind", "Mind", "Need", "Verdict"]


def __getattr__(name: str) -> Any:
    """Load the library only on first use."""
    if name not in __all__:
        raise AttributeError(f"module 'vidya.mind' has no attribute {name!r}")
    return getattr(import_module("vidya.mind.api"), name)
