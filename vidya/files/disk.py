"""Writing a file so that a crash at any moment leaves either the old one or the new one."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from vidya.errors import VidyaError

DRAFT_SUFFIX = ".vidya-draft"
ABANDONED_AFTER = 3600  # seconds


def write_atomically(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write in parts. It takes the place of `path` once the block has ended well."""
    with _draft_of(path) as (draft, target):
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
            _remove_abandoned_drafts(target.parent)
            yield draft, target
    finally:
        with suppress(OSError):
            draft.unlink()


def _remove_abandoned_drafts(folder: Path) -> None:
    for draft in folder.glob(f".*{DRAFT_SUFFIX}"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > ABANDONED_AFTER:
                draft.unlink()
