"""The one measure by which a sweep's cells are ranked, and where a measure has no room to move."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from vidya.beings.state import PLAYER
from vidya.lab.design.experiment import SweepCell
from vidya.lab.intervals import Margin
from vidya.lab.measures import GAIN, MEAN_GVC, WON, Measure
from vidya.lab.running.outcome import DEATH_GAIN
from vidya.lab.stats.analysis import Analysis
from vidya.lab.stats.claims import LARGE
from vidya.scenario.clans import as_player, clan_name

RATE_MARGIN = Margin(LARGE.size / 100, 1)
NOUNS = {WON: "win rate", MEAN_GVC: "mean GVC", GAIN: "GVC gain"}


class Goal(NamedTuple):
    measure: Measure
    noun: str
    margin: Margin | None = None  # animals' figures have no common scale
    is_timed: bool = False  # whether the decisions that are timed are of the clan in question


def goal_of(analysis: Analysis) -> Goal | None:
    """The user's first measure; else wins, unless nearly all games or none were won; else mean
    GVC; else a figure of animals."""
    if analysis.own:
        return Goal(analysis.own[0], analysis.own[0].label)
    animals = [each for each in analysis.measures if each in analysis.of_animals]
    scores = [each for each in animals if each.column.startswith("score.")]
    if scores or not analysis.has_clan:
        return _animal_goal(analysis, scores or animals)
    clan = _clan_in_question(analysis)
    measure, margin = MEAN_GVC, Margin(LARGE.size, _fullest(analysis))
    if WON in analysis.measures:
        rates = _typical(analysis, _of(WON, clan)).values()
        if any(rate > RATE_MARGIN.size for rate in rates) and min(rates) < 1 - RATE_MARGIN.size:
            measure, margin = WON, RATE_MARGIN
    return Goal(_of(measure, clan), _noun(measure, clan), margin, clan == PLAYER)


def _animal_goal(analysis: Analysis, measures: list[Measure]) -> Goal | None:
    """That of a species with a varied key, if there is one."""

    def is_varied(measure: Measure) -> bool:
        return bool(analysis.experiment.varied_in(f"species.{measure.column.partition('.')[2]}"))

    measure = max(measures, key=is_varied, default=None)
    return measure and Goal(measure, _noun(measure, PLAYER))


def _clan_in_question(analysis: Analysis) -> int:
    """The player's, unless every key that is one clan's own is the same rival's."""
    experiment = analysis.experiment
    owners = [clan for clan in experiment.clans if experiment.varied_in(f"clans.{clan_name(clan)}")]
    return owners[0] if len(owners) == 1 else PLAYER


def _of(measure: Measure, clan: int) -> Measure:
    return measure if clan == PLAYER else measure.of_clan(clan)


def _noun(measure: Measure, clan: int) -> str:
    noun = NOUNS.get(measure, measure.label[0].lower() + measure.label[1:])
    return noun if clan == PLAYER else f"{noun} of {clan_name(clan)}"


def _fullest(analysis: Analysis) -> float:
    return max(as_player(cell.scenario).body.full for cell in analysis.experiment.cells)


def _typical(analysis: Analysis, measure: Measure) -> dict[str, float]:
    """By the name of each cell that has one: a rate, or else the median over its seeds."""
    middle, typical = np.mean if measure.is_rate else np.median, {}
    for cell in analysis.experiment.cells:
        if sample := list(analysis.values_of(cell, measure).values()):
            typical[cell.name] = float(middle(sample))
    return typical


def limit_warnings(analysis: Analysis) -> Iterator[str]:
    """For each measure that two cells or more have at its ceiling, or at its floor."""
    clan, cells = _clan_in_question(analysis), analysis.results.cells
    presented = analysis.measures
    limited = [each for each in NOUNS if each in presented and (each != GAIN or analysis.claims)]
    populations = [each for each in presented if each.column.startswith("population.")]
    for measure in limited + populations:
        typical = _typical(analysis, _of(measure, clan) if measure in NOUNS else measure)
        ranges = {name: _room(measure, cells[name]) for name in typical}
        at_limit = {
            "Ceiling": sum(typical[name] >= top for name, (_, top) in ranges.items()),
            "Floor": sum(typical[name] <= bottom for name, (bottom, _) in ranges.items()),
        }
        for limit, count in at_limit.items():
            if count >= 2:
                yield (
                    f"{limit}: in {count:,} of {len(cells):,} cells,"
                    f" {_pressed(measure, clan, limit == 'Ceiling')}."
                    " A difference between those cells would hardly show in it."
                )


def _room(measure: Measure, cell: SweepCell) -> tuple[float, float]:
    """Outside these bounds, a measure is within the margin of the least or the most possible."""
    body, size = as_player(cell.scenario).body, LARGE.size
    return {
        WON: (RATE_MARGIN.size, 1 - RATE_MARGIN.size),
        MEAN_GVC: (size, body.full - size),
        GAIN: (DEATH_GAIN + size, body.full - body.start - size),
    }.get(measure, (0, math.inf))


def _pressed(measure: Measure, clan: int, at_top: bool) -> str:
    if measure not in NOUNS:
        return f"the {_noun(measure, PLAYER)} ends at 0 in most runs"
    typical = "" if measure.is_rate else "median run's "
    return (
        f"the {typical}{_noun(measure, clan)} is within {LARGE.size:g} points of the"
        f" {'most' if at_top else 'least'} possible"
    )
