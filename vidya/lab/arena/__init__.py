"""The arena: outside agents steer one clan's Jivas, through PettingZoo."""

from importlib.util import find_spec

if not (find_spec("pettingzoo") and find_spec("gymnasium")):
    raise ModuleNotFoundError(
        'The arena needs PettingZoo and Gymnasium. In a clone of Vidya, run: pip install ".[rl]"'
    )

from vidya.lab.arena.env import Arena

__all__ = ["Arena"]
