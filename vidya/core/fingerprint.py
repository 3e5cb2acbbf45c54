"""Telling whether two functions are the same, across processes and notebook cells.

A fingerprint covers the code and all that it reaches: constants, defaults, closures, globals,
and the user's own helpers, classes and modules. It leaves out file names, line numbers and
comments. Installed libraries count by name and version.
"""

import dis
import hashlib
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import CodeType, FunctionType, MappingProxyType, ModuleType
from typing import Any

_INSTALLED = (sysconfig.get_path("stdlib"), str(Path(__file__).parents[1]))
_ATOMS = (type(None), type(...), bool, int, float, complex, str, bytes)
_CLASS_BOOKKEEPING = ("__module__", "__firstlineno__", "__slotnames__", "_abc_impl")


def fingerprint(value: Any) -> str:
    return _digest(value, {})


def _digest(value: Any, met: dict[int, tuple[Any, str]]) -> str:
    if type(value) in _ATOMS:
        return _hashed(value if isinstance(value, bytes) else ascii(value).encode())
    if id(value) not in met:
        met[id(value)] = value, "itself"  # the value is held, so that its id is not reused
        digests = [_digest(part, met) for part in _parts(value)]
        if isinstance(value, set | frozenset):
            digests.sort()
        met[id(value)] = value, _hashed(" ".join([type(value).__name__, *digests]).encode())
    return met[id(value)][1]


def _hashed(content: bytes) -> str:
    return hashlib.blake2b(content, digest_size=8).hexdigest()


def _parts(value: Any) -> list[Any]:
    if type(value) in (list, tuple, set, frozenset):
        return list(value)
    if type(value) in (dict, MappingProxyType):
        return list(value.items())
    if isinstance(value, CodeType):
        return [value.co_code, value.co_consts, value.co_names, value.co_exceptiontable]
    if isinstance(value, property):
        return [value.fget, value.fset]
    if isinstance(value, ModuleType | FunctionType | type):
        return _parts_of_definition(value)
    if hasattr(value, "__wrapped__"):  # a static method, a cached or a compiled function
        return [value.__wrapped__]
    try:
        recipe = value.__reduce_ex__(4)
    except Exception:  # a lock or an open file, of which only the type can be told
        return []
    return [list(part) if isinstance(part, Iterator) else part for part in recipe]


def _parts_of_definition(value: Any) -> list[Any]:
    home = value.__name__ if isinstance(value, ModuleType) else value.__module__
    if isinstance(value, FunctionType):
        enclosed = list(enclosed_by(value).values())
        if is_installed(home):
            return [home, value.__qualname__, enclosed]
        defaults = value.__defaults__, value.__kwdefaults__
        return [value.__code__, *defaults, enclosed, globals_of(value)]
    if is_installed(home):
        package = sys.modules.get(home.partition(".")[0])
        return [home, value.__name__, str(getattr(package, "__version__", ""))]
    if isinstance(value, type):
        members = {key: each for key, each in vars(value).items() if key not in _CLASS_BOOKKEEPING}
        return [value.__bases__, members]
    return [{key: each for key, each in vars(value).items() if not key.startswith("__")}]


def enclosed_by(function: FunctionType) -> dict[str, Any]:
    """Its closure, with `...` for a variable that was never given a value."""
    enclosed: dict[str, Any] = dict.fromkeys(function.__code__.co_freevars, ...)
    for name, cell in zip(enclosed, function.__closure__ or (), strict=True):
        with suppress(ValueError):
            enclosed[name] = cell.cell_contents
    return enclosed


def globals_of(function: FunctionType) -> dict[str, Any]:
    """Those that it reads. One that only shares its name with an attribute is left out."""
    names = set(_global_names(function.__code__)) & set(function.__globals__)
    return {name: function.__globals__[name] for name in sorted(names)}


def _global_names(code: CodeType) -> Iterator[str]:
    for instruction in dis.get_instructions(code):
        if instruction.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            yield instruction.argval
        elif isinstance(instruction.argval, CodeType):
            yield from _global_names(instruction.argval)


def is_installed(module: str | None) -> bool:
    if module in (None, "__main__"):
        return False
    if str(module).partition(".")[0] in sys.stdlib_module_names:
        return True
    path = Path(getattr(sys.modules.get(str(module)), "__file__", None) or "")
    in_packages = not {"site-packages", "dist-packages"}.isdisjoint(path.parts)
    return in_packages or any(path.is_relative_to(folder) for folder in _INSTALLED)
