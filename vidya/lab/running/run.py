"""One run of a sweep, measured."""

import math
import statistics
from collections import defaultdict
from typing import Any

from vidya.analysis.jiva_copy import DecisionTimer
from vidya.analysis.python_deva import Player
from vidya.beings.state import PLAYER
from vidya.game.evolution.progress import progress_of
from vidya.game.game import Game
from vidya.game.summary import has_lost, present_gvc
from vidya.lab.design.experiment import SweepCell
from vidya.lab.running.outcome import DIGITS, clan_outcome, every_clans_columns, island_traits

STAGES = 20  # equal parts of a run; a curve has a point at the start and after each

Curves = dict[str, list[float]]


def measure_run(cell: SweepCell, seed: int, timed: bool = True) -> tuple[dict[str, Any], Curves]:
    """The run's columns and its curves. Timing its decisions adds about a seventh to its cost."""
    game = Game(cell.scenario, seed, mind=cell.mind)
    step = Player(game, cell.deva.fresh()).step if cell.deva else game.step
    has_clan, timer, timings = len(game.state.life.clans) > 0, DecisionTimer(game), []
    history: Curves = defaultdict(list)
    for stage in range(STAGES + 1):
        tick = cell.ticks * stage // STAGES
        step(0 if game.over else tick - game.tick)
        for name, value in _points_at(game, tick, has_clan).items():
            history[name].append(value)
        if timed and has_clan and (stage == 0 or (stage < STAGES and not game.over)):
            timings.append(_decision_time(timer))
    columns = {"digest": game.digest, "last_tick": game.tick}
    at_the_end = _animals_now(game) | island_traits(game)
    columns |= {name: value for name, value in at_the_end.items() if not math.isnan(value)}
    if has_clan:
        columns |= _clan_columns(game, cell.ticks, history["gvc"][0])
        columns |= every_clans_columns(game, cell.ticks)
        if timed:
            columns["us_per_decision"] = round(statistics.median(filter(None, timings)), 2)
        history["revisit_share"] = _shares(history.pop("revisits"), history.pop("decisions"))
    for measure in cell.measures:  # last, since one may change the game
        columns |= measure.column_of(game)
    return columns, dict(history)


def _decision_time(timer: DecisionTimer) -> float | None:
    """A time is net of the call's own cost, so a pause in measuring that can leave it negative."""
    while (microseconds := timer.microseconds()) is not None and microseconds <= 0:
        pass
    return microseconds


def _points_at(game: Game, tick: int, has_clan: bool) -> dict[str, float]:
    """A curve has a gap after the game's end, but for the GVC of a clan that lost, which is 0."""
    points = _animals_now(game) | (_clan_now(game) | island_traits(game) if has_clan else {})
    if game.tick == tick:
        return points
    gaps = {name: math.nan for name in points if name not in ("decisions", "revisits")}
    return points | gaps | ({"gvc": 0.0} if has_clan and has_lost(game, PLAYER) else {})


def _animals_now(game: Game) -> dict[str, Any]:
    counts = {f"population.{name}": count for name, count in game.populations.items()}
    return counts | {name: round(value, DIGITS) for name, value in progress_of(game).items()}


def _clan_now(game: Game) -> dict[str, float]:
    clan = game.state.life.clans[PLAYER]
    gvc = round(present_gvc(game, PLAYER), DIGITS)
    return {"gvc": gvc, "decisions": int(clan.decisions), "revisits": int(clan.revisits)}


def _clan_columns(game: Game, ticks: int, first_gvc: float) -> dict[str, Any]:
    clan = game.state.life.clans[PLAYER]
    return {
        **clan_outcome(game, PLAYER, ticks, first_gvc),
        "revisits": int(clan.revisits),
        "mean_depth": round(float(clan.plan_steps / max(1, clan.decisions)), DIGITS),
        "vidyas_given": int(game.state.devas[PLAYER].given),
        "vidyas_followed": int(game.state.devas[PLAYER].followed),
    }


def _shares(parts: list[float], wholes: list[float]) -> list[float]:
    """From two running totals, each stage's share. A stage with no whole has none."""
    gains = [(parts[n] - parts[n - 1], wholes[n] - wholes[n - 1]) for n in range(1, len(parts))]
    return [
        math.nan,
        *(round(part / whole, DIGITS) if whole else math.nan for part, whole in gains),
    ]
