"""Intervals for the mean of one value a seed."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy import special

from vidya.core.records import Array

ALPHA = 0.05
RESAMPLES = 10_000
WIDEST = 2  # times the reach of Student's t
MOST_DRAWS = 20_000_000  # with thousands of seeds, fewer resamples do


class Estimate(NamedTuple):
    """The bounds are NaN with one seed, and the mean too with none."""

    mean: float
    low: float
    high: float
    seeds: int


def per_seed(values: Iterable[tuple[int, float | None]]) -> Array:
    """The mean of each seed's values, in the order of the seeds. Gaps are left out."""
    groups = defaultdict(list)
    for seed, value in values:
        if value is not None and not math.isnan(value):
            groups[seed].append(value)
    return np.array([sum(group) / len(group) for _, group in sorted(groups.items())])


def student_interval(sample: Array, alpha: float = ALPHA) -> Estimate:
    count = len(sample)
    if count < 2:
        return Estimate(float(sample[0]) if count else math.nan, math.nan, math.nan, count)
    mean = float(sample.mean())
    reach = float(special.stdtrit(count - 1, 1 - alpha / 2)) * _standard_error(sample)
    return Estimate(mean, mean - reach, mean + reach, count)


def _standard_error(sample: Array) -> float:
    return float(sample.std(ddof=1)) / math.sqrt(len(sample))


def mean_interval(sample: Array, alpha: float = ALPHA) -> Estimate:
    """A studentised bootstrap, with each side held between once and twice Student's t.

    The bootstrap follows skew, as from a rare death. Alone, it can be too short on the other
    side, and endless when a resample holds one value only.
    """
    mean, _, high, count = student = student_interval(sample, alpha)
    if not (reach := high - mean) > 0:
        return student
    tails = np.quantile(_resampled_t(sample - mean), [1 - alpha / 2, alpha / 2]) * [1, -1]
    below, above = np.clip(tails * _standard_error(sample), reach, WIDEST * reach).tolist()
    return Estimate(mean, mean - below, mean + above, count)


def _resampled_t(deviations: Array) -> Array:
    powers = np.array([deviations, deviations**2], np.float32)
    means, squares = (_resamples(len(deviations)) @ power for power in powers)
    variances = np.maximum(squares - means**2, 1e-30)
    return np.asarray(means / np.sqrt(variances / (len(deviations) - 1)))


@lru_cache(maxsize=4)
def _resamples(count: int) -> Array:
    """[resample, seed]: the weight that a draw with replacement gives each seed."""
    rng, resamples = np.random.default_rng(count), min(RESAMPLES, MOST_DRAWS // count)
    draws = rng.integers(count, size=(resamples, count))
    return np.array([np.bincount(draw, minlength=count) for draw in draws], np.float32) / count


def rate_interval(sample: Array) -> Estimate:
    """Wilson's interval, which unlike a bootstrap has width when nobody died."""
    count = len(sample)
    if count < 2:
        return mean_interval(sample)
    rate, spread = float(sample.mean()), float(special.ndtri(1 - ALPHA / 2)) ** 2 / count
    middle = (rate + spread / 2) / (1 + spread)
    reach = math.sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
    return Estimate(
        rate, max(0, min(rate, middle - reach)), min(1, max(rate, middle + reach)), count
    )


class Difference(NamedTuple):
    estimate: Estimate
    sign: int  # 1 or -1 if it is clearly above or below the threshold, and else 0


def judged(differences: Array, family: int, threshold: float = 0) -> Difference:
    """One of `family` paired comparisons, whose intervals all hold at once with 95% (Bonferroni).

    To be clear, it must also rest on enough seeds that a sign-flip test could reach that level.
    """
    alpha = ALPHA / family
    estimate = mean_interval(differences, alpha)
    differing = np.count_nonzero(differences != threshold)
    if differing == 0:  # an interval of no width would claim too much
        return Difference(estimate._replace(low=math.nan, high=math.nan), 0)
    enough = differing >= seeds_needed(family)
    return Difference(
        estimate, int(enough) * ((estimate.low > threshold) - (estimate.high < threshold))
    )


def seeds_needed(family: int) -> int:
    return math.ceil(1 + math.log2(family / ALPHA))
