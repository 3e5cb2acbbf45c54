"""Small sweeps, and reading what they write."""

import csv

from vidya.lab import sweep

SMALL = {"world.width": 32, "world.height": 32, "deva.store": 5, "mind.memory": 64}
SMALL_OPTIONS = " ".join(f"--set {key}={value}" for key, value in SMALL.items())


def small_sweep(settings=None, **options):
    defaults = {"vary": {"mind.ps": [16, 32]}, "runs": 2, "ticks": 100, "jobs": 1, "report": False}
    return sweep(settings=SMALL | (settings or {}), **defaults | options)


def rows_of(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def untimed(rows):
    return [row | {"us_per_decision": None} for row in rows]
