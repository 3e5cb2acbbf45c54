"""The files that `vidya run` writes, however its run ends."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from vidya.errors import VidyaError
from vidya.files.disk import place_of
from vidya.files.envelope import MIND, SAVE
from vidya.game.evolution.genomes import check_export, save_genomes
from vidya.game.game import Game
from vidya.terminal.arguments import Start
from vidya.terminal.progress import Stepper, messages
from vidya.terminal.signals import Stop


class Output(NamedTuple):
    path: Path
    write: Callable[[Path], None]


def checked_outputs(
    game: Game, save: Path | None, mind: Path | None, genomes: list[tuple[str, Path]]
) -> list[Output]:
    """Whatever can fail now does so, and not after a long run."""
    outputs = []
    if save:
        SAVE.check_target(save)
        outputs.append(Output(save, game.save))
    if mind:
        game.export_mind()  # fails if there is nobody to export
        MIND.check_target(mind)
        outputs.append(Output(mind, game.save_mind))
    for species, file in genomes:
        check_export(game, species, file)
        outputs.append(Output(file, partial(save_genomes, game, species)))
    return outputs


def check_apart(start: Start, paths: list[Path]) -> None:
    """No output may replace another. Only a save or a mind may replace the one it came from."""
    inputs = {place_of(path): path for path in (start.path, start.mind) if path and path.is_file()}
    taken = set()
    for path in paths:
        if (place := place_of(path)) in taken:
            raise VidyaError(f"The outputs name {path} twice. Give each its own file.")
        taken.add(place)
        read, suffix = inputs.get(place), path.suffix.lower()
        if read and not (read.suffix.lower() == suffix and suffix in (SAVE.suffix, MIND.suffix)):
            raise VidyaError(f"Writing {path} would replace the input {read}. Choose another name.")


def run_then_write(stepper: Stepper, outputs: list[Output], stop: Stop) -> list[str]:
    """A signal or an error ends the run, and costs no output. Returns why any was not written."""
    stop.hold()
    failed = True
    try:
        with suppress(KeyboardInterrupt):
            stepper.run()
        failed = False
    finally:
        complaints = {path: _attempt(write, path) for path, write in outputs}
        tick = f"at tick {stepper.game.tick:,}"
        as_of = " What was written is as of that tick." * (None in complaints.values())
        stop.message = f"Stopped {tick}.{as_of}"
        for path, complaint in complaints.items():  # last, since the terminal may be gone
            if complaint is None or failed or stop.signal:
                messages.print(complaint or f"Wrote {path}")
        if failed:
            messages.print(f"The run failed {tick}.{as_of}")
    return [] if stop.signal else list(filter(None, complaints.values()))


def _attempt(write: Callable[[Path], None], path: Path) -> str | None:
    """Why it failed, if it did. One that does, as for a species that died out, costs no other."""
    try:
        write(path)
    except VidyaError as error:
        return str(error)
    except Exception as error:
        return f"Cannot write {path}: {error!r}."
    return None
