"""The built-in trials, and which of them the player has won."""

import os
from functools import cache
from pathlib import Path

import platformdirs

from vidya.files.disk import write_atomically
from vidya.scenario.load import load_scenario
from vidya.scenario.schema import Scenario

TRIALS = ("first-water", "two-berries", "the-doubter", "wolf-winter", "the-silence")


@cache
def trial_scenario(name: str) -> Scenario:
    return load_scenario(name)


def trial_of(scenario: Scenario) -> str | None:
    """A trial is known by its title, so that a save from an earlier version still counts."""
    return next((name for name in TRIALS if trial_scenario(name).title == scenario.title), None)


def _token_of(name: str) -> Path:
    """A win is an empty file of its own, so that there is nothing to damage or overwrite."""
    return Path(platformdirs.user_data_dir("vidya")) / "trials" / f"{name}.won"


def trials_won() -> set[str]:
    return {name for name in TRIALS if os.path.isfile(_token_of(name))}  # noqa: PTH113 (never raises)


def record_win(name: str) -> None:
    write_atomically(_token_of(name), b"")


def next_trial(after: str | None = None) -> str | None:
    """The first one not yet won, counting on from `after` and coming round again."""
    start, won = 0 if after is None else TRIALS.index(after) + 1, trials_won()
    return next(
        (name for name in TRIALS[start:] + TRIALS[:start] if name not in {*won, after}), None
    )
