"""The columns of a run that are summarised, and how each is written."""

import math
from typing import NamedTuple

from vidya.core.records import Array
from vidya.game.evolution.progress import SCORED_MINDS
from vidya.lab.design.experiment import Experiment
from vidya.lab.intervals import Estimate, mean_interval, rate_interval


class Measure(NamedTuple):
    column: str
    label: str
    digits: int = 1
    is_rate: bool = False
    least: float = 0  # that it can be

    def estimate(self, sample: Array) -> Estimate:
        estimate = rate_interval(sample) if self.is_rate else mean_interval(sample)
        return estimate._replace(low=max(estimate.low, self.least))

    def text(self, value: float, sign: str = "") -> str:
        if math.isnan(value):
            return ""
        form = f"{sign if value else ''}z,.{self.digits}{'%' if self.is_rate else 'f'}"
        return format(value, form).replace("-", "\N{MINUS SIGN}")

    def range_text(self, estimate: Estimate, sign: str = "") -> str:
        low, high = self.text(estimate.low, sign), self.text(estimate.high, sign)
        return f"{low} to {high}" if low else ""


GAIN = Measure("gvc_gain", "GVC gain", least=-math.inf)
MEAN_GVC = Measure("mean_gvc", "Mean GVC")
DIED = Measure("died", "Died", 0, is_rate=True)
WON = Measure("won", "Won", 0, is_rate=True)
TIME = Measure("us_per_decision", "µs/decision")
DEPTH = Measure("mean_depth", "Depth reached", 2)
CLAN_MEASURES = (GAIN, MEAN_GVC, DIED, WON, TIME, DEPTH)


def animal_measures(experiment: Experiment) -> list[Measure]:
    return [
        *(Measure(f"population.{name}", f"Population of {name}") for name in experiment.species),
        *(
            Measure(f"score.{name}", f"Score of {name}", 2, least=-math.inf)
            for name in experiment.species_with(*SCORED_MINDS)
        ),
        *(
            Measure(f"cultures.{name}", f"Cultures of {name}")
            for name in experiment.species_with("rules")
        ),
    ]
