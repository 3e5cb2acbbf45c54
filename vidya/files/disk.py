"""Reading text, and writing files so that a crash leaves the old one or the new one, and no
other is replaced."""

import os
import shutil
import time
import weakref
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import BinaryIO

from vidya.errors import VidyaError

DRAFT_SUFFIX = ".vidya-draft"
ABANDONED_AFTER = 7 * 24 * 3600  # seconds. The draft of an open log may lie idle for long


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
    with writing(path), closing(Draft(path)) as draft:
        yield draft.file
        draft.publish()


def check_writable(path: Path) -> None:
    """Fail now, and not after a long run, if the file could not be written."""
    with writing(path):
        Draft(path).close()


class Draft:
    """A new file beside the real target of `path`. It is removed if it is closed or dropped before
    it is published."""

    def __init__(self, path: Path) -> None:
        self._target = _target_of(path)
        if self._target.is_dir():
            raise VidyaError(f"Cannot write {path}: it is a folder.")
        folder = self._target.parent
        _remove_abandoned_drafts(folder)
        self._path = folder / f".{os.urandom(8).hex()}{DRAFT_SUFFIX}"
        try:
            self.file = self._path.open("x+b")
            self.close = weakref.finalize(self, _discard, self.file, self._path)
        except BaseException:
            _remove(self._path)
            raise

    def publish(self) -> None:
        if self._path.exists():
            self.file.flush()
            os.fsync(self.file.fileno())
            self.file.close()
            self._path.replace(self._target)
            self.close.detach()
        else:  # it was taken for abandoned, or its folder was removed
            self.file.seek(0)
            with replacing(self._target) as file:
                shutil.copyfileobj(self.file, file)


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


def _target_of(path: Path) -> Path:
    """Its folder is made if there is none."""
    target = path.absolute()  # the working folder may change
    if target.is_symlink() or not target.parent.is_dir():
        target = Path(os.path.realpath(target))  # a link stays a link
        with suppress(FileExistsError):
            target.parent.mkdir(parents=True)
    return target


def _discard(file: BinaryIO, draft: Path) -> None:
    with suppress(OSError):  # bytes that never reached a full disk
        file.close()
    _remove(draft)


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
