"""Finding the folder of an experiment, and holding it against other sweeps."""

import itertools
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from vidya.errors import VidyaError
from vidya.files.disk import check_writable, write_atomically, writing
from vidya.lab.design.experiment import Experiment
from vidya.lab.design.identity import Identity, changes, identity_of, software
from vidya.lab.results.replay import COPIES

IDENTITY = "experiment.json"
JOURNAL = "runs.jsonl"
RUNS = "runs.csv"
SUMMARY = "summary.csv"
COMPARISONS = "comparisons.csv"
REPORT = "report.html"
FIGURE_PREFIX = "figure-"
LOCK = ".sweep-lock"
OUR_NAMES = (JOURNAL, RUNS, SUMMARY, COMPARISONS, REPORT, COPIES, f"{FIGURE_PREFIX}*")
DEFAULT_PARENT = Path("sweeps")


def default_folder(experiment: Experiment) -> Path:
    """The numbered folder that holds this experiment, or else a new one."""
    identity = identity_of(experiment)
    for record in sorted(DEFAULT_PARENT.glob(f"*/{IDENTITY}")):
        if (
            record.parent.name.isdigit()
            and (old := _recorded(record))
            and not changes(old, identity)
        ):
            return record.parent
    with writing(DEFAULT_PARENT):
        DEFAULT_PARENT.mkdir(exist_ok=True)
        return next(filter(_made_now, (DEFAULT_PARENT / str(n) for n in itertools.count(1))))


def _made_now(folder: Path) -> bool:
    try:
        folder.mkdir()
    except FileExistsError:
        return False
    return True


@contextmanager
def claimed(folder: Path, experiment: Experiment) -> Iterator[None]:
    """Refuses a folder that holds anything else, or that another sweep is using."""
    check_writable(folder / IDENTITY)
    identity, lock = identity_of(experiment), FileLock(folder / LOCK, blocking=False)
    _check_free(folder, identity)  # before the lock, so that a refusal leaves no trace
    with writing(folder):
        try:
            lock.acquire()
        except Timeout:
            raise VidyaError(f"Another sweep is running in {folder}.") from None
    try:
        _check_free(folder, identity)
        if _recorded(folder / IDENTITY) != identity:
            write_atomically(folder / IDENTITY, json.dumps(identity, indent=1).encode())
        yield
    finally:
        lock.release()


def _check_free(folder: Path, identity: Identity) -> None:
    recorded = _recorded(folder / IDENTITY)
    if recorded is None:
        for found in (path for name in (*OUR_NAMES, IDENTITY) for path in folder.glob(name)):
            raise VidyaError(
                f"{folder} already holds {found.name}, and no readable {IDENTITY} that says of"
                " which experiment. Choose another folder."
            )
    elif (differences := changes(recorded, identity)) and not _never_ran(folder):
        if upgrades := changes(
            {key: recorded.get(key, "absent") for key in software()}, software()
        ):
            raise VidyaError(
                f"{folder} holds the runs of other software, which may play or measure them"
                f" differently. They are left as they are. Choose another folder.{upgrades}"
            )
        raise VidyaError(
            f"{folder} holds a different experiment. Choose another folder, or undo:{differences}"
        )


def _never_ran(folder: Path) -> bool:
    """Then there is nothing to mix or lose, as when a new Deva failed in every run."""
    return (folder / JOURNAL).is_file() and (folder / JOURNAL).stat().st_size == 0


def _recorded(path: Path) -> Identity | None:
    try:
        identity = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return None
    return identity if isinstance(identity, dict) else None
