"""Reading text, and writing files so that a crash leaves the old one or the new one, and no
other is replaced."""

import os
import secrets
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
    with _draft_of(path) as (draft, target):
        _remove_abandoned_drafts(target.parent)
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)


def check_writable(path: Path) -> None:
    """Fail now, and not after a long run, if the file could not be written."""
    with _draft_of(path) as (draft, target):
        draft.touch()
        if target.is_dir():
            raise VidyaError(f"Cannot write {path}: it is a folder.")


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


@contextmanager
def _draft_of(path: Path) -> Iterator[tuple[Path, Path]]:
    """A new name beside the real target of `path`, and that target."""
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = target.with_name(f".{secrets.token_hex(8)}{DRAFT_SUFFIX}")
    try:
        with writing(path):
            with suppress(FileExistsError):
                target.parent.mkdir(parents=True)
            yield draft, target
    finally:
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
