"""How often each trial is won by its scripted player, and by doing nothing.

Run `uv run python benchmarks/trials.py [LUCKS]`. Each game has its own luck, and its own timing
of the player's glances.
"""

import random
import sys
from statistics import fmean, median

from tables import print_header, print_row

from benchmarks.trial_solutions import BRISK, SLOW, SOLUTIONS, lead_to_lake, play_out
from vidya import Game
from vidya.game.names import TICKS_PER_SECOND

FIRST_LUCK = 1


def report(name, label, player, lucks, looks_every=BRISK):
    games = [Game.new(name, seed=luck) for luck in lucks]
    for game in games:
        if player:
            play_out(game, player, random.Random(game.luck), looks_every)
        else:
            game.step(game.scenario.ticks)
    won = fmean(game.winner == 0 for game in games)
    seconds = median(game.tick for game in games) / TICKS_PER_SECOND
    vidyas = fmean(len(game.commands) for game in games)
    print_row(name, label, f"{won:.1%}", f"{seconds:.0f}", f"{vidyas:.1f}")


if __name__ == "__main__":
    lucks = range(FIRST_LUCK, FIRST_LUCK + int(sys.argv[1] if sys.argv[1:] else 200))
    print_header("Trial", "Player", "Won", "Median seconds", "Vidyas")
    for name, player in SOLUTIONS.items():
        report(name, "scripted", player, lucks)
        report(name, "scripted, slow", player, lucks, SLOW)
        report(name, "does nothing", None, lucks)
    report("the-doubter", "skips the favours", lead_to_lake, lucks)
