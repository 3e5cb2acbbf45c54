"""Reading the arguments that say which game to start."""

import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from vidya.errors import VidyaError

if TYPE_CHECKING:
    from vidya.game.game import Game

LIST_OPTIONS = ("--ps", "--f", "--vary", "--overlays")
_LIST_OPENINGS = tuple(f"{option}=" for option in LIST_OPTIONS)
_QUOTED_OR_MARK = re.compile(r""""(?:\\.|[^"\\])*"|(?<!\w)'[^']*'|[\[\]{},]""")
_NESTING = {"[": 1, "{": 1, "]": -1, "}": -1}
_NUMBERS = re.compile(r"[\[(]?([-+.,;\de\s]*\d[.,;\s]*)[\])]?")


class Start(NamedTuple):
    source: str
    seed: int | None
    luck: int | None
    settings: dict[str, Any]
    mind: Path | None

    def game(self, default_seed: int) -> "Game":
        from vidya.files.envelope import SAVE
        from vidya.game.game import Game

        if Path(self.source).suffix.lower() != SAVE.suffix:
            seed = default_seed if self.seed is None else self.seed
            return Game.new(self.source, seed, self.settings, self.luck, self.mind)
        for option in ("seed", "luck", "mind"):
            if getattr(self, option) is not None:
                raise VidyaError(f"--{option} is for a new game, and {self.source} is a saved one.")
        return Game.load(self.source, self.settings)


def with_lists_rejoined(words: Iterable[str]) -> list[str]:
    """A command's words, with each list whole that the shell split, as in `--ps 96, 192`."""
    joined: list[str] = []
    in_list = False
    for word in words:
        last = joined[-1] if joined else ""
        goes_on = last.endswith(",") or word.startswith(",") or _NUMBERS.fullmatch(word)
        if in_list and goes_on and not word.startswith("--"):
            joined[-1] += f" {word}"
        else:
            in_list = last in LIST_OPTIONS or word.startswith(_LIST_OPENINGS)
            joined.append(word)
    return joined


def parse_settings(pairs: Iterable[str]) -> dict[str, Any]:
    """`--set` arguments. The last value of a key wins."""
    return {key: _value(text) for key, text in (_split("--set", pair) for pair in pairs)}


def parse_varied(pairs: Iterable[str]) -> dict[str, list[Any]]:
    """`--vary` arguments, whose values are lists such as `96,192` or `96, 192`."""
    varied: dict[str, list[Any]] = {}
    for key, text in (_split("--vary", pair) for pair in pairs):
        if key in varied:
            raise VidyaError(f"{key} is varied twice. Give its values in one list.")
        varied[key] = [_value(item.strip()) for item in _items(text) if item.strip()]
        if not varied[key]:
            raise VidyaError(f"{key} has no values to vary over.")
    return varied


def parse_exports(pairs: Iterable[str]) -> list[tuple[str, Path]]:
    """`--export-genomes` arguments: each species, and its file."""
    form = "SPECIES=FILE, as in bug=bugs.genomes"
    exports: dict[Path, tuple[str, Path]] = {}
    for name, file in (_split("--export-genomes", pair, form) for pair in pairs):
        if Path(file).resolve() in exports:
            raise VidyaError(f"--export-genomes names {file} twice. Give each species its own.")
        exports[Path(file).resolve()] = name, Path(file)
    return list(exports.values())


def _items(text: str) -> list[str]:
    """Commas part the items. Between plain numbers, so do spaces and semicolons."""
    numbers = _NUMBERS.fullmatch(text)
    if numbers and re.search(r"\d,0\d\d", text):
        raise VidyaError(f"In '{text}', commas part the values. Write a thousand as 1000.")
    return re.split(r"[,;\s]", numbers[1]) if numbers else _parted(text)


def _parted(text: str) -> list[str]:
    """At the commas that lie outside all brackets and quotes."""
    items, start, depth = [], 0, 0
    for mark in _QUOTED_OR_MARK.finditer(text):
        depth += _NESTING.get(mark[0], 0)
        if mark[0] == "," and depth <= 0:
            items.append(text[start : mark.start()])
            start = mark.end()
    return [*items, text[start:]]


def _split(option: str, pair: str, form: str = "KEY=VALUE, as in mind.ps=192") -> tuple[str, str]:
    key, equals, text = pair.partition("=")
    if not equals or not key.strip():
        raise VidyaError(f"{option} needs {form}, not '{pair}'.")
    return key.strip(), text.strip()


def _value(text: str) -> Any:
    """A TOML value. A bare word is text, so that it needs no quotes."""
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except tomllib.TOMLDecodeError:
        return text
