import os
import signal
import subprocess
import sys
import time
from concurrent.futures import Future
from contextlib import suppress

import pytest
from sweeps import (
    SMALL,
    assassin,
    check_stuck_devas,
    posix_only,
    rows_of,
    small_sweep,
    until,
    untimed,
)

from vidya import Game, VidyaError
from vidya.lab import sweeping
from vidya.lab.design.planning import design
from vidya.lab.running import dispatch, pools
from vidya.lab.running.task import Failed, Finished


@posix_only
def test_two_jobs_give_the_rows_of_one_though_a_worker_is_killed(tmp_path):
    vary = assassin(tmp_path / "killed")
    asked = {"vary": vary, "runs": 6, "measures": {"east": lambda game: game.jivas()[0].cell[0]}}
    assert untimed(small_sweep(**asked, jobs=2)) == untimed(small_sweep(**asked))
    assert (tmp_path / "killed").exists()


SCRIPT = f"""
import os, time
from vidya.lab import sweep

KINDS = {{"sheep", "lake", "wolf"}}

def watcher(view):
    if view.tick == 60 and "STALL" in os.environ and view.where(*KINDS).any():
        time.sleep(600)

vary = {{"ticks": [50, 70]}}
settings = {SMALL} | {{"deva.bot": watcher}}
rows = sweep(vary=vary, settings=settings, runs=2, jobs=JOBS, out=OUT, report=False)
"""


@posix_only
def test_a_killed_script_leaves_no_worker_and_resumes_where_it_was(tmp_path):
    """The script has no `__main__` guard, and is then run again as a notebook's cell would be."""
    out, script = tmp_path / "out", tmp_path / "script.py"
    script.write_text(f"JOBS, OUT = 2, {str(out)!r}\n{SCRIPT}")
    environment = os.environ | {"STALL": "1"}
    process = subprocess.Popen([sys.executable, script], env=environment, stderr=subprocess.PIPE)
    while process.poll() is None and not any(map(rows_of, out.glob("runs.csv"))):
        time.sleep(0.02)
    process.kill()
    _, errors = process.communicate(timeout=60)  # workers share the pipe, and would hold it open
    assert b"Traceback" not in errors
    kept = rows_of(out / "runs.csv")
    resumed, unbroken = ({"__name__": "__main__", "JOBS": 1, "OUT": to} for to in (out, None))
    for names in (resumed, unbroken):
        exec(SCRIPT, names)
    assert untimed(resumed["rows"]) == untimed(unbroken["rows"])
    assert 0 < len(kept) < 4
    assert all(row in rows_of(out / "runs.csv") for row in kept)  # with their first timings


def test_a_run_that_keeps_failing_is_reported_and_the_rest_finish():
    def brittle(view):
        return 1 / 0

    place = r"brittle\(\), seed 1: ZeroDivisionError.*in brittle, line"
    with pytest.warns(UserWarning, match=place):
        rows = small_sweep(vary={"deva.bot": [brittle, "none"]})
    assert [row["deva.bot"] for row in rows] == ["none", "none"]
    with pytest.raises(VidyaError, match="A Deva returns"):
        small_sweep({"deva.bot": lambda view: 7})


class Fragile:
    """Its tasks end only when waited for. Seed 7 then takes down all that are in flight."""

    def __init__(self):
        self.tasks, self.sizes = {}, []

    def submit(self, runs):
        self.tasks[future := Future()] = runs[0][0], [seed for _, seed in runs]
        self.sizes.append(len(runs))
        return future

    def wait(self, futures, *_, real=dispatch.wait):
        tasks, self.tasks = self.tasks, {}
        for future, (cell, seeds) in tasks.items():
            if any(7 in others for _, others in tasks.values()):
                future.set_exception(RuntimeError("a worker died"))
            else:
                alike = {"cell": cell.name, "columns": {}, "curves": {}, "machine": ""}
                future.set_result([Finished(seed=s, seconds=0.01, **alike) for s in seeds])
        return real(futures)

    def run(self, seeds, outcomes):
        (cell,) = design("paper", {}, {"mind.f": [2]}, None, 1, 1, 1).cells
        pool = pools.Pool(self.submit, lambda: 4, 0.1)
        dispatch.dispatch(dispatch.Backlog([(cell, seeds)]), pool, outcomes.extend, print)


def test_short_runs_are_batched_and_one_that_kills_its_worker_takes_no_other_with_it(monkeypatch):
    cluster, outcomes = Fragile(), []
    monkeypatch.setattr(dispatch, "wait", cluster.wait)
    cluster.run(list(range(100)), outcomes)
    assert sorted(outcome.seed for outcome in outcomes) == list(range(100))
    assert [outcome.seed for outcome in outcomes if isinstance(outcome, Failed)] == [7]
    assert max(cluster.sizes) == 10


def test_a_batch_holds_whole_seeds_so_that_each_world_is_made_once():
    cells = design("paper", {}, {"mind.f": [1, 2, 3]}, None, 1, 1, 1).cells
    backlog, batches = dispatch.Backlog((cell, [1, 2, 3, 4, 5]) for cell in cells), []
    alike = {"columns": {}, "curves": {}, "machine": "", "seconds": 0.125}
    while backlog:
        batch, future = backlog.take(1), Future()
        future.set_result([Finished(cell=c.name, seed=seed, **alike) for c, seed in batch.runs])
        batches.append("".join(str(run.seed) for run in backlog.settle(batch, future)))
    assert batches == ["1", "1", "1", "222333", "444555"]


def test_runs_that_end_just_before_ctrl_c_are_kept(monkeypatch):
    def interrupted(*arguments):
        cluster.wait(*arguments)
        raise KeyboardInterrupt

    cluster, outcomes = Fragile(), []
    monkeypatch.setattr(dispatch, "wait", interrupted)
    with pytest.raises(KeyboardInterrupt):
        cluster.run([1, 2, 3, 4, 5], outcomes)
    assert [outcome.seed for outcome in outcomes] == [1, 2, 3, 4]


STALLING = f"""
import itertools, pathlib, sys
from vidya.lab import sweep

def deva(view):
    if view.tick == 10 and view.jivas()[0].cell == STUCK_AT:
        pathlib.Path("stuck").touch()
        sum(itertools.repeat(0))  # no other thread runs meanwhile

options = dict(settings={SMALL}, vary={{"deva.bot": [deva]}}, ticks=10, report=False)
sweep(**options, runs=9, jobs=1, out="out")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux ends a worker that hogs Python")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_signal_costs_no_finished_run_and_leaves_no_worker(stop, tmp_path):
    game = Game.new("paper", 5, SMALL)
    game.step(10)
    script = f"STUCK_AT = {game.jiva(0).cell}\n{STALLING}"
    options = {"cwd": tmp_path, "stderr": subprocess.PIPE, "start_new_session": True}
    process, journal = subprocess.Popen([sys.executable, "-c", script], **options), "out/runs.jsonl"
    try:
        until(lambda: (tmp_path / "stuck").exists())
        until(lambda: (tmp_path / journal).read_bytes().count(b"\n") == 4)
        (os.killpg if stop == "SIGINT" else os.kill)(process.pid, getattr(signal, stop))
        _, errors = process.communicate(timeout=30)  # a worker would hold the pipe open
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    assert errors.count(b"Traceback") == (stop == "SIGINT")
    assert (tmp_path / journal).read_bytes().count(b"\n") == 4
    assert stop != "SIGINT" or len(rows_of(tmp_path / "out/runs.csv")) == 4


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_stuck_deva_is_named_and_the_others_finish(jobs):
    check_stuck_devas(jobs=jobs)


def test_a_run_may_outlast_the_timeout_and_a_wait_is_explained(monkeypatch):
    monkeypatch.setattr(dispatch, "QUIET_SECONDS", 0.5)
    with pytest.warns(UserWarning, match=r"Still waiting for deva.bot = <lambda>\(\), seed 1"):
        (row,) = small_sweep(vary={"deva.bot": [lambda _: time.sleep(0.3)]}, runs=1, timeout=2)
    assert row["last_tick"] == 100


def test_with_no_timeout_one_job_plays_a_deva_in_this_process(capsys):
    small_sweep(vary={"deva.bot": [lambda _: print(os.getpid())]}, runs=1, timeout=None)
    assert set(capsys.readouterr().out.split()) == {str(os.getpid())}


def test_a_deva_that_ends_its_process_fails_alone_even_with_one_job():
    with pytest.warns(UserWarning, match=r"seed 1: Its worker died \(exit status 3\)"):
        rows = small_sweep(vary={"deva.bot": [lambda _: os._exit(3), "none"]}, runs=1)
    assert [row["deva.bot"] for row in rows] == ["none"]


@pytest.mark.parametrize(
    ("jobs", "processes"), [(None, 8), (-1, 8), (-2, 7), (-99, 1), (3.0, 3), (-1.0, 8), (99, 8)]
)
def test_negative_jobs_count_back_from_the_cores(jobs, processes, monkeypatch):
    monkeypatch.setattr("vidya.lab.running.jobs.cpu_count", lambda: 8)
    assert sweeping.checked_workforce(jobs, None).jobs == processes
