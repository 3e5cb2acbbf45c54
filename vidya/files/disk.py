"""Reading text, and writing files so that a crash leaves the old one or the new one, and no
other is replaced."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import BinaryIO

from vidya.errors import VidyaError

DRAFT_SUFFIX = ".vidya-draft"
ABANDONED_AFTER = 3600  # seconds


def read_text(path: Path, most_bytes: int, what: str, format_name: str = "UTF-8") -> str:
    """For messages, `what` is the sort of file, and `format_name` what to choose when saving it."""
    try:
        if path.stat().st_size > most_bytes:
            raise VidyaError(f"{path} is larger than {what} may be ({most_bytes >> 20} MiB).")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise VidyaError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise VidyaError(f"{path} is not UTF-8 text. Save it as {format_name}.") from None


def write_atomically(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write in parts. It takes the place of `path` once the block has ended well."""
    with writing(path):
        draft, target = _draft_of(path)
        _remove_abandoned_drafts(target.parent)
        try:
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        except BaseException:
            _remove(draft)
            raise


def check_writable(path: Path) -> Path:
    """Fail now, and not after a long run, if the file could not be written. Returns its folder."""
    with writing(path):
        draft, target = _draft_of(path)
        try:
            draft.touch(exist_ok=False)
        finally:
            _remove(draft)
        if target.is_dir():
            raise VidyaError(f"Cannot write {path}: it is a folder.")
    return target.parent


def place_of(path: Path) -> str:
    """The same for any two paths that may name one file."""
    return os.path.realpath(path).casefold()  # as Windows and macOS compare names


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a full disk or a read-only folder into a message."""
    try:
        yield
    except OSError as error:
        raise VidyaError(f"Cannot write {path}: {error.strerror}.") from None


def _draft_of(path: Path) -> tuple[Path, Path]:
    """A new name beside the real target of `path`, and that target. Their folder is made."""
    target = path.absolute()
    if target.is_symlink() or not target.parent.is_dir():
        target = Path(os.path.realpath(target))  # a link stays a link
        with suppress(FileExistsError):
            target.parent.mkdir(parents=True)
    return target.with_name(f".{os.urandom(8).hex()}{DRAFT_SUFFIX}"), target


def _remove(draft: Path) -> None:
    with suppress(OSError):
        draft.unlink()


@lru_cache
def _remove_abandoned_drafts(folder: Path) -> None:
    """Once, since listing the folder for each file would slow down as it fills."""
    for draft in folder.glob(f".*{DRAFT_SUFFIX}"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > ABANDONED_AFTER:
                draft.unlink()


def write_uniquely(wish: Path, content: bytes) -> Path:
    """Returns the name taken: `wish`, or else NAME-2, NAME-3 and so on."""
    path = _claim(wish)
    try:
        write_atomically(path, content)
    except BaseException:
        path.unlink()
        raise
    return path


def _claim(wish: Path) -> Path:
    """Make an empty file, so that no other program or thread can choose the same name."""
    path, numbers = wish, count(2)
    with writing(wish):
        wish.parent.mkdir(parents=True, exist_ok=True)
        while True:
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                path = wish.with_stem(f"{wish.stem}-{next(numbers)}")
            else:
                return path
