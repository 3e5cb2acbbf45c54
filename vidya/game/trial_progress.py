"""The built-in trials, and how well the player has won each."""

import re
from dataclasses import dataclass
from functools import cache
from glob import glob
from pathlib import Path

import platformdirs

from vidya.files.disk import write_atomically
from vidya.game.views.trials import medal_for
from vidya.scenario.load import load_scenario
from vidya.scenario.schema import Scenario
from vidya.scenario.trials import MEDALS

TRIALS = (
    "first-lesson", "first-water", "two-berries", "the-doubter", "wolf-winter", "the-silence",
)  # fmt: skip
# Such as two-berries.2.silver.won, wolf-winter.30.won or first-water.won.
WIN_FILE = re.compile(
    rf"(?P<trial>[^.]+)(\.(?P<vidyas>[0-9]+))?(\.(?P<medal>{'|'.join(MEDALS)}))?\.won"
)


@dataclass(frozen=True)
class BestWin:
    vidyas: int | None  # the fewest, if any win was counted
    medal: str | None


@cache
def trial_scenario(name: str) -> Scenario:
    return load_scenario(name)


def trial_of(scenario: Scenario) -> str | None:
    """A trial is known by its title, so that a save from an earlier version still counts."""
    return next((name for name in TRIALS if trial_scenario(name).title == scenario.title), None)


def _folder() -> Path:
    """A win is an empty file of its own, so that there is nothing to damage or overwrite."""
    return Path(platformdirs.user_data_dir("vidya")) / "trials"


def best_wins() -> dict[str, BestWin]:
    """By trial, for those that have been won."""
    names = glob("*.won", root_dir=_folder())  # noqa: PTH207 (never raises)
    wins = [win for name in names if (win := WIN_FILE.fullmatch(name))]
    by_trial = {trial: [win for win in wins if win["trial"] == trial] for trial in TRIALS}
    return {trial: _best_of(own) for trial, own in by_trial.items() if own}


def _best_of(wins: list[re.Match[str]]) -> BestWin:
    return BestWin(
        vidyas=min((int(win["vidyas"]) for win in wins if win["vidyas"]), default=None),
        medal=min((win["medal"] for win in wins if win["medal"]), key=MEDALS.index, default=None),
    )


def trials_won() -> set[str]:
    return set(best_wins())


def record_win(name: str, vidyas: int | None = None) -> None:
    """The medal is by the built-in trial's limits, whatever those of the game that was played."""
    parts = [name]
    if vidyas is not None:
        medal = medal_for(trial_scenario(name), vidyas)
        parts += [str(vidyas), medal.name] if medal else [str(vidyas)]
    write_atomically(_folder() / ".".join([*parts, "won"]), b"")


def next_trial(after: str | None = None) -> str | None:
    """The first one not yet won, counting on from `after` and coming round again."""
    start, won = 0 if after is None else TRIALS.index(after) + 1, trials_won()
    return next(
        (name for name in TRIALS[start:] + TRIALS[:start] if name not in {*won, after}), None
    )
