"""`Log`: a game's decisions and lives, from now until it is closed."""

import warnings
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from vidya.beings.log import new_rings
from vidya.beings.state import NOBODY
from vidya.core.turns import in_turn
from vidya.errors import File, VidyaError, as_path, check_type
from vidya.files.disk import place_of
from vidya.game.game import Game
from vidya.lab.logs.ledgers import Decisions, Ledger, Lives, use_rings
from vidya.lab.logs.tables import Columns

Target = File | bool | None
LEDGERS: dict[str, type[Decisions | Lives]] = {"decisions": Decisions, "lives": Lives}


class Log:
    """Give `decisions` or `lives` the path of a CSV file, or True to keep that table in memory.

    With neither, both are kept in memory. The files appear when the log is closed, as at the end of
    a `with` block. The game plays exactly as it would without a log.
    """

    def __init__(self, game: Game, decisions: Target = None, lives: Target = None) -> None:
        check_type("The game", game, Game, "a Game")
        paths = _checked_paths({"decisions": decisions, "lives": lives})
        self.game, self.turns, self.closed = game, game.turns, False
        self.ledgers: dict[str, Ledger] = {}
        self._open(paths)

    @in_turn
    def _open(self, paths: dict[str, Path | None]) -> None:
        game = self.game
        if game.state.steering.clan != NOBODY:
            raise VidyaError("A game steered by outside agents cannot be logged.")
        if game.log_hook.empty:
            raise VidyaError("This game already has a log. Close that one first.")
        self._idle_rings, game.log_hook.empty = game.log_hook.rings, self._empty_rings
        try:
            use_rings(game, new_rings(len(game.state.life.jivas)))
            for name, path in paths.items():
                self.ledgers[name] = LEDGERS[name](game, path)
        except BaseException:
            self.discard()
            raise

    @property
    def decisions(self) -> Columns:
        """Each column as an array, by its name, with the rows so far."""
        return self._columns("decisions")

    @property
    def lives(self) -> Columns:
        """Each column as an array, by its name, with the rows so far."""
        return self._columns("lives")

    @property
    def omission(self) -> str | None:
        """Who is missing from the lives, if anyone is."""
        lives = self.ledgers.get("lives")
        if not (isinstance(lives, Lives) and lives.forgotten):
            return None
        return (
            f"The lives lack {lives.forgotten:,} who died too long before the log began for the"
            " game to remember them."
        )

    @in_turn
    def close(self) -> None:
        """Write the files. If one cannot be written, the other still is."""
        if not self.closed:
            with ExitStack() as last, ExitStack() as first:
                last.callback(self.discard)
                for ledger in self.ledgers.values():
                    first.callback(_finish, ledger, last)
            if self.omission:
                warnings.warn(self.omission, stacklevel=3)

    def write(self, path: Path) -> None:
        """Finish one of the files, for a caller that tries each by itself and then discards."""
        ledger = next(each for each in self.ledgers.values() if each.path == path)
        ledger.finish()
        ledger.publish()

    @in_turn
    def discard(self) -> None:
        """Stop logging, and write nothing more."""
        if not self.closed:
            use_rings(self.game, self._idle_rings)
            self.game.log_hook.empty, self.closed = None, True
            for ledger in self.ledgers.values():
                ledger.discard()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        places = (f"{name} in {each.path or 'memory'}" for name, each in self.ledgers.items())
        return f"<Log, {'closed' if self.closed else 'open'}: {', '.join(places)}>"

    def _empty_rings(self) -> None:
        for ledger in self.ledgers.values():
            ledger.empty_ring()

    @in_turn
    def _columns(self, name: str) -> Columns:
        if name not in self.ledgers:
            raise VidyaError(f"This log has no {name}. Ask for them with Log(game, {name}=True).")
        if path := self.ledgers[name].path:
            raise VidyaError(f"This log writes its {name} to {path}, and keeps none in memory.")
        return self.ledgers[name].columns()


def _finish(ledger: Ledger, later: ExitStack) -> None:
    """Waiting for the disk empties the processor's caches, so that comes after all the rows."""
    ledger.finish()
    later.callback(ledger.publish)


def _checked_paths(targets: dict[str, Target]) -> dict[str, Path | None]:
    """Of the tables that are wanted. None is memory."""
    if all(target is None for target in targets.values()):
        return dict.fromkeys(targets)
    paths = {
        name: None if target is True else as_path(name, target)
        for name, target in targets.items()
        if target is not None and target is not False
    }
    files = [place_of(path) for path in paths.values() if path]
    if len(set(files)) < len(files):
        raise VidyaError(f"Both logs name {paths['lives']}. Give each its own file.")
    return paths
