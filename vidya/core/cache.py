"""Keeping compiled entry points on disk.

numba's own cache misses a change in a function that an entry point calls, and trusts whatever it
finds. Here a file is named for everything that its machine code was made from, as that stood in
memory, and a damaged one is compiled again.
"""

import hashlib
import os
import pickle
import secrets
import shutil
import sys
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import llvmlite
import numba
import numpy as np
import platformdirs
import zstandard
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.registry import cpu_target
from numba.core.serialize import dumps

from vidya.core.ingredients import Ingredient, describe_type, ingredients_of

VERSIONS_KEPT = 6  # folders, and files of each entry point in a folder
_USERS_CHOICE = os.path.expanduser(vars(numba.config)["CACHE_DIR"])  # noqa: PTH111
_ROOT = Path(_USERS_CHOICE or platformdirs.user_cache_dir("vidya"), "vidya-kernels").absolute()
_NUMBA_SETTINGS = (
    *("BOUNDSCHECK", "OPT", "LOOP_VECTORIZE", "SLP_VECTORIZE", "ENABLE_AVX", "DISABLE_INTEL_SVML"),
    *("DEBUGINFO_DEFAULT", "DEBUG_JIT", "DEBUG_NRT", "JIT_COVERAGE", "EXTEND_VARIABLE_LIFETIMES"),
)
_COMPILER_SOURCES = [
    Path(__file__).with_name(name).read_text("utf-8") for name in ("compiler.py", "jit.py")
]
_compiled_as: dict[Callable[..., Any], Ingredient] = {}


class DiskCache(NullCache):  # type: ignore[misc]
    """Takes the place of numba's cache in one entry point."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        target_context.refresh()
        ingredients = ingredients_of(self._function)
        path = self._path_for(sig, ingredients)
        with suppress(OSError, EOFError, zstandard.ZstdError):
            name, reduced = pickle.loads(zstandard.decompress(path.read_bytes()))
            if name == _name_of(path):
                _mark_used(path)
                return CompileResult._rebuild(target_context, *reduced)
        for function, ingredient in ingredients.items():
            _compiled_as.setdefault(function, ingredient)
        return None

    def save_overload(self, sig: Any, cres: Any) -> None:
        """A process compiles each kernel once, so code that was changed since then is not kept."""
        ingredients = ingredients_of(self._function)
        unchanged = all(_compiled_as.get(each) == ingredients[each] for each in ingredients)
        if not unchanged or cres.library.has_dynamic_globals:
            return
        path = self._path_for(sig, ingredients)
        content = dumps((_name_of(path), cres._reduce()))
        try:
            _write(path, zstandard.ZstdCompressor(1, write_checksum=True).compress(content))
        except OSError as error:
            _warn_once(error.strerror)

    def _path_for(self, signature: Any, ingredients: dict[Any, Ingredient]) -> Path:
        texts = [*map(describe_type, signature), *(each.text for each in ingredients.values())]
        return _folder() / f"{self._function.__name__}-{_key_of(texts)}.nbc"


def _folder() -> Path:
    """The folder for this processor and this compiler."""
    config = vars(numba.config)
    versions = sys.version, numba.__version__, llvmlite.__version__, np.__version__
    processor = cpu_target.target_context.codegen().magic_tuple()
    settings = [config[name] for name in _NUMBA_SETTINGS]
    key = _key_of([*map(repr, (versions, processor, settings)), *_COMPILER_SOURCES])
    return _ROOT / key


def _key_of(texts: Iterable[str]) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:24]


def _name_of(path: Path) -> str:
    return f"{path.parent.name}/{path.name}"


def _mark_used(path: Path) -> None:
    with suppress(OSError):  # a cache that can only be read still serves
        os.utime(path)
        os.utime(path.parent)


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{secrets.token_hex(4)}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    with suppress(OSError):  # another process may be tidying too
        for file in _least_used(path.parent.glob(f"{path.name.rpartition('-')[0]}-*")):
            file.unlink()
        for folder in _least_used(path.parents[1].iterdir()):
            shutil.rmtree(folder)


def _least_used(paths: Iterable[Path]) -> list[Path]:
    return sorted(paths, key=lambda path: path.stat().st_mtime)[:-VERSIONS_KEPT]


@cache
def _warn_once(cause: str) -> None:
    warnings.warn(
        f"Vidya cannot keep its compiled engine in {_ROOT}: {cause}. It will"
        " compile at every start, unless NUMBA_CACHE_DIR names a folder that can be written.",
        stacklevel=1,
    )
