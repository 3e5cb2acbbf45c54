"""What saves and minds share: the msgpack array [format, version, checksum, card, body].

The card is a small msgpack map, and the body a large one, compressed with Zstandard. The checksum
is the SHA-256 of the two.
"""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import msgpack
import zstandard
from pydantic import ValidationError

from vidya.errors import VidyaError
from vidya.files.disk import check_writable, write_atomically

VERSION = 5  # every earlier one still opens
MAX_FILE_BYTES = 2**30
MAX_UNPACKED_BYTES = 2**31
_ARRAY_OF_FIVE = b"\x95"


class Format(NamedTuple):
    tag: str
    suffix: str
    noun: str

    @property
    def opening(self) -> bytes:
        return _ARRAY_OF_FIVE + bytes(msgpack.packb(self.tag))

    def check_target(self, path: Path) -> None:
        """The suffix is required, so that a slip cannot overwrite some other kind of file."""
        if path.suffix.lower() != self.suffix:
            raise VidyaError(f"The name of {self.noun} must end in {self.suffix}, unlike {path}.")
        check_writable(path)


SAVE = Format("vidya-save", ".vidya", "a saved game")
MIND = Format("vidya-mind", ".mind", "a mind")


class Impossible(Exception):
    """A sound file holds something that no game could have written."""


def write_envelope(path: Path, form: Format, card: dict[str, Any], body: dict[str, Any]) -> None:
    form.check_target(path)
    packed_card, packed_body = msgpack.packb(card), msgpack.packb(body)
    squeezed = zstandard.ZstdCompressor(level=1).compress(packed_body)
    content = msgpack.packb(
        [form.tag, VERSION, _checksum(VERSION, packed_card, squeezed), packed_card, squeezed]
    )
    _check_size(path, len(content), MAX_FILE_BYTES)
    _check_size(path, len(packed_body), MAX_UNPACKED_BYTES)
    write_atomically(path, content)


def read_card(path: Path, form: Format) -> Any:
    """Call this inside `blaming`, as `read_body`."""
    return _unpack(_open(path, form)[0])


def read_body(path: Path, form: Format) -> Any:
    squeezed = _open(path, form)[1]
    size = zstandard.frame_content_size(squeezed)
    _check_size(path, size, MAX_UNPACKED_BYTES)
    if size <= 0:
        raise Impossible("its body does not state its size")
    return _unpack(zstandard.ZstdDecompressor().decompress(squeezed))


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Report impossible contents as a fault of this file."""
    try:
        yield
    except (Impossible, zstandard.ZstdError) as error:
        raise VidyaError(f"{path} has impossible contents: {error}.") from None
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"])) or "the whole"
        raise VidyaError(f"{path} has impossible contents: {where}: {problem['msg']}.") from None


def _open(path: Path, form: Format) -> tuple[bytes, bytes]:
    content = _read(path, form)
    try:
        _, version, checksum, card, body = msgpack.unpackb(content)
    except ValueError:
        raise VidyaError(f"{path} is cut short or damaged.") from None
    if type(version) is int and version > VERSION:
        raise VidyaError(
            f"{path} is from a newer Vidya: its format is {version}, and this one reads {VERSION}."
        )
    sound = version in range(1, VERSION + 1) and isinstance(card, bytes) and isinstance(body, bytes)
    if not sound or checksum != _checksum(version, card, body):
        raise VidyaError(f"{path} is damaged: it does not match its checksum.")
    return card, body


def _read(path: Path, form: Format) -> bytes:
    try:
        _check_size(path, path.stat().st_size, MAX_FILE_BYTES)
        with path.open("rb") as file:
            _check_opening(path, form, file.read(len(form.opening)))
            return form.opening + file.read()
    except OSError as error:
        raise VidyaError(f"Cannot read {path}: {error.strerror}.") from None


def _check_opening(path: Path, form: Format, opening: bytes) -> None:
    if opening == form.opening:
        return
    if form.opening.startswith(opening):
        raise VidyaError(f"{path} is {'cut short' if opening else 'empty'}.")
    other = MIND if form == SAVE else SAVE
    if opening == other.opening:
        raise VidyaError(f"{path} is {other.noun}, not {form.noun}.")
    raise VidyaError(f"{path} is not {form.noun} from Vidya.")


def _unpack(packed: bytes) -> Any:
    try:
        return msgpack.unpackb(packed)
    except ValueError:
        raise Impossible("a part of it is not msgpack") from None


def _checksum(version: int, card: bytes, body: bytes) -> bytes:
    """From format 3 on it covers the version, which one flipped bit could make an earlier one."""
    checksum = hashlib.sha256(msgpack.packb(version) if version >= 3 else b"")
    checksum.update(card)
    checksum.update(body)
    return checksum.digest()


def _check_size(path: Path, size: int, limit: int) -> None:
    if size > limit:
        raise VidyaError(
            f"{path} takes {size / 2**30:.1f} GiB, and the limit is {limit >> 30} GiB."
        )
