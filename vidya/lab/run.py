"""One run of a sweep, measured for the player's clan."""

import statistics
from typing import Any

from vidya.beings.state import PLAYER
from vidya.errors import VidyaError
from vidya.game.game import Game
from vidya.game.stopwatch import time_decision
from vidya.game.summary import present_gvc
from vidya.lab.grid import GridCell

TIMINGS = 10  # moments of a run at which a decision is timed
DEATH_GAIN = -100.0  # the paper's

Row = dict[str, Any]


def measure_run(cell: GridCell, seed: int, ticks: int | None) -> Row:
    game = Game(cell.scenario, seed, mind=cell.mind)
    if len(game.state.life.clans) == 0:
        raise VidyaError("A sweep measures the player's clan, and this scenario has no Jivas.")
    ticks = ticks or cell.scenario.ticks
    first_gvc, timings = present_gvc(game, PLAYER), []
    for part in range(1, TIMINGS + 1):
        if not game.over and (microseconds := time_decision(game)) is not None:
            timings.append(microseconds)
        game.step(ticks * part // TIMINGS - game.tick)
    clan = game.state.life.clans[PLAYER]
    died, last_gvc = bool(clan.alive == 0), present_gvc(game, PLAYER)
    return {
        **cell.varied,
        "seed": seed,
        "digest": game.digest,
        "gvc_gain": DEATH_GAIN if died else round(last_gvc - first_gvc, 4),
        # After a game's end, the clan counts as staying as it was.
        "mean_gvc": round((float(clan.gvc_sum) + last_gvc * (ticks - game.tick)) / ticks, 4),
        "died": int(died),
        "won": int(game.winner == PLAYER),
        "ticks": game.tick,
        "decisions": int(clan.decisions),
        "revisits": int(clan.revisits),
        "mean_depth": round(float(clan.plan_steps / max(1, clan.decisions)), 4),
        "us_per_decision": round(statistics.median(timings), 2),
    }
