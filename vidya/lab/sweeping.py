"""A sweep from start to end, for the command and for Python users."""

import warnings
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, closing, nullcontext
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from loky import cpu_count

from vidya.errors import VidyaError, whole_number
from vidya.game.scenario.load import Settings
from vidya.game.warmup import warm_up
from vidya.lab.design.experiment import Experiment
from vidya.lab.design.planning import MAX_RUNS, check_playable, design
from vidya.lab.results.folder import claimed
from vidya.lab.results.journal import Journal
from vidya.lab.results.rows import Results
from vidya.lab.results.sheets import Row
from vidya.lab.running.dispatch import Backlog, dispatch
from vidya.lab.running.pools import check_address, cluster_pool, local_pool
from vidya.lab.running.task import Failed, Finished
from vidya.lab.stats.analysis import Analysis

FAILURES_SHOWN = 5

Progress = Callable[[float], AbstractContextManager[Callable[[float], None]]]


class Audience(NamedTuple):
    """Who hears how a sweep is going. `progress` takes the number of runs to do."""

    warn: Callable[[str], None]
    note: Callable[[str], None] = lambda _: None
    progress: Progress = lambda _: nullcontext(lambda _: None)


class Workforce(NamedTuple):
    jobs: int
    scheduler: str | None


def sweep(
    source: str | Path = "paper",
    *,
    vary: Mapping[str, Iterable[Any]] | None = None,
    settings: Settings | None = None,
    runs: int = 30,
    seed: int = 1,
    ticks: int | None = None,
    mind: str | Path | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    out: str | Path | None = None,
    report: bool = True,
) -> list[Row]:
    """Do what `vidya sweep` does, and return the rows of `runs.csv` as dictionaries.

    A value of `deva.bot` may be a function from a `PlayerView` to (a Jiva's id, a cell) or None.
    Nothing is written unless `out` names a folder; `report=False` then keeps only the runs.
    Runs that keep failing are left out with a warning, and it is an error if all do.
    """
    experiment = design(source, settings or {}, vary or {}, mind, seed, runs, ticks)
    workforce = checked_workforce(jobs, scheduler)
    prepare(experiment)
    audience = Audience(warn=partial(warnings.warn, stacklevel=2))
    folder = None if out is None else Path(out)
    results = carry_out(experiment, workforce, folder, audience, report).results
    if results.failed and not len(results):
        raise VidyaError(account_of(results.failed))
    if results.failed:
        audience.warn(account_of(results.failed))
    return [row for row in results.rows() if row["seed"] in experiment.seeds]


def checked_workforce(jobs: int | None, scheduler: str | None) -> Workforce:
    """Jobs beyond the cores would only spoil the timings, so there are no more, or else two."""
    if jobs is not None and scheduler is not None:
        raise VidyaError("Give jobs or a scheduler, not both: a cluster has its own workers.")
    if scheduler is not None:
        check_address(scheduler)
    cores = int(cpu_count())
    asked = cores if jobs is None else whole_number("jobs", jobs, MAX_RUNS, least=1)
    return Workforce(min(asked, max(2, cores)), scheduler)


def prepare(experiment: Experiment) -> None:
    warm_up()  # compile once, here, and not in every worker
    check_playable(experiment)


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
    with claimed(folder, experiment):
        journal = Journal(folder, results, audience.warn)
        _run_missing(results, workforce, audience, journal.append)
        journal.rewrite_sheet()
        if report:
            from vidya.lab.report.publish import publish

            publish(analysis, folder)
    return analysis


def _run_missing(
    results: Results,
    workforce: Workforce,
    audience: Audience,
    keep: Callable[[list[Finished]], None],
) -> None:
    missing = results.missing()
    total, done = sum(len(seeds) for _, seeds in missing), 0
    if len(results):
        audience.note(f"Found {len(results):,} finished runs in {results.folder}; {total:,} to go.")
    if workforce.scheduler is None:
        open_pool = partial(local_pool, min(workforce.jobs, total))
    else:
        open_pool = partial(cluster_pool, workforce.scheduler, audience.warn)
    with audience.progress(total) as show, closing(dispatch(Backlog(missing), open_pool)) as ends:
        for outcomes in ends:
            keep([each for each in outcomes if isinstance(each, Finished)])
            results.add(each for each in outcomes if isinstance(each, Failed))
            done += len(outcomes)
            show(done)


def account_of(failed: list[Failed]) -> str:
    lines = [f"Runs that failed every time, and are left out: {len(failed):,}."]
    for cell, seed, reason in sorted(failed)[:FAILURES_SHOWN]:
        lines.append(f"  {cell}{', ' if cell else ''}seed {seed}: {reason}")
    return "\n".join(lines)
