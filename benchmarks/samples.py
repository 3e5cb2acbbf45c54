"""Arms that share their seeds, and bootstrap intervals for their means and ratios."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import numpy as np
from scipy import stats
from tables import with_interval

Sample = dict[str, float]
Columns = dict[str, np.ndarray]


def columns_of(arms: Callable[[int], Sample], seeds: range) -> Columns:
    with ProcessPoolExecutor() as pool:
        samples = list(pool.map(arms, seeds))
    return {key: np.array([sample[key] for sample in samples], float) for key in samples[0]}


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
