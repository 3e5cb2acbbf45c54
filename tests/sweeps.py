"""Small sweeps, and reading what they write."""

import csv
import itertools
import os
import signal
import sys
import time
from contextlib import suppress

import pytest

from vidya.lab import sweep

SMALL = {"world.width": 32, "world.height": 32, "deva.store": 5, "mind.memory": 64}
SMALL_OPTIONS = " ".join(f"--set {key}={value}" for key, value in SMALL.items())
# Only the first camp has water, and whoever lacks it soon dies.
UNEVEN_CAMPS = {"world.map": "~1#2", "body.drain": {"vitality": 0, "hydration": 1, "energy": 0}}

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX signals")


def small_sweep(settings=None, **options):
    defaults = {"vary": {"mind.ps": [16, 32]}, "runs": 2, "ticks": 100, "jobs": 1, "report": False}
    return sweep(settings=SMALL | (settings or {}), **defaults | options)


def rows_of(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def untimed(rows):
    return [row | {"us_per_decision": None} for row in rows]


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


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


def check_stuck_devas(**workforce):
    def sleeps(view):
        time.sleep(10_000)

    def loops(view):
        while True:
            with suppress(BaseException):
                sum(itertools.repeat(0))  # no other thread runs meanwhile

    vary = {"deva.bot": [sleeps, loops, lambda view: None, "none"]}
    with pytest.warns(UserWarning, match="is stuck") as heard:
        rows = small_sweep(vary=vary, runs=1, timeout=1, **workforce)
    assert [row["deva.bot"] for row in rows] == ["<lambda>()", "none"]
    for name in ("sleeps", "loops"):
        start = f"Gave up on deva.bot = {name}(), seed 1: The Deva is stuck"
        assert sum(str(each.message).startswith(start) for each in heard) == 1
