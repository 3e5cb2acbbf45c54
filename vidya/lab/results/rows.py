"""The runs of an experiment so far, and the rows that users get."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from vidya.lab.design.experiment import POINT_KEY, Experiment, SweepCell
from vidya.lab.measures import animal_measures, check_own_names, society_measures
from vidya.lab.results.replay import play_command
from vidya.lab.results.sheets import Row
from vidya.lab.running.task import Failed, Finished

MEASURED = """
    digest gvc_gain mean_gvc died won decisions us_per_decision revisits mean_depth last_tick
    alive births joined deaths food_shared vidyas_given vidyas_followed
""".split()  # noqa: SIM905
ROTATION = "rotation"  # a column of a sweep that rotates the clans

RunKey = tuple[int, int | None]  # the seed and the rotation


class Results:
    def __init__(self, experiment: Experiment, folder: Path | None) -> None:
        self.experiment, self.folder = experiment, folder
        self.cells = {cell.name: cell for cell in experiment.cells}
        self.finished: dict[str, dict[RunKey, Finished]] = {name: {} for name in self.cells}
        self.failed: list[Failed] = []
        self._rotations = {
            name: {each.rotation: each for each in experiment.rotations_of(cell)}
            for name, cell in self.cells.items()
        }
        others = [*animal_measures(experiment), *society_measures(experiment)]
        own = [each.name for each in experiment.cells[0].measures]
        self.measured = [*MEASURED, *(each.column for each in others), *own]
        which = ["seed", ROTATION] if experiment.rotate else ["seed"]
        self.header = [*experiment.levels, *which, *self.measured, "scenario", "play"]
        check_own_names(own, [*self.header, *{"runs", ROTATION, POINT_KEY} - {*which}])

    def __len__(self) -> int:
        return sum(map(len, self.finished.values()))

    def add(self, outcomes: Iterable[Finished | Failed]) -> None:
        for outcome in outcomes:
            if isinstance(outcome, Failed):
                self.failed.append(outcome)
            else:
                self.finished[outcome.cell][outcome.seed, outcome.rotation] = outcome

    def missing(self) -> list[tuple[SweepCell, list[int]]]:
        seeds = self.experiment.seeds
        return [
            (cell, [seed for seed in seeds if (seed, rotation) not in self.finished[name]])
            for name, rotations in self._rotations.items()
            for rotation, cell in rotations.items()
        ]

    def runs_of(self, cell: SweepCell) -> list[Finished]:
        """Those that count: a seed that lacks a rotation would favour some clan."""
        runs = self._in_order(cell)
        played, rotations = Counter(run.seed for run in runs), len(self._rotations[cell.name])
        return [run for run in runs if played[run.seed] == rotations]

    def _in_order(self, cell: SweepCell) -> list[Finished]:
        return [run for _, run in sorted(self.finished[cell.name].items())]

    def runs(self) -> list[Finished]:
        """All, in the order of the grid, the seeds and the rotations."""
        return [run for cell in self.experiment.cells for run in self._in_order(cell)]

    def rows(self) -> list[Row]:
        return [self.row_of(run) for run in self.runs()]

    def row_of(self, run: Finished) -> Row:
        """Its command is for use inside the folder, so that the folder can move."""
        values = [
            *self.cells[run.cell].varied.values(),
            *((run.seed, run.rotation) if self.experiment.rotate else (run.seed,)),
            *map(run.columns.get, self.measured),
            self.experiment.scenario_name,
            self.command_for(run, self.folder and Path()),
        ]
        return dict(zip(self.header, values, strict=True))

    def command_for(self, run: Finished, folder: Path | None) -> str | None:
        cell, last_tick = self._rotations[run.cell][run.rotation], int(run.columns["last_tick"])
        return play_command(self.experiment, cell, run.seed, last_tick, folder)
