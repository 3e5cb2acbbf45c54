"""What a sweep's summary and its report open with: which settings to use, and what is open."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from vidya.lab.design.experiment import NAME_KEY, POINT_KEY, SweepCell, own_rules
from vidya.lab.design.planning import MAX_RUNS
from vidya.lab.design.values import describe
from vidya.lab.intervals import seeds_needed
from vidya.lab.measures import TIME, WON
from vidya.lab.stats.analysis import Analysis
from vidya.lab.stats.claims import FAMILY, INCONCLUSIVE, LARGE, Claim
from vidya.lab.stats.contest import SUBJECTS, Contest
from vidya.lab.stats.goal import Goal, goal_of, limit_warnings
from vidya.lab.stats.ranking import Option, Ranking
from vidya.scenario.clans import clan_count, clan_name


class Answer(NamedTuple):
    headline: str
    sentences: list[str]
    warnings: list[str]


def answer_for(analysis: Analysis) -> Answer:
    headline, *sentences = _conclusion(analysis)
    return Answer(headline, sentences, list(limit_warnings(analysis)))


def _conclusion(analysis: Analysis) -> list[str]:
    cells = [cell for cell in analysis.experiment.cells if analysis.results.runs_of(cell)]
    if not cells:
        return ["No run finished, so there is no answer."]
    if len(cells) == 1 and analysis.experiment.is_contest and clan_count(cells[0].scenario) > 1:
        return _about_clans(analysis, cells[0])
    goal = goal_of(analysis)
    options = {cell.name: _option(analysis, cell, goal) for cell in cells} if goal else {}
    options = {name: option for name, option in options.items() if option.results}
    if not goal or not options:
        return ["Nothing lived in these runs, so there is nothing to choose by."]
    if len(options) == 1:
        (only,) = options.values()
        return ["There is one cell with results, so nothing to choose.", _figures(only, goal)]
    ranking = Ranking(list(options.values()), goal.margin)
    return _about_cells(analysis, ranking, options.get(analysis.experiment.usual or ""), goal)


def _about_cells(
    analysis: Analysis, ranking: Ranking, usual: Option | None, goal: Goal
) -> list[str]:
    if _too_few(ranking):
        headline = f"Too few runs to choose. So far, {ranking.best.name} has the highest mean."
        return [headline, _figures(ranking.best, goal), _least_runs(ranking.family)]
    choice = ranking.choice(usual)
    return [
        _headline(ranking, choice, usual, goal),
        _figures(choice, goal),
        *_gains_and_costs(ranking, choice, usual, goal),
        _certainty(analysis, ranking, choice, goal),
    ]


def _too_few(ranking: Ranking) -> bool:
    return len(ranking.best.results) < seeds_needed(ranking.family)


def _headline(ranking: Ranking, choice: Option, usual: Option | None, goal: Goal) -> str:
    others = ranking.others(choice)
    if not any(
        ranking.lead(choice, other).sign > 0 or ranking.is_cheaper(choice, other)
        for other in others
    ):
        same = all(other.results == choice.results for other in others)
        found = f"These settings make no {'' if same else 'clear '}difference to the {goal.noun}."
        return f"{found} Keep {choice.name}." if choice is usual and goal.margin else found
    if goal.measure.column.startswith("population."):  # more is not better
        return f"The {goal.noun} differs between cells. It is highest with {choice.name}."
    if choice is usual:
        return f"Keep {choice.name}, as the scenario has."
    return f"{'For now, use' if ranking.doubts(choice) else 'Use'} {choice.name}."


def _figures(option: Option, goal: Goal) -> str:
    result = goal.measure.full_text(goal.measure.estimate(option.sample))
    time = f", and a decision takes {TIME.text(option.time)} µs" if option.times else ""
    where = f"With {option.name}, the" if option.name else "The"
    if option.settings:
        where = f"{option.name[0].upper()}{option.name[1:]} has {option.settings}. Its"
    return f"{where} {goal.noun} is {result}{time}."


def _gains_and_costs(
    ranking: Ranking, choice: Option, usual: Option | None, goal: Goal
) -> Iterator[str]:
    others = ranking.others(choice)
    roles = [
        ("the scenario's own", usual),
        ("the runner-up" if choice is ranking.best else "the highest", others[0]),
        ("the lowest", ranking.options[-1]),
    ]
    told = {choice.name}
    for role, other in roles:
        if other and other.name not in told:
            told.add(other.name)
            estimate, sign = ranking.lead(choice, other)
            lead = goal.measure.full_text(estimate, "+")
            doubt = "" if sign else ", no clear difference"
            share = choice.time / other.time
            cost = "" if math.isnan(share) else f", for {share:.2f} times the time"
            if lead:  # else they share no seed
                yield f"Against {role} ({other.name}), that is {lead}{doubt}{cost}."


def _certainty(analysis: Analysis, ranking: Ranking, choice: Option, goal: Goal) -> str:
    if ranking.beats_all(choice):
        return "It is clearly above every other cell."
    doubts = ranking.doubts(choice)
    if not doubts:
        bound = f" by as much as {LARGE.size:g} points" if goal.margin else ""
        return f"No other cell is higher{bound}."
    rivals = [each for each in ranking.others(choice) if each.name in doubts]
    reach, name = max((ranking.lead(each, choice).estimate.high, each.name) for each in rivals)
    by = f" by up to {goal.measure.text(reach)}" if reach > 0 else ""
    more = f", and {len(rivals) - 1:,} more may be higher too" if rivals[1:] else ""
    settling = runs_to_settle(analysis, max(doubts.values()), ranking.family)
    return f"Still open: {name} may be higher{by}{more}. {settling}"


def _about_clans(analysis: Analysis, cell: SweepCell) -> list[str]:
    measure, rules = Contest(analysis).measure, own_rules(cell.scenario)
    options = [
        Option(clan_name(clan), analysis.values_of(cell, measure.of_clan(clan)), {})
        for clan in range(clan_count(cell.scenario))
    ]
    ranking = Ranking(options, None)
    best, second, *_ = ranking.options
    name = f"{best.name}, with {rules[best.name]}," if best.name in rules else best.name
    lead = measure.full_text(ranking.lead(best, second).estimate, "+")
    figures = (
        f"{best.name}'s {SUBJECTS[measure]} is {measure.full_text(measure.estimate(best.sample))}."
        f" Its lead over {second.name} is {lead}."
    )
    if ranking.beats_all(best):
        return [f"{name} {'wins most often' if measure == WON else 'grows largest'}.", figures]
    seeds = max(ranking.doubts(best).values(), default=math.inf)
    settling = runs_to_settle(analysis, seeds, ranking.family)
    return ["No clan is clearly ahead of all the others.", figures, settling]


def _option(analysis: Analysis, cell: SweepCell, goal: Goal) -> Option:
    """A design's point goes by its name or its number, since it may have many keys."""
    place = analysis.experiment.places[cell.name]
    name = ", ".join(_label(key, value) for key, value in place.items())
    keys = {key: value for key, value in cell.varied.items() if key not in place}
    times = analysis.values_of(cell, TIME) if goal.is_timed else {}
    return Option(name, analysis.values_of(cell, goal.measure), times, describe(keys))


def _label(key: str, value: object) -> str:
    return {NAME_KEY: f"“{value}”", POINT_KEY: f"point {value}"}.get(key, describe({key: value}))


def runs_to_settle(analysis: Analysis, seeds: float, family: int) -> str:
    """A forecast from few runs is rough, so it is rounded up to two digits."""
    experiment = analysis.experiment
    played = len({run.seed for run in analysis.results.runs()})
    if played < seeds_needed(family):
        return _least_runs(family)
    if seeds * sum(len(experiment.rotations_of(cell)) for cell in experiment.cells) > MAX_RUNS:
        return "It looks too close for any one sweep to settle."
    seeds = max(math.ceil(seeds), played + 1)
    step = 10 ** max(1, len(str(seeds)) - 2)
    return f"About {math.ceil(seeds / step) * step:,} runs a cell would settle it."


def _least_runs(family: int) -> str:
    return f"A verdict takes at least {seeds_needed(family)} runs a cell."


def what_is_open(analysis: Analysis, claim: Claim) -> str:
    is_open = claim.verdict == INCONCLUSIVE
    return runs_to_settle(analysis, claim.seeds_to_settle, FAMILY) if is_open else ""
