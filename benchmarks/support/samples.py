"""Playing many seeds at once, and intervals for the means and ratios of what they give."""

from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from typing import Any, NamedTuple

import numpy as np
from scipy import stats

from benchmarks.results import with_interval
from vidya import Game
from vidya.game.summary import summarise
from vidya.lab.intervals import mean_interval

OTHER_WORLDS = 10**9  # the seeds of an upbringing start here
LIVES = 3  # on each `paper` seed, with other luck; with one, a single death can hide a small effect

Sample = dict[str, float]
Columns = dict[str, np.ndarray]


def on_every_core(job: Callable[[Any], Any], inputs: Iterable[Any]) -> list[Any]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(job, inputs))


def columns_of(arms: Callable[[int], Sample], seeds: range) -> Columns:
    samples = on_every_core(arms, seeds)
    return {key: np.array([sample[key] for sample in samples], float) for key in samples[0]}


def lucks_of(seed: int) -> list[int]:
    return [seed + life * OTHER_WORLDS for life in range(LIVES)]


def mean_gvc_of(game: Game) -> float:
    return summarise(game)["clans"][0]["mean_gvc"]


def mean_text(values: Iterable[float], form: str) -> str:
    """With the interval that a sweep would give."""
    return with_interval(mean_interval(np.array(values, float)), form)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def text(self, form: str) -> str:
        return with_interval(self, form)


def ratio(top: np.ndarray, bottom: np.ndarray | None = None) -> Estimate:
    """The mean of `top`, over that of `bottom` if given, resampling whole seeds."""
    pair = (top, np.ones(len(top)) if bottom is None else bottom)
    value = float(top.sum() / pair[1].sum())
    if np.ptp(top) == 0:
        return Estimate(value, value, value)
    result = stats.bootstrap(
        pair,
        lambda top, bottom, axis: top.sum(axis) / bottom.sum(axis),
        paired=True,
        method="percentile",
        rng=np.random.default_rng(0),
    )
    return Estimate(value, *result.confidence_interval)
