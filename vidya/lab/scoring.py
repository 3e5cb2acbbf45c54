"""One setting's score, for an optimiser that chooses the settings itself."""

from collections.abc import Iterable

from vidya.errors import File, VidyaError, brief
from vidya.lab.design.own_measures import OwnMeasure, packed_measures
from vidya.lab.design.planning import design
from vidya.lab.intervals import Estimate, mean_interval, per_seed
from vidya.lab.measures import TIME, built_in_measures
from vidya.lab.results.rows import Results
from vidya.lab.running.run import measure_run
from vidya.scenario.load import Settings

OWN = "given"  # the name of a measure that is a function


def score(
    source: File = "paper",
    settings: Settings | None = None,
    *,
    measure: str | OwnMeasure = "mean_gvc",
    runs: int | None = None,
    seed: int | None = None,
    seeds: Iterable[int] | int | None = None,
    ticks: int | None = None,
    mind: File | None = None,
) -> Estimate:
    """The mean of one column of a sweep, with its 95% interval, for exactly these settings.

    `measure` may also be a function of the finished `Game`.
    The runs are those that `sweep` would play. They are played in this process and write nothing.
    An error in one is raised, since a mean of the rest would mislead.
    """
    fixed = {} if settings is None else settings
    experiment = design(source, fixed, None, mind, seed, runs, ticks, seeds)
    if callable(measure):
        experiment, measure = experiment.measuring(packed_measures({OWN: measure})), OWN
    numeric = [name for name in Results(experiment, None).measured if name != "digest"]
    if measure not in numeric:
        raise VidyaError(f"{brief(measure)} is not a measure. Choose from {', '.join(numeric)}.")
    (cell,), timed = experiment.cells, measure == TIME.column
    sample = per_seed(
        (each, measure_run(cell, each, timed)[0].get(measure)) for each in experiment.seeds
    )
    if not len(sample):
        raise VidyaError(f"No run of {experiment.scenario_name} had a value of {measure}.")
    known = built_in_measures(experiment)
    estimate = next((each.estimate for each in known if each.column == measure), mean_interval)
    return estimate(sample)
