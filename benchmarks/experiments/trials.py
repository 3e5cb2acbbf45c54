"""How often each trial is won by scripted players and by doing nothing, and with what medal."""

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
    once_nudged,
    play_out,
)
from vidya import Game
from vidya.game.names import TICKS_PER_SECOND
from vidya.game.trial_progress import trial_scenario
from vidya.scenario.trials import MEDALS

SEEDS = range(1, 201)
WINS = Table(
    "trials", "wins", "Trial | Player | Won | Gold | Silver | Bronze | Median seconds | Vidyas"
)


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


def measure(run: Run) -> Iterator[Result]:
    yield Result(WINS, rows(run.seeds))
