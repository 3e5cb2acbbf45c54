"""How often each trial is won by scripted players and by doing nothing, and with what medal.

Also how long the tutorial takes.
"""

import random
from collections.abc import Iterator
from functools import partial

import numpy as np

from benchmarks.results import Result, Row, Run, Table
from benchmarks.support.samples import Sample, columns_of
from benchmarks.trial_solutions import (
    BRISK,
    SLOW,
    SOLUTIONS,
    THRIFTY,
    Player,
    lead_to_lake,
    misread_signs,
    once_nudged,
    play_out,
    read_signs,
)
from vidya import Game
from vidya.game.names import TICKS_PER_SECOND
from vidya.game.trial_progress import trial_scenario
from vidya.scenario.trials import MEDALS

SEEDS = range(1, 201)
WINS = Table(
    "trials", "wins", "Trial | Player | Won | Gold | Silver | Bronze | Median seconds | Vidyas"
)
TUTORIAL = Table(
    "trials",
    "tutorial",
    "Player | Won | Scalded | Signs read | Taught | Spread | End | Pauses | In all | Longest",
)
WORDS_A_SECOND, SECONDS_TO_AIM = 2.5, 5  # of a newcomer


def outcome(trial: str, player: Player | None, looks_every: tuple[int, int], seed: int) -> Sample:
    game = Game.new(trial, seed)
    if player:
        play_out(game, player, random.Random(game.luck), looks_every)
    else:
        game.step(game.scenario.ticks)
    earned = game.result.medal if game.result else None
    medals = {medal: medal == earned for medal in MEDALS}
    return {"won": game.winner == 0, **medals, "ticks": game.tick, "vidyas": game.vidyas_given}


def rows(seeds: range) -> Iterator[Row]:
    def row(trial: str, title: str, player: Player | None, looks: tuple[int, int] = BRISK) -> Row:
        games = columns_of(partial(outcome, trial, player, looks), seeds)
        shares = [f"{games[column].mean():.1%}" for column in ("won", *MEDALS)]
        seconds = np.median(games["ticks"]) / TICKS_PER_SECOND
        return trial, title, *shares, f"{seconds:.0f}", f"{games['vidyas'].mean():.1f}"

    for trial, player in SOLUTIONS.items():
        yield row(trial, "thrifty", THRIFTY[trial])
        yield row(trial, "scripted", player)
        yield row(trial, "scripted, slow", player, SLOW)
        if "nudge" in trial_scenario(trial).hints:
            yield row(trial, "scripted, once nudged", partial(once_nudged, player))
        yield row(trial, "does nothing", None)
    yield row("the-doubter", "skips the favours", lead_to_lake)


def tutorial(player: Player, seed: int) -> Sample:
    game = Game.new("first-lesson", seed)
    hints = play_out(game, player, random.Random(game.luck))
    pauses = [hint for hint in hints if hint.pauses]
    words = sum(len(f"{hint.unselected} {hint.text}".split()) for hint in pauses)
    paused = words / WORDS_A_SECOND + SECONDS_TO_AIM * game.vidyas_given
    return {
        "won": game.winner == 0,
        "scalded": any(look.own_ill for look in game.secrets()[0].looks),
        **{goal.key: (goal.met_at or game.tick) / TICKS_PER_SECOND for goal in game.goals()},
        "pauses": len(pauses),
        "all": game.tick / TICKS_PER_SECOND + paused,
    }


def tutorial_rows(seeds: range) -> Iterator[Row]:
    for title, player in (("reads the signs", read_signs), ("goes against them", misread_signs)):
        games = columns_of(partial(tutorial, player), seeds)
        shares = [f"{games[column].mean():.1%}" for column in ("won", "scalded")]
        columns = ("signs", "teach", "spread", "endure", "pauses", "all")
        medians = [f"{np.median(games[column]):.0f}" for column in columns]
        yield title, *shares, *medians, f"{games['all'].max():.0f}"


def measure(run: Run) -> Iterator[Result]:
    yield Result(WINS, rows(run.seeds))
    yield Result(TUTORIAL, tutorial_rows(run.seeds))
