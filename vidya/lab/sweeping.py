"""A sweep from start to end, for the command and for Python users."""

import warnings
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from numbers import Real
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from vidya.analysis.warmup import warm_up
from vidya.errors import File, VidyaError, as_path, brief
from vidya.lab.design import planning
from vidya.lab.design.experiment import Experiment
from vidya.lab.design.own_measures import OwnMeasures, packed_measures
from vidya.lab.report.notebook import SweepRows
from vidya.lab.results.folder import claimed
from vidya.lab.results.journal import Journal
from vidya.lab.results.replay import COPIES
from vidya.lab.results.rewriter import Rewriter
from vidya.lab.results.rows import Results
from vidya.lab.results.sheets import Row
from vidya.lab.running.cluster import check_address, cluster_pool
from vidya.lab.running.dispatch import Backlog, dispatch
from vidya.lab.running.jobs import checked_jobs
from vidya.lab.running.pools import Pool, local_pool, this_process
from vidya.lab.running.task import Failed, Finished, Outcomes, Stuck, run_name
from vidya.lab.stats.analysis import Analysis
from vidya.scenario.load import Settings

FAILURES_SHOWN = 5
TIMEOUT = 60.0  # seconds for one answer of a Python Deva

Progress = Callable[[float], AbstractContextManager[Callable[[float], None]]]


class Audience(NamedTuple):
    """Who hears how a sweep is going. `progress` takes the number of runs to do."""

    warn: Callable[[str], None]
    note: Callable[[str], None] = lambda _: None
    progress: Progress = lambda _: nullcontext(lambda _: None)


class Workforce(NamedTuple):
    jobs: int
    scheduler: str | None
    timeout: float | None


def sweep(
    source: str | Path = "paper",
    *,
    vary: Mapping[str, Any] | None = None,
    design: File | Iterable[Settings] | None = None,
    settings: Settings | None = None,
    runs: int | None = None,
    seed: int | None = None,
    seeds: Iterable[int] | int | None = None,
    rotate: bool = False,
    ticks: int | None = None,
    mind: str | Path | None = None,
    measures: OwnMeasures | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    out: str | Path | None = None,
    report: bool = True,
    timeout: float | None = TIMEOUT,
) -> list[Row]:
    """Do what `vidya sweep` does, and return the rows of `runs.csv` as dictionaries.

    `design` lists the cells one by one, as dictionaries of settings or in a CSV file.
    A value of `deva.bot` may be a function from a `PlayerView` to (a Jiva's id, a cell) or None.
    Five keys of `mind` take functions too: see docs/research/operators.md.
    A run fails if that function takes more than `timeout` seconds over one answer.
    Each of `measures` takes the finished `Game`, and gives the number for a column of its own.
    `rotate` plays each seed once for each rotation of the clans through the camps.
    Nothing is written unless `out` names a folder; `report=False` then keeps only the runs.
    Runs that keep failing are left out with a warning, and it is an error if all do.
    """
    settings, vary = {} if settings is None else settings, {} if vary is None else vary
    experiment = planning.design(
        source, settings, vary, mind, seed, runs, ticks, seeds, rotate, design
    ).measuring(packed_measures(measures))
    workforce = checked_workforce(jobs, scheduler, timeout)
    folder = None if out is None else as_path("out", out)
    if not isinstance(report, int | np.bool_):
        raise VidyaError(f"report must be True or False, not {brief(report)}.")
    prepare(experiment)
    audience = Audience(warn=partial(warnings.warn, stacklevel=2))
    analysis = carry_out(experiment, workforce, folder, audience, report)
    results = analysis.results
    if results.failed and not len(results):
        raise VidyaError(account_of(results.failed))
    if results.failed:
        audience.warn(account_of(results.failed))
    asked = set(experiment.seeds)
    return SweepRows((row for row in results.rows() if row["seed"] in asked), analysis)


def checked_workforce(
    jobs: float | None, scheduler: str | None, timeout: float | None = TIMEOUT
) -> Workforce:
    if jobs is not None and scheduler is not None:
        raise VidyaError("Give jobs or a scheduler, not both: a cluster has its own workers.")
    if scheduler is not None:
        check_address(scheduler)
    return Workforce(checked_jobs(jobs), scheduler, _checked_timeout(timeout))


def _checked_timeout(timeout: Any) -> float | None:
    if timeout is None:
        return None
    if isinstance(timeout, bool) or not isinstance(timeout, Real) or not float(timeout) > 0:
        raise VidyaError(f"timeout must be seconds above 0, or None, not {brief(timeout)}.")
    return float(timeout)


def prepare(experiment: Experiment) -> None:
    warm_up()  # compile once, here, and not in every worker
    planning.check_playable(experiment)


def carry_out(
    experiment: Experiment,
    workforce: Workforce,
    folder: Path | None,
    audience: Audience,
    report: bool = True,
) -> Analysis:
    """Run whatever the folder lacks."""
    results = Results(experiment, folder)
    analysis = Analysis(results)
    if folder is None:
        _run_missing(results, workforce, audience, results.add)
        return analysis
    if report:  # now, while the workers are loading, and not later, while all cores but one idle
        from vidya.lab.report.publish import publish
    with claimed(folder, experiment):
        rewriter = Rewriter(folder, audience.warn)
        journal = Journal(results, rewriter)
        rewriter.write({f"{COPIES}/{file.copy_name}": file.content for file in experiment.files})
        try:
            _run_missing(results, workforce, audience, journal.append)
        except BaseException:
            with suppress(VidyaError):  # what stopped the sweep matters more
                journal.rewrite_sheet()
            raise
        journal.rewrite_sheet()
        if report:
            publish(analysis, rewriter)
    for name in sorted(rewriter.in_use):
        audience.warn(
            f"Could not refresh {folder / name}: it is open in another program, or read-only."
            " No run is lost. Close it, and the same command brings it up to date."
        )
    return analysis


def _run_missing(
    results: Results,
    workforce: Workforce,
    audience: Audience,
    store: Callable[[list[Finished]], None],
) -> None:
    missing, found = results.missing(), len(results)
    total = sum(len(seeds) for _, seeds in missing)
    if found:
        audience.note(f"Found {found:,} finished runs in {results.folder}; {total:,} to go.")
    if not total:
        return

    def keep(outcomes: Outcomes) -> None:
        store([each for each in outcomes if isinstance(each, Finished)])
        results.add(each for each in outcomes if isinstance(each, Failed))
        for stuck in (each for each in outcomes if isinstance(each, Stuck)):
            audience.warn(f"Gave up on {_line_for(stuck)}")
        if outcomes:
            show(len(results) - found + len(results.failed))

    with _pool_for(results.experiment, workforce) as pool, audience.progress(total) as show:
        dispatch(Backlog(missing), pool, keep, audience.warn)


def _pool_for(experiment: Experiment, workforce: Workforce) -> AbstractContextManager[Pool]:
    """A Deva with a time limit needs another process, since only a process can be stopped."""
    if workforce.scheduler is not None:
        return cluster_pool(workforce.scheduler, workforce.timeout)
    limited = workforce.timeout is not None and any(cell.deva for cell in experiment.cells)
    if workforce.jobs == 1 and not limited:
        return nullcontext(this_process())
    return local_pool(workforce.jobs, workforce.timeout)


def account_of(failed: list[Failed]) -> str:
    lines = [f"Runs that failed every time, and are left out: {len(failed):,}."]
    return "\n  ".join([*lines, *map(_line_for, sorted(failed)[:FAILURES_SHOWN])])


def _line_for(failed: Failed) -> str:
    return f"{run_name(failed.cell, failed.seed, failed.rotation)}: {failed.reason}"
