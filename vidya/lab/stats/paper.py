"""The paper's figures, and our runs of its grid."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vidya.core.records import Array
from vidya.lab.design.experiment import PAPER_GRID
from vidya.lab.intervals import Estimate, mean_interval
from vidya.lab.measures import GAIN, MEAN_GVC, TIME
from vidya.lab.results.sheets import Row

PS, F = PAPER_GRID["mind.ps"], PAPER_GRID["mind.f"]
PAPER_GAINS = {"PS 96": 29.8, "PS 192": 69.28, "PS 384": 32.15}
PAPER_GAINS |= {"F 2": 47.48, "F 4": 71.16, "F 6": -10.49}


class PaperRuns(NamedTuple):
    """[PS, F, seed], for the seeds that finished in all nine cells."""

    gains: Array
    times: Array
    mean_gvcs: Array

    def mean_gains(self) -> dict[str, Array]:
        """The six means that the paper reports, for each seed."""
        return dict(zip(PAPER_GAINS, [*self.gains.mean(1), *self.gains.mean(0)], strict=True))

    def cell_gains(self) -> dict[str, Array]:
        names = (cell_name(cell) for cell in itertools.product(PS, F))
        return dict(zip(names, itertools.chain(*self.gains), strict=True))


def paper_runs(rows: Sequence[Row], levels: dict[str, list[int]]) -> PaperRuns | None:
    """None unless this is the paper's grid, with a Jiva in it."""
    varied = {key: set(values) for key, values in levels.items() if len(values) > 1}
    if varied != {key: set(values) for key, values in PAPER_GRID.items()}:
        return None
    runs = {
        (row["mind.ps"], row["mind.f"], row["seed"]): row
        for row in rows
        if row[TIME.column] is not None
    }
    seeds = sorted({seed for *_, seed in runs})
    seeds = [seed for seed in seeds if all((ps, f, seed) in runs for ps in PS for f in F)]
    tables = (
        np.array([[[runs[ps, f, seed][column] for seed in seeds] for f in F] for ps in PS])
        for column in (GAIN.column, TIME.column, MEAN_GVC.column)
    )
    return PaperRuns(*tables) if seeds else None


def gains_beside_the_papers(runs: PaperRuns) -> list[tuple[str, float, Estimate]]:
    return [
        (name, PAPER_GAINS[name], mean_interval(ours)) for name, ours in runs.mean_gains().items()
    ]


def cell_name(cell: tuple[int, int]) -> str:
    return "PS {} with F {}".format(*cell)
