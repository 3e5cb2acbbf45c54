"""Replacing the files that a sweep makes, without losing what somebody has done to them."""

import hashlib
import itertools
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from vidya.errors import VidyaError
from vidya.files.disk import write_atomically, writing

LEDGER = ".sweep-written"
_LEDGER_FORM = TypeAdapter(dict[str, list[str]])  # a file's name, and the hashes of our versions


class Rewriter:
    """A file that is not as a sweep left it is first copied. One that is in use is passed over."""

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self.folder, self._tell = folder, tell
        self.in_use: set[str] = set()  # the files that are out of date for that reason
        try:
            self._ours = _LEDGER_FORM.validate_json(content_of(folder / LEDGER))
        except ValidationError:
            self._ours = {}

    def write(self, files: Mapping[str, bytes]) -> None:
        """The ledger lists both versions meanwhile, so that a kill never looks like an edit."""
        hashes = {name: _hash(content) for name, content in files.items()}
        self._record({name: [*{*self._ours.get(name, ()), new}] for name, new in hashes.items()})
        for name, content in files.items():
            self.in_use.discard(name)
            with self._unless_in_use(name):
                self._replace(name, content)
        self._record({name: [new] for name, new in hashes.items() if name not in self.in_use})

    def keep_if_longer(self, name: str, content: bytes) -> None:
        """Have a file copied, edited or not, if it has more lines than what will replace it."""
        with self._unless_in_use(name):
            if content_of(self.folder / name).count(b"\n") > content.count(b"\n"):
                self._ours.pop(name, None)

    def _replace(self, name: str, content: bytes) -> None:
        path = self.folder / name
        present = content_of(path)
        if present and _hash(present) not in self._ours[name]:
            self._keep(path, present)
            self._ours[name].append(_hash(present))  # one copy will do, if the file is in use
        if present != content:
            write_atomically(path, content)

    def _keep(self, path: Path, present: bytes) -> None:
        names = (path.with_stem(f"{path.stem}-edited-{n}") for n in itertools.count(1))
        kept = next(each for each in names if not each.exists())
        write_atomically(kept, present)
        self._tell(f"{path} differs from the sweep's record. That version is kept as {kept.name}.")

    def _record(self, entries: dict[str, list[str]]) -> None:
        self._ours |= entries
        write_atomically(self.folder / LEDGER, _LEDGER_FORM.dump_json(self._ours))

    @contextmanager
    def _unless_in_use(self, name: str) -> Iterator[None]:
        """Windows refuses access to a file that a spreadsheet has open."""
        try:
            yield
        except VidyaError as error:
            if not isinstance(error.__context__, PermissionError):
                raise
            self.in_use.add(name)


def content_of(path: Path) -> bytes:
    with writing(path):
        return path.read_bytes() if path.exists() else b""


def _hash(content: bytes) -> str:
    return hashlib.blake2b(content, digest_size=8).hexdigest()
