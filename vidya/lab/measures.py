"""The columns of a run that are summarised, and how each is written."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from vidya.beings.people import TRAIT_NAMES
from vidya.core.records import Array
from vidya.errors import VidyaError
from vidya.game.evolution.progress import SCORED_MINDS
from vidya.lab.design.experiment import Experiment
from vidya.lab.intervals import Estimate, mean_interval, rate_interval


class Measure(NamedTuple):
    column: str
    label: str
    digits: int = 1
    is_rate: bool = False
    least: float = 0  # that it can be
    most: float = math.inf

    def estimate(self, sample: Array) -> Estimate:
        estimate = rate_interval(sample) if self.is_rate else mean_interval(sample)
        return estimate._replace(
            low=max(estimate.low, self.least), high=min(estimate.high, self.most)
        )

    def text(self, value: float, sign: str = "") -> str:
        if math.isnan(value):
            return ""
        form = f"{sign if value else ''}z,.{self.digits}{'%' if self.is_rate else 'f'}"
        return format(value, form).replace("-", "\N{MINUS SIGN}")

    def range_text(self, estimate: Estimate, sign: str = "") -> str:
        low, high = self.text(estimate.low, sign), self.text(estimate.high, sign)
        return f"{low} to {high}" if low else ""

    def full_text(self, estimate: Estimate, sign: str = "") -> str:
        """As in "62% (48% to 74%)"."""
        interval = self.range_text(estimate, sign)
        return self.text(estimate.mean, sign) + (f" ({interval})" if interval else "")

    def of_clan(self, clan: int) -> "Measure":
        return self._replace(column=f"clan{clan}.{self.column}")


GAIN = Measure("gvc_gain", "GVC gain", least=-math.inf)
MEAN_GVC = Measure("mean_gvc", "Mean GVC")
DIED = Measure("died", "Died", 0, is_rate=True)
WON = Measure("won", "Won", 0, is_rate=True)
TIME = Measure("us_per_decision", "µs/decision")
DEPTH = Measure("mean_depth", "Depth reached", 2)
CLAN_MEASURES = (GAIN, MEAN_GVC, DIED, WON, TIME, DEPTH)
ALIVE = Measure("alive", "Alive")
TRAITS = tuple(Measure(f"trait.{name}", name.capitalize(), 2, most=1) for name in TRAIT_NAMES)
CLAN_RESULTS = (WON, ALIVE, MEAN_GVC)


def society_measures(experiment: Experiment) -> list[Measure]:
    """The traits of all the living, and then each clan's results and traits."""
    own = [each.of_clan(clan) for clan in experiment.clans for each in (*CLAN_RESULTS, *TRAITS)]
    return [*TRAITS, *own] if own else []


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


def built_in_measures(experiment: Experiment) -> list[Measure]:
    return [*CLAN_MEASURES, *animal_measures(experiment), *society_measures(experiment)]


def own_measure(name: str, values: Iterable[float]) -> Measure:
    """A user's. It is written with three figures of its largest value."""
    largest = max(map(abs, values), default=0) or 1
    return Measure(name, name, max(0, 2 - math.floor(math.log10(largest))), least=-math.inf)


def check_own_names(names: list[str], columns: list[str]) -> None:
    """`columns` are all of a sweep's, with the users' among them. Each mean has two ends too."""
    taken = [name + end for name in columns for end in ("", "_low", "_high")]
    for name in names:
        if taken.count(name) > 1:
            raise VidyaError(
                f"The measure {name} shares its name with another column. Name it yourself, as in"
                ' measures={"mine": function}.'
            )
