import logging
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import Executor, Future
from contextlib import nullcontext, suppress

import pytest
from sweeps import SMALL, rows_of, small_sweep, untimed

from vidya import VidyaError
from vidya.lab.design.planning import design
from vidya.lab.running import dispatch, pools
from vidya.lab.running.task import Failed, Finished, run_batch

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX signals")


def assassin(mark):
    """A Deva that suggests standing still. The first worker to reach tick 50 is killed."""
    parent = os.getpid()

    def deva(view):
        if view.tick == 50 and os.getpid() != parent:
            with suppress(FileExistsError):
                mark.touch(exist_ok=False)
                os.kill(os.getpid(), signal.SIGKILL)
        return view.jivas()[0].id, view.jivas()[0].cell

    return {"deva.bot": ["none", deva]}


@posix_only
def test_two_jobs_give_the_rows_of_one_though_a_worker_is_killed(tmp_path):
    vary = assassin(tmp_path / "killed")
    assert untimed(small_sweep(vary=vary, runs=6, jobs=2)) == untimed(
        small_sweep(vary=vary, runs=6)
    )
    assert (tmp_path / "killed").exists()


@pytest.fixture
def scheduler(tmp_path):
    """The address of a Dask scheduler with two workers, all on loopback."""
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=0, host="127.0.0.1", dashboard_address=None, silence_logs=logging.CRITICAL
    ) as cluster:
        options = "--host 127.0.0.1 --nthreads 1 --no-nanny --no-dashboard --dashboard-address"
        command = [sys.executable, "-m", "dask", "worker", cluster.scheduler_address]
        command += [*options.split(), "127.0.0.1:0", "--local-directory", tmp_path]
        workers = [subprocess.Popen(command) for _ in range(2)]
        try:
            cluster.wait_for_workers(2, timeout=120)
            yield cluster.scheduler_address
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


@posix_only
def test_a_dask_cluster_gives_the_same_rows_though_a_worker_is_killed(scheduler, tmp_path):
    vary = assassin(tmp_path / "killed")
    rows = small_sweep(vary=vary, runs=6, jobs=None, scheduler=scheduler)
    assert untimed(rows) == untimed(small_sweep(vary=vary, runs=6))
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


class Fragile(Executor):
    """Its tasks end only when waited for. Seed 7 then takes down all that are in flight."""

    def __init__(self):
        self.tasks, self.sizes = {}, []

    def submit(self, _, cell, seeds, software):
        self.tasks[future := Future()] = cell, seeds
        self.sizes.append(len(seeds))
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


def test_short_runs_are_batched_and_one_that_kills_its_worker_takes_no_other_with_it(monkeypatch):
    executor, (cell,) = Fragile(), design("paper", {}, {"mind.f": [2]}, None, 1, 1, 1).cells
    monkeypatch.setattr(dispatch, "wait", executor.wait)
    backlog = dispatch.Backlog([(cell, list(range(100)))])
    ends = dispatch.dispatch(backlog, lambda: nullcontext(pools.Pool(executor, lambda: 4, 0.1)))
    outcomes = [outcome for batch in ends for outcome in batch]
    assert sorted(outcome.seed for outcome in outcomes) == list(range(100))
    assert [outcome.seed for outcome in outcomes if isinstance(outcome, Failed)] == [7]
    assert max(executor.sizes) == 10


def test_a_worker_with_other_code_is_refused():
    with pytest.raises(VidyaError, match="A worker has other software"):
        run_batch(None, [1], {"Vidya": "0.0"})
