"""Intervals for the mean of one value a seed."""

import math
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from scipy import special

from vidya.core.records import Array

ALPHA = 0.05
POWER = 0.8  # the chance of a verdict, with the seeds that are said to settle a question


class Estimate(NamedTuple):
    """The bounds are NaN with one seed, and the mean too with none."""

    mean: float
    low: float
    high: float
    seeds: int


def per_seed(values: Iterable[tuple[int, float | None]]) -> Array:
    return np.array(list(by_seed(values).values()))


def by_seed(values: Iterable[tuple[int, float | None]]) -> dict[int, float]:
    """The mean of each seed's values, in the order of the seeds. Gaps are left out."""
    groups = defaultdict(list)
    for seed, value in values:
        if value is not None and not math.isnan(value):
            groups[seed].append(value)
    return {seed: sum(group) / len(group) for seed, group in sorted(groups.items())}


def mean_interval(sample: Array, alpha: float = ALPHA) -> Estimate:
    """Student's t interval.

    It equals that of `scipy.stats.ttest_1samp`, whose module takes longer to import than a small
    sweep takes to run.
    """
    count = len(sample)
    if count < 2:
        return Estimate(float(sample[0]) if count else math.nan, math.nan, math.nan, count)
    mean, deviation = float(sample.mean()), float(sample.std(ddof=1))
    reach = float(special.stdtrit(count - 1, 1 - alpha / 2)) * deviation / math.sqrt(count)
    return Estimate(mean, mean - reach, mean + reach, count)


def rate_interval(sample: Array) -> Estimate:
    """Wilson's score interval, as of `scipy.stats.binomtest`, but for fractional counts too."""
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


def seeds_to_pass(differences: Array, family: int, threshold: float = 0) -> float:
    """How many seeds would show the mean to be clearly above the threshold, if these are typical.

    The normal power formula, with Guenther's (1981) term for Student's t. Infinite if it is not
    above.
    """
    gap = float(differences.mean()) - threshold
    if gap <= 0 or len(differences) < 2:
        return math.inf
    level, power = special.ndtri([1 - ALPHA / family / 2, POWER]).tolist()
    by_spread = ((level + power) * float(differences.std(ddof=1)) / gap) ** 2 + level**2 / 2
    differing = np.count_nonzero(differences != threshold) / len(differences)
    return max(by_spread, seeds_needed(family) / differing)


class Margin(NamedTuple):
    """The least difference that matters, in a measure whose values lie `span` apart at most."""

    size: float
    span: float

    @property
    def least_seeds(self) -> int:
        """By the rule of three, fewer could miss a rare outcome that is worth the whole margin."""
        return math.ceil(round(3 * self.span / self.size, 6))

    def bounds(self, differences: Array, family: int) -> bool:
        """Whether their mean is clearly below the margin."""
        enough = len(differences) >= self.least_seeds
        return enough and judged(differences, family, self.size).sign < 0

    def seeds_to_bound(self, differences: Array, family: int) -> float:
        return max(self.least_seeds, seeds_to_pass(-differences, family, -self.size))
