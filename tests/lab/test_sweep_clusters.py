"""Dask clusters on loopback. A process with other software is one that pretends to have it."""

import json
import signal
import subprocess
import sys
import warnings
from contextlib import ExitStack

import psutil
import pytest
from sweeps import assassin, check_stuck_devas, posix_only, small_sweep, until, untimed

from vidya import VidyaError
from vidya.lab.running import cluster as cluster_module

PRETENCES = {
    "Vidya: cannot be loaded": "import sys; sys.modules['vidya'] = None",
    "Python: 3.9 there": "import platform; platform.python_version = lambda: '3.9.1'",
    "Vidya's code: ": "from vidya.lab.design import identity; identity.MEASURING_CODE = ()",
}
DOOMED = """
import os, time
from vidya.lab.running import task
task.measure_run = lambda *_: (time.sleep(3), os._exit(1))
"""


class Cluster(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder

    def start(self, pretence, *words):
        program = f"{pretence}\nfrom dask.__main__ import main; main()"
        local = "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0"
        process = subprocess.Popen([sys.executable, "-c", program, *words, *local.split()])
        self.callback(process.wait)
        self.callback(process.kill)
        return process

    def add_scheduler(self, pretence=""):
        file = self.folder / "scheduler.json"
        self.scheduler = self.start(pretence, "scheduler", "--port=0", "--scheduler-file", file)
        until(lambda: file.exists() and file.read_text().endswith("}"))
        self.address = json.loads(file.read_text())["address"]
        self.options = {"jobs": None, "scheduler": self.address}

    def add_worker(self, pretence="", nanny="--no-nanny"):
        options = "--nthreads=1", nanny, "--local-directory", self.folder
        return self.start(pretence, "worker", self.address, *options)

    def sweep(self, replies, **options):
        """Each reply is made when its text is first heard. Returns the rows."""

        def hear(message, *_):
            assert "No run has ended for 80 s" not in str(message)
            for text in [text for text in replies if text in str(message)]:
                replies.pop(text)()

        with warnings.catch_warnings(action="always"):
            warnings.showwarning = hear
            return small_sweep(**self.options, **options)


@pytest.fixture
def cluster(tmp_path):
    with Cluster(tmp_path) as cluster:
        yield cluster


def test_a_cluster_plays_every_rotation_of_clans_that_differ(cluster):
    cluster.add_scheduler()
    cluster.add_worker()
    tide = {"clans.Tide.mind.f": 1, "clans.Tide.mind.crossover": lambda mind, one, other: other}
    contest = {"settings": {"clans.count": 2} | tide, "rotate": True}
    contest["measures"] = {"east": lambda game: game.jivas()[0].cell[0]}
    rows = cluster.sweep({}, **contest)
    assert len({row["digest"] for row in rows}) == 8
    assert untimed(rows) == untimed(small_sweep(**contest))


@posix_only
def test_a_cluster_gives_the_same_rows_though_devas_stick_or_kill_their_process(cluster, tmp_path):
    cluster.add_scheduler()
    nanny, vary = cluster.add_worker(nanny="--nanny"), assassin(tmp_path / "killed")
    rows = cluster.sweep({}, vary=vary, runs=6)
    assert untimed(rows) == untimed(small_sweep(vary=vary, runs=6, timeout=None))
    assert (tmp_path / "killed").exists()
    check_stuck_devas(**cluster.options)
    nannys_own = psutil.Process(nanny.pid).children()
    family = [each for parent in nannys_own for each in parent.children()]
    players = [each for each in family if "LokyProcess" in " ".join(each.cmdline())]
    assert not psutil.wait_procs(players, timeout=60)[1]


def test_a_sweep_says_when_no_worker_has_come_or_is_left_and_goes_on_with_the_next(
    cluster, tmp_path
):
    cluster.add_scheduler()
    replies = {
        "No worker is there yet": lambda: cluster.add_worker(DOOMED),
        "No worker is left": cluster.add_worker,
    }
    assert untimed(cluster.sweep(replies)) == untimed(small_sweep())
    assert not replies


@pytest.mark.parametrize("difference", PRETENCES)
def test_a_worker_with_other_software_stops_the_sweep_and_survives(difference, cluster):
    cluster.add_scheduler()
    workers = []
    replies = {"No worker": lambda: workers.append(cluster.add_worker(PRETENCES[difference]))}
    with pytest.raises(VidyaError, match=f"worker at tcp.* has other software.*\n.*{difference}"):
        cluster.sweep(replies)
    assert workers[0].poll() is None


@pytest.mark.parametrize("difference", PRETENCES)
def test_a_scheduler_with_other_software_stops_the_sweep(difference, cluster):
    cluster.add_scheduler(PRETENCES[difference])
    with pytest.raises(VidyaError, match=f"scheduler at tcp.* other software.*\n.*{difference}"):
        cluster.sweep({})


@posix_only
@pytest.mark.parametrize("fate", ["SIGKILL", "SIGSTOP"])
def test_a_scheduler_that_dies_or_freezes_stops_the_sweep(fate, cluster, monkeypatch):
    def strike():
        monkeypatch.setattr(cluster_module, "ANSWER_SECONDS", 1)
        monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 1)
        cluster.scheduler.send_signal(getattr(signal, fate))

    cluster.add_scheduler()
    with pytest.raises(VidyaError, match="Lost the scheduler"):
        cluster.sweep({"No worker": strike})
