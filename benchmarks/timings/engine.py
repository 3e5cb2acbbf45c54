"""The engine alone: its pace, larger worlds, odd inputs and Python calls."""

import statistics
from collections.abc import Iterator
from functools import partial

from benchmarks.results import Result, Row, Run, Table, target
from benchmarks.support import workloads
from benchmarks.support.clocks import command_seconds, in_new_process, medians

SEEDS = range(700_000, 700_005)
PACE = Table("speed", "engine", "Work | Result | Target")
INPUTS = Table("speed", "inputs", "`sandbox`, with | A decision | Times real time")
CALLS = Table("speed", "calls", "From Python, on `island` | Each call")
GIGABYTE = 1e9


def scale_rows(run: Run) -> Iterator[Row]:
    (pace,) = medians(run.seeds, partial(workloads.pace, "island"))
    yield "`island`, whole games", f"{pace:,.0f}× real time", target("1,000×", pace >= 1000)
    for name, share in (("sandbox", 1), ("crowd", run.size(0.1, 0.01))):
        costs = [
            [in_new_process(workloads.cost, name, seed, share * times) for times in (1, 10)]
            for seed in run.seeds[: run.size(3, 1)]
        ]
        times = statistics.median(large.seconds / small.seconds for small, large in costs)
        sizes = statistics.median(large.growth / small.growth for small, large in costs)
        work = f"Ten times the area and beings, {'from' if share == 1 else 'up to'} `{name}`"
        ours = f"{times:.1f}× the time, {sizes:.1f}× the memory"
        yield work, ours, target("at most 12×", max(times, sizes) <= 12)
    pace = statistics.median(crowd.pace for _, crowd in costs)
    peak = max(crowd.peak for _, crowd in costs) / GIGABYTE
    ours = f"{pace:.0f}× real time, in {peak:.2f} GB"
    yield "`crowd`", ours, target("20×, in 2 GB", pace >= 20 and peak < 2)


def help_row(run: Run) -> Row:
    (seconds,) = medians(run.seeds, lambda _: command_seconds("--help"))
    return "`vidya --help`", f"{seconds:.2f} s", target("0.3 s", seconds <= 0.3)


def input_row(title: str, seeds: range) -> Row:
    jobs, settings = (workloads.decision_time, workloads.pace), workloads.OTHER_INPUTS[title]
    decision, pace = medians(seeds, *(partial(job, "sandbox", settings=settings) for job in jobs))
    return title, f"{decision:.1f} µs", f"{pace:,.0f}×"


def measure(run: Run) -> Iterator[Result]:
    yield Result(PACE, [*scale_rows(run), help_row(run)])
    titles = run.size(list(workloads.OTHER_INPUTS), ["No change"])
    yield Result(INPUTS, [input_row(title, run.seeds) for title in titles])
    calls = workloads.python_calls(run.seeds[0]).items()
    yield Result(CALLS, [(f"`{call}`", f"{each:.0f} µs") for call, each in calls], run.seeds[:1])
