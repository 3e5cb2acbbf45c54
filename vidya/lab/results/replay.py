"""The command that shows a run in the window."""

import shlex
from pathlib import Path

from vidya.lab.design.experiment import Experiment, Input, SweepCell
from vidya.lab.design.values import typed

COPIES = "replay"  # the subfolder that keeps the files that a sweep read, as they were


def play_command(
    experiment: Experiment, cell: SweepCell, seed: int, last_tick: int, folder: Path | None
) -> str | None:
    """It names the copies in `folder`, or else the originals. None if a user's function played."""

    def place(file: Input) -> str:
        return str(file.path.absolute() if folder is None else folder / COPIES / file.copy_name)

    if cell.functions:
        return None
    source, mind = experiment.scenario_file, experiment.mind_file
    words = ["vidya", "play", place(source) if source else experiment.scenario_name]
    words += ["--seed", str(seed), "--ticks", str(last_tick)]
    genomes = {key: place(file) for key, file in experiment.genome_files[cell.name].items()}
    others = {key: value for key, value in cell.settings.items() if key not in genomes}
    for key, value in (others | genomes).items():  # last, so as to go over any table that has one
        words += ["--set", f"{key}={typed(value)}"]
    return shlex.join(words + (["--mind", place(mind)] if mind else []))
