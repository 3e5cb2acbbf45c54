"""How often each trial is won by its scripted player, and by doing nothing."""

import random
from collections.abc import Iterator
from functools import partial

import numpy as np

from benchmarks.results import Result, Row, Run, Table
from benchmarks.support.samples import Sample, columns_of
from benchmarks.trial_solutions import BRISK, SLOW, SOLUTIONS, Player, lead_to_lake, play_out
from vidya import Game
from vidya.game.names import TICKS_PER_SECOND

SEEDS = range(1, 201)
WINS = Table("trials", "wins", "Trial | Player | Won | Median seconds | Vidyas")


def outcome(trial: str, player: Player | None, looks_every: tuple[int, int], seed: int) -> Sample:
    game = Game.new(trial, seed)
    if player:
        play_out(game, player, random.Random(game.luck), looks_every)
    else:
        game.step(game.scenario.ticks)
    return {"won": game.winner == 0, "ticks": game.tick, "vidyas": len(game.commands)}


def rows(seeds: range) -> Iterator[Row]:
    def row(trial: str, title: str, player: Player | None, looks: tuple[int, int] = BRISK) -> Row:
        games = columns_of(partial(outcome, trial, player, looks), seeds)
        won, seconds = games["won"].mean(), np.median(games["ticks"]) / TICKS_PER_SECOND
        return trial, title, f"{won:.1%}", f"{seconds:.0f}", f"{games['vidyas'].mean():.1f}"

    for trial, player in SOLUTIONS.items():
        yield row(trial, "scripted", player)
        yield row(trial, "scripted, slow", player, SLOW)
        yield row(trial, "does nothing", None)
    yield row("the-doubter", "skips the favours", lead_to_lake)


def measure(run: Run) -> Iterator[Result]:
    yield Result(WINS, rows(run.seeds))
