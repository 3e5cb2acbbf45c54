"""Keeping pieces of machine code on disk.

numba's own cache misses a change in a function that is called, and trusts whatever it finds. Here a
file is named for everything that its machine code was made from, as that stood in memory, and a
damaged one is compiled again.
"""

import os
import pickle
import secrets
import shutil
import sys
import warnings
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import llvmlite
import numpy as np
import platformdirs
import zstandard

from vidya.core.compiling.ingredients import key_of
from vidya.core.compiling.machine import processor
from vidya.core.compiling.pieces import Piece

FOLDERS_KEPT = 6
FILES_KEPT = 2000  # in a folder; the whole engine has about 200
_USERS_CHOICE = os.path.expanduser(os.environ.get("NUMBA_CACHE_DIR", ""))  # noqa: PTH111
_ROOT = Path(_USERS_CHOICE or platformdirs.user_cache_dir("vidya"), "vidya-kernels").absolute()


def _folder_name() -> str:
    """For this processor and this compiler. numba is slow to import, so its version is read."""
    numba = Path(str(getattr(find_spec("numba"), "origin", "")))
    sources = [numba.with_name("_version.py"), *sorted(Path(__file__).parent.glob("*.py"))]
    versions = sys.version, llvmlite.__version__, np.__version__
    checks = os.environ.get("NUMBA_BOUNDSCHECK", "")
    return key_of([*versions, *processor(), checks, *(each.read_text("utf-8") for each in sources)])


_FOLDER = _ROOT / _folder_name()


def read(symbol: str) -> Piece | None:
    path = _FOLDER / f"{symbol}.nbc"
    with suppress(OSError, EOFError, zstandard.ZstdError):
        name, piece = pickle.loads(zstandard.decompress(path.read_bytes()))
        if name == (_FOLDER.name, symbol):
            _mark_used(path)
            return Piece(*piece)
    return None


def write(symbol: str, piece: Piece) -> None:
    content = pickle.dumps(((_FOLDER.name, symbol), piece))
    path = _FOLDER / f"{symbol}.nbc"
    draft = path.with_suffix(f".{secrets.token_hex(4)}")
    try:
        _FOLDER.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(zstandard.ZstdCompressor(1, write_checksum=True).compress(content))
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        if not draft.with_suffix(
            ".nbc"
        ).exists():  # Windows will not replace one that is being read
            _warn_once(error.strerror)


def drop_least_used() -> None:
    with suppress(OSError):  # another process may be tidying too
        for file in _by_use(_FOLDER.iterdir())[:-FILES_KEPT]:
            file.unlink()
        for folder in _by_use(_ROOT.iterdir())[:-FOLDERS_KEPT]:
            shutil.rmtree(folder)


def _mark_used(path: Path) -> None:
    with suppress(OSError):  # a cache that can only be read still serves
        os.utime(path)
        os.utime(path.parent)


def _by_use(paths: Iterable[Path]) -> list[Path]:
    return sorted(paths, key=lambda path: path.stat().st_mtime)


@cache
def _warn_once(cause: str) -> None:
    warnings.warn(
        f"Vidya cannot keep its compiled engine in {_ROOT}: {cause}. It will"
        " compile at every start, unless NUMBA_CACHE_DIR names a folder that can be written.",
        stacklevel=1,
    )
