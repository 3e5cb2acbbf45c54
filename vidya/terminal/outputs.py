"""The files that `vidya run` writes once its game has run."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from vidya.errors import VidyaError
from vidya.files.envelope import MIND, SAVE
from vidya.game.evolution.genomes import check_export, save_genomes
from vidya.game.game import Game
from vidya.terminal.progress import messages

Writers = dict[Path, Callable[[Path], None]]


def checked_writers(
    game: Game, save: Path | None, mind: Path | None, genomes: list[tuple[str, Path]]
) -> Writers:
    """Whatever can fail now does so, and not after a long run."""
    writers: Writers = {}
    if save:
        SAVE.check_target(save)
        writers[save] = game.save
    if mind:
        game.export_mind()  # fails if there is nobody to export
        MIND.check_target(mind)
        writers[mind] = game.save_mind
    for species, file in genomes:
        check_export(game, species, file)
        writers[file] = partial(save_genomes, game, species)
    return writers


def write_each(writers: Writers) -> list[str]:
    """Returns why any failed. One that does, as for a species that died out, costs no other."""
    complaints = []
    for path, write in writers.items():
        try:
            write(path)
            messages.print(f"Wrote {path}")
        except VidyaError as error:
            complaints.append(str(error))
    return complaints
