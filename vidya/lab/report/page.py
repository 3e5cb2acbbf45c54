"""The report: one HTML file that needs no other. The template escapes all that it is given."""

import base64
import itertools
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from vidya.game.names import TICKS_PER_SECOND
from vidya.lab import intervals, measures
from vidya.lab.design.experiment import BOT_KEY, ROTATION_KEY, SweepCell
from vidya.lab.design.identity import software
from vidya.lab.design.values import dotted, shown
from vidya.lab.report.figures import TRAITS_FIGURE, Plate
from vidya.lab.running.task import Finished, run_name
from vidya.lab.stats import paper
from vidya.lab.stats.analysis import Analysis, estimate_of, number
from vidya.lab.stats.answer import answer_for, what_is_open
from vidya.lab.stats.contest import Contest
from vidya.lab.stats.traits import Traits
from vidya.scenario.clans import as_player

MOST_LISTED = 200  # lines of a table; the CSV files hold the rest


class Pick(NamedTuple):
    """A run worth watching."""

    title: str
    name: str
    result: str
    digest: str
    command: str | None


def page_for(
    analysis: Analysis, contest: Contest, traits: Traits, plates: Sequence[Plate], folder: Path
) -> str:
    templates = Environment(
        loader=PackageLoader("vidya_assets", "report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"shown": shown, "count": "{:,}".format, "span": _span}
    templates.filters["stretches"] = _stretches
    templates.filters["of"] = lambda count, noun: f"{count:,} {noun}{'' if count == 1 else 's'}"
    templates.filters["base64"] = lambda content: base64.b64encode(content).decode()
    experiment = analysis.experiment
    return templates.get_template("report.html").render(
        analysis=analysis,
        experiment=experiment,
        scenario=as_player(experiment.cells[0].scenario),
        answer=answer_for(analysis),
        what_is_open=partial(what_is_open, analysis),
        contest=contest,
        traits=traits,
        plates=[plate for plate in plates if plate.name != TRAITS_FIGURE],
        trait_plates=[plate for plate in plates if plate.name == TRAITS_FIGURE],
        paper=_beside_the_paper(analysis),
        comparisons=_comparison_lines(analysis),
        picks=[(cell, _picks(analysis, cell, folder)) for cell in experiment.cells],
        record=_record(analysis),
        most_listed=MOST_LISTED,
        intervals=intervals,
        measures=measures,
    )


def _span(seconds: float) -> str:
    for unit, length in (("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"{seconds / length:,.0f} {unit}"
    return f"{seconds:.1f} seconds"


def _stretches(seeds: Sequence[int]) -> str:
    """Sorted seeds, as in "1 to 30, 42"."""
    groups = itertools.groupby(enumerate(seeds), lambda pair: pair[1] - pair[0])
    stretches = ([seed for _, seed in group] for _, group in groups)
    return ", ".join(f"{each[0]} to {each[-1]}" if each[1:] else str(each[0]) for each in stretches)


def _beside_the_paper(analysis: Analysis) -> dict[str, Any] | None:
    if not (runs := analysis.paper_runs):
        return None
    finished, cells = analysis.results.runs(), analysis.results.cells
    by_f = {f: [run for run in finished if cells[run.cell].varied["mind.f"] == f] for f in paper.F}
    return {
        "seeds": runs.gains.shape[-1],
        "family": sum(len(claim.evidence) for claim in analysis.claims),
        "gains": paper.gains_beside_the_papers(runs),
        "first_and_last": intervals.mean_interval(runs.gains[0, -1]),
        "slowest": runs.times.mean(axis=-1).max(),
        "depths": {f: estimate_of(group, measures.DEPTH) for f, group in by_f.items()},
    }


def _comparison_lines(analysis: Analysis) -> list[tuple[Any, dict[str, Any]]]:
    """For each pair of values, its comparisons by measure."""
    pairs = itertools.groupby(analysis.comparisons, lambda each: each[:3])
    return [(pair, {each.measure: each for each in group}) for pair, group in pairs]


def _picks(analysis: Analysis, cell: SweepCell, folder: Path) -> list[Pick]:
    runs = analysis.results.runs_of(cell)
    if not runs:
        return []
    if measures.GAIN.column in runs[0].columns:
        ranking, titles = [measures.WON, measures.GAIN, measures.MEAN_GVC], ("Best", "Worst")
        ranked = sorted(runs, key=lambda run: [number(run, each.column) for each in ranking])
    else:
        ranked, titles = sorted(runs, key=_animals), ("Most animals", "Fewest animals")
    chosen = (
        zip(titles, (ranked[-1], ranked[0]), strict=True)
        if len(runs) > 1
        else [("Only run", runs[0])]
    )
    return [
        Pick(
            title,
            run_name("", run.seed, run.rotation).capitalize(),
            _result_of(run),
            str(run.columns["digest"]),
            analysis.results.command_for(run, folder.absolute()),
        )
        for title, run in chosen
    ]


def _animals(run: Finished) -> float:
    return sum(number(run, column) for column in run.columns if column.startswith("population."))


def _result_of(run: Finished) -> str:
    if measures.GAIN.column not in run.columns:
        return f"{_animals(run):,.0f} animals"
    fate = "won, " if run.columns["won"] else "died, " if run.columns["died"] else ""
    return f"{fate}gain {measures.GAIN.text(number(run, measures.GAIN.column))}"


def _record(analysis: Analysis) -> dict[str, Any]:
    experiment, runs = analysis.experiment, analysis.results.runs()
    first = experiment.cells[0]
    rules = dict(dotted(first.scenario.model_dump())) | {"ticks": first.ticks}
    if experiment.rotate:
        rules[ROTATION_KEY] = "each in turn"
    settings = experiment.settings | ({BOT_KEY: first.deva.label} if first.deva else {})
    return {
        "software": software(),
        "date": datetime.now(UTC).strftime("%Y-%m-%d %H:%M UTC"),
        "machines": Counter(run.machine for run in runs),
        "seeds": sorted({run.seed for run in runs}),
        "play_seconds": sum(number(run, "last_tick") for run in runs) / TICKS_PER_SECOND,
        "work_seconds": sum(run.seconds for run in runs),
        "ticks": sorted({cell.ticks for cell in experiment.cells}),
        "functions": experiment.fingerprints,
        "settings": {key: value for key, value in settings.items() if key not in experiment.levels},
        "rules": {
            key: value
            for key, value in rules.items()
            if not any(f"{key}.".startswith(f"{varied}.") for varied in experiment.levels)
        },
    }
