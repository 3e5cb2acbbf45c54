"""A game's history as a CSV file, a row at a time."""

from collections.abc import Callable
from pathlib import Path

from vidya.errors import VidyaError
from vidya.files.disk import writing
from vidya.game.game import Game
from vidya.game.summary import present_gvc, summarise_clan
from vidya.lab.results.sheets import Row, csv_lines
from vidya.lab.results.spool import Spool
from vidya.lab.running.outcome import DIGITS, trait_columns


class Series:
    """Rows for the present tick, each multiple of `gap`, and the tick reached."""

    def __init__(self, game: Game, step: Callable[[int], None], path: Path, gap: int) -> None:
        self._game, self._step, self._path, self._gap = game, step, path, gap
        self._rows = Spool(path)
        self._latest_tick: int | None = None
        self._torn = False
        self._add_row()

    def step(self, ticks: int) -> None:
        game = self._game
        stop = game.tick_after(ticks)
        while game.tick < stop and not game.over:
            self._step(min(stop - game.tick, self._gap - game.tick % self._gap))
            if game.tick % self._gap == 0:
                self._add_row()

    def write(self, path: Path) -> None:
        if self._torn:
            raise VidyaError(f"{path} is left as it was, since a row could not be written.")
        if self._latest_tick != self._game.tick:
            self._add_row()
        self._rows.publish()

    def close(self) -> None:
        self._rows.close()

    def _add_row(self) -> None:
        row = series_row(self._game)
        header = [row.keys()] if self._latest_tick is None else []
        self._torn = True
        with writing(self._path):
            self._rows.add(csv_lines([*header, row.values()]), 1)
        self._torn, self._latest_tick = False, self._game.tick


def series_row(game: Game) -> Row:
    """Births, deaths and food are totals since the start of the game."""
    row: Row = {"tick": game.tick}
    row |= {f"population.{name}": count for name, count in game.populations.items()}
    for number in range(len(game.state.life.clans)):
        clan = summarise_clan(game, number)
        figures = {
            "alive": clan["alive"],
            "gvc": round(present_gvc(game, number), DIGITS),
            "births": clan["births"],
            "joined": clan["joined"],
            "deaths": clan["deaths"],
            **{f"deaths.{cause}": count for cause, count in clan["causes"].items()},
            "food_shared": round(clan["food_shared"], DIGITS),
            **trait_columns(clan["traits"]),
        }
        row |= {f"clan{number}.{name}": value for name, value in figures.items()}
    return row
