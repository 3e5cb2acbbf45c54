"""Pictures kept on disk between starts. Each is named for its recipe, so none can be stale."""

import hashlib
import secrets
import struct
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs
import zstandard
from PIL import Image

MOST_KEPT = 4000  # files, of a few kilobytes each
_SIZE = struct.Struct("<II")


def cached_picture(recipe: str, make: Callable[[], Image.Image]) -> Image.Image:
    """An RGBA picture. It is made again if its file is missing or damaged, or cannot be written."""
    path = _folder() / hashlib.sha256(recipe.encode()).hexdigest()[:32]
    with suppress(OSError, ValueError, struct.error, zstandard.ZstdError):
        content = zstandard.decompress(path.read_bytes())
        return Image.frombytes("RGBA", _SIZE.unpack_from(content), content[_SIZE.size :])
    image = make()
    with suppress(OSError):
        _write(path, _SIZE.pack(*image.size) + image.tobytes())
    return image


@cache
def _folder() -> Path:
    return Path(platformdirs.user_cache_dir("vidya"), "pictures")


def _write(path: Path, content: bytes) -> None:
    _make_room(path.parent)
    draft = path.with_suffix(f".{secrets.token_hex(4)}")
    draft.write_bytes(zstandard.ZstdCompressor(1, write_checksum=True).compress(content))
    draft.replace(path)


@cache
def _make_room(folder: Path) -> None:
    """Once in a process. The oldest files go."""
    folder.mkdir(parents=True, exist_ok=True)
    for file in sorted(folder.iterdir(), key=lambda file: file.stat().st_mtime)[:-MOST_KEPT]:
        file.unlink()
