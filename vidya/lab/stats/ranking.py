"""Options ranked by one measure, each against each on the seeds that they share."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from vidya.core.records import Array
from vidya.lab.intervals import Difference, Margin, judged, seeds_to_pass

CHEAPER = 0.8  # of another's time for a decision, at most, to be preferred for that

BySeed = Mapping[int, float]


class Option(NamedTuple):
    """A cell, or a clan."""

    name: str
    results: BySeed
    times: BySeed  # empty if time is no part of the question
    settings: str = ""  # those that its name does not tell

    @property
    def sample(self) -> Array:
        return np.array(list(self.results.values()))

    @property
    def mean(self) -> float:
        return float(self.sample.mean())

    @property
    def time(self) -> float:
        return sum(self.times.values()) / len(self.times) if self.times else math.nan


def paired(ours: BySeed, theirs: BySeed) -> Array:
    return np.array([ours[seed] - theirs[seed] for seed in ours if seed in theirs])


class Ranking:
    """The results choose which pairs are looked at, so the family is every pair."""

    def __init__(self, options: Sequence[Option], margin: Margin | None) -> None:
        self.options = sorted(options, key=lambda option: -option.mean)
        self.margin, self.family = margin, math.comb(len(options), 2)
        self.best = self.options[0]

    def others(self, option: Option) -> list[Option]:
        return [each for each in self.options if each is not option]

    def lead(self, option: Option, other: Option) -> Difference:
        """It has no interval if every seed gave the same, since one of no width would mislead."""
        estimate, sign = judged(paired(option.results, other.results), self.family)
        if estimate.low == estimate.high:
            estimate = estimate._replace(low=math.nan, high=math.nan)
        return Difference(estimate, sign)

    def beats_all(self, option: Option) -> bool:
        return all(self.lead(option, other).sign > 0 for other in self.others(option))

    def choice(self, usual: Option | None) -> Option:
        """Of those that are level with the best: the usual one, unless one is clearly cheaper."""
        level = [self.best, *filter(self._is_level, self.others(self.best))]
        first = usual if usual and usual in level else self.best
        cheaper = [each for each in level if self.is_cheaper(each, first)]
        cheapest = min(cheaper, key=lambda option: option.time, default=first)
        return next((each for each in cheaper if not self.is_cheaper(cheapest, each)), first)

    def _is_level(self, option: Option) -> bool:
        close = self.margin is not None and self.best.mean - option.mean < self.margin.size
        return close and self.lead(self.best, option).sign == 0

    def is_cheaper(self, option: Option, other: Option) -> bool:
        saves_enough = option.time <= CHEAPER * other.time
        return saves_enough and judged(paired(option.times, other.times), self.family).sign < 0

    def doubts(self, option: Option) -> dict[str, float]:
        """Each rival that may yet be better by the margin, and the seeds that would tell."""
        doubts = {}
        for rival in self.others(option):
            leads = paired(rival.results, option.results)
            sign = judged(leads, self.family).sign
            if (
                not len(leads)
                or sign < 0
                or (self.margin and self.margin.bounds(leads, self.family))
            ):
                continue
            seeds = [] if sign else [seeds_to_pass(way * leads, self.family) for way in (1, -1)]
            seeds += [self.margin.seeds_to_bound(leads, self.family)] if self.margin else []
            doubts[rival.name] = min(seeds, default=math.inf)
        return doubts
