"""Writing scenario files. This needs no compiled code."""

import re
from pathlib import Path
from typing import Any

from vidya.errors import VidyaError
from vidya.files.disk import write_atomically, writing

LINE = 100  # characters


def write_scenario(path: Path, text: str) -> None:
    """It replaces no other file, since a scenario may have been edited by hand."""
    content = text.encode()
    if path.suffix.lower() != ".toml":
        raise VidyaError(f"The name of a scenario must end in .toml, unlike {path}.")
    with writing(path):
        if path.exists() and path.read_bytes() != content:
            raise VidyaError(f"{path} exists, and differs. Choose another name, or delete it.")
    write_atomically(path, content)


def toml_lines(table: dict[str, Any], prefix: str = "") -> list[str]:
    """A line for each value, under its dotted key."""
    lines = []
    for name, value in table.items():
        key = prefix + toml_key(name)
        if isinstance(value, dict) and value:
            lines += toml_lines(value, f"{key}.")
        elif isinstance(value, list) and len(key) + len(toml_value(value)) + 3 > LINE:
            lines += [f"{key} = [", *wrapped([f"{toml_value(item)}," for item in value]), "]"]
        else:
            lines.append(f"{key} = {toml_value(value)}")
    return lines


def wrapped(items: list[str], indent: str = "   ") -> list[str]:
    """As many to a line as fit."""
    lines: list[str] = []
    for item in items:
        if not lines or len(lines[-1]) + len(item) >= LINE:
            lines.append(indent)
        lines[-1] += f" {item}"
    return lines


def toml_key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else toml_value(name)


def toml_value(value: Any) -> str:
    if isinstance(value, str):
        return '"' + "".join(map(_escaped, value)) + '"'
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(toml_value, value))}]"
    if isinstance(value, dict):
        pairs = (f"{toml_key(name)} = {toml_value(item)}" for name, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    return repr(value).lower()  # a number or a truth


def _escaped(character: str) -> str:
    if character in '"\\':
        return f"\\{character}"
    return character if character.isprintable() else f"\\U{ord(character):08x}"
