"""A game's history as a CSV file, a row at a time."""

from pathlib import Path

from vidya.errors import VidyaError
from vidya.files.disk import check_writable, writing
from vidya.game.game import Game
from vidya.game.summary import present_gvc, summarise_clan
from vidya.lab.results.sheets import Row, csv_lines
from vidya.lab.running.outcome import DIGITS


class Series:
    """Rows for the present tick, each multiple of `gap`, and the last tick."""

    def __init__(self, game: Game, path: Path, gap: int, last_tick: int) -> None:
        if path.suffix.lower() != ".csv":
            raise VidyaError(f"{path} must end in .csv.")
        check_writable(path)
        self._game, self._path, self._gap, self._last_tick = game, path, gap, last_tick
        first = series_row(game)
        self._write("wb", [list(first), list(first.values())])

    def step(self, ticks: int) -> None:
        game, rows = self._game, []
        stop = game.tick_after(ticks)
        while game.tick < stop and not game.over:
            game.step(min(stop - game.tick, self._gap - game.tick % self._gap))
            if game.tick % self._gap == 0 or game.tick == self._last_tick or game.over:
                rows.append(list(series_row(game).values()))
        self._write("ab", rows)

    def _write(self, mode: str, lines: list[list[object]]) -> None:
        with writing(self._path), self._path.open(mode) as file:
            file.write(csv_lines(lines))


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
            "deaths": clan["deaths"],
            **{f"deaths.{cause}": count for cause, count in clan["causes"].items()},
            "food_shared": round(clan["food_shared"], DIGITS),
        }
        row |= {f"clan{number}.{name}": value for name, value in figures.items()}
    return row
