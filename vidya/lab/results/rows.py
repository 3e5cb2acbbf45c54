"""The runs of an experiment so far, and the rows that users get."""

from collections.abc import Iterable
from pathlib import Path

from vidya.lab.design.experiment import Experiment, SweepCell
from vidya.lab.measures import animal_measures
from vidya.lab.results.replay import play_command
from vidya.lab.results.sheets import Row
from vidya.lab.running.task import Failed, Finished

MEASURED = """
    digest gvc_gain mean_gvc died won decisions us_per_decision revisits mean_depth last_tick
    alive births deaths food_shared vidyas_given vidyas_followed
""".split()  # noqa: SIM905


class Results:
    def __init__(self, experiment: Experiment, folder: Path | None) -> None:
        self.experiment, self.folder = experiment, folder
        self.cells = {cell.name: cell for cell in experiment.cells}
        self.finished: dict[str, dict[int, Finished]] = {name: {} for name in self.cells}
        self.failed: list[Failed] = []
        self._measured = [*MEASURED, *(each.column for each in animal_measures(experiment))]
        self.header = [*experiment.levels, "seed", *self._measured, "scenario", "play"]

    def __len__(self) -> int:
        return sum(map(len, self.finished.values()))

    def add(self, outcomes: Iterable[Finished | Failed]) -> None:
        for outcome in outcomes:
            if isinstance(outcome, Failed):
                self.failed.append(outcome)
            else:
                self.finished[outcome.cell][outcome.seed] = outcome

    def missing(self) -> list[tuple[SweepCell, list[int]]]:
        return [
            (cell, [seed for seed in self.experiment.seeds if seed not in self.finished[name]])
            for name, cell in self.cells.items()
        ]

    def runs_of(self, cell: SweepCell) -> list[Finished]:
        return [run for _, run in sorted(self.finished[cell.name].items())]

    def runs(self) -> list[Finished]:
        """In the order of the grid, and then of the seeds."""
        return [run for cell in self.experiment.cells for run in self.runs_of(cell)]

    def rows(self) -> list[Row]:
        return [self.row_of(run) for run in self.runs()]

    def row_of(self, run: Finished) -> Row:
        """Its command is for use inside the folder, so that the folder can move."""
        values = [
            *self.cells[run.cell].varied.values(),
            run.seed,
            *map(run.columns.get, self._measured),
            self.experiment.scenario_name,
            self.command_for(run, self.folder and Path()),
        ]
        return dict(zip(self.header, values, strict=True))

    def command_for(self, run: Finished, folder: Path | None) -> str | None:
        last_tick = int(run.columns["last_tick"])
        return play_command(self.experiment, self.cells[run.cell], run.seed, last_tick, folder)
