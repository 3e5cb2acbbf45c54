"""Reading the arguments that say which game to start."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from vidya.errors import VidyaError, as_path
from vidya.terminal.lists import parse_list
from vidya.terminal.values import parse_value

if TYPE_CHECKING:
    from vidya.game.game import Game


class Start(NamedTuple):
    source: str
    seed: int | None
    luck: int | None
    settings: dict[str, Any]
    mind: Path | None

    @property
    def path(self) -> Path:
        """That of the source, if it is a file."""
        return as_path("The source", self.source)

    def game(self, default_seed: int) -> "Game":
        from vidya.files.envelope import SAVE
        from vidya.game.game import Game

        if self.path.suffix.lower() != SAVE.suffix:
            seed = default_seed if self.seed is None else self.seed
            return Game.new(self.source, seed, self.settings, self.luck, self.mind)
        for option in ("seed", "luck", "mind"):
            if getattr(self, option) is not None:
                raise VidyaError(f"--{option} is for a new game, and {self.source} is a saved one.")
        return Game.load(self.path, self.settings)

    def voyage(self, default_seed: int) -> "Game":
        """The first island of a new one."""
        from vidya.voyage.voyage import Voyage

        for option in ("luck", "mind"):
            if getattr(self, option) is not None:
                raise VidyaError(f"--{option} is for a single island, and not for a voyage.")
        return Voyage.new(default_seed if self.seed is None else self.seed, self.settings).game


def parse_settings(pairs: Iterable[str]) -> dict[str, Any]:
    """`--set` arguments. The last value of a key wins."""
    settings = {key: parse_value(key, text) for key, text in (_split("--set", p) for p in pairs)}
    if "seed" in settings:
        raise VidyaError("The seed is not a rule. Give it with --seed.")
    return settings


def parse_varied(pairs: Iterable[str]) -> dict[str, list[Any]]:
    """`--vary` arguments, whose values are lists such as `96,192` or `10..40 by 10`."""
    varied: dict[str, list[Any]] = {}
    for key, text in (_split("--vary", pair) for pair in pairs):
        if key in varied:
            raise VidyaError(f"{key} is varied twice. Give its values in one list.")
        varied[key] = parse_list(key, text)
    return varied


def parse_exports(pairs: Iterable[str]) -> list[tuple[str, Path]]:
    """`--export-genomes` arguments: each species, and its file."""
    form = "SPECIES=FILE, as in bug=bugs.genomes"
    exports = (_split("--export-genomes", pair, form) for pair in pairs)
    return [(name, as_path("The FILE of --export-genomes", file)) for name, file in exports]


def _split(option: str, pair: str, form: str = "KEY=VALUE, as in mind.ps=192") -> tuple[str, str]:
    key, equals, text = pair.partition("=")
    if not equals or not key.strip():
        raise VidyaError(f"{option} needs {form}, not '{pair}'.")
    return key.strip(), text.strip()
