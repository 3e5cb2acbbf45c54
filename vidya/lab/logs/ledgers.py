"""The two logs. Each moves the rows that are final from its ring to its table."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, NamedTuple, cast

import numpy as np

from vidya.beings.jivas.noting import note_outcomes_so_far
from vidya.beings.log import MOST_DECISIONS, NO_ROW, Cursor, LoggedDecision, LogRings
from vidya.beings.people import Story
from vidya.beings.rules import LifeRules
from vidya.beings.state import Clock, Jiva, Life
from vidya.core.compiling.calling import Entry
from vidya.core.records import Array, Rows
from vidya.game.game import Game
from vidya.lab.logs.batch import Batch
from vidya.lab.logs.columns import decision_columns, life_columns, living_stories
from vidya.lab.logs.tables import Columns, FileTable, MemoryTable
from vidya.mind.state import Minds

FIRST_BATCH = 512  # rows. Clearing room for a usual batch takes a tenth of a short game's time
USUAL_BATCH = 8192  # rows, which spreads Python's cost thin


class Deciders(NamedTuple):
    """The parts of `Life` that hold an action's outcome. They are far quicker to pack than all."""

    rules: Rows[LifeRules]
    clock: Clock
    jivas: Rows[Jiva]
    minds: Minds
    log: LogRings


class Ledger(ABC):
    def __init__(self, game: Game, path: Path | None) -> None:
        self.game, self.path = game, path
        self.table = FileTable(path) if path else MemoryTable()
        self.finished = False

    @abstractmethod
    def empty_ring(self) -> None:
        """Leaves room for another tick."""

    @abstractmethod
    def rest(self) -> Batch:
        """The rows that the table lacks, as they stand now."""

    def columns(self) -> Columns:
        assert isinstance(self.table, MemoryTable)
        return self.table.joined() if self.finished else self.table.joined(self.rest())

    def finish(self) -> None:
        self.finished = True
        self.table.add(self.rest())

    def publish(self) -> None:
        if isinstance(self.table, FileTable):
            self.table.spool.publish()

    def discard(self) -> None:
        if isinstance(self.table, FileTable):
            self.table.spool.close()

    def _unread(self, ring: Rows[Any], end: int) -> Array:
        return _rows_of(ring, np.arange(len(self.table), end))


class Decisions(Ledger):
    """In the order of their making. So a row waits until all earlier ones have ended."""

    def __init__(self, game: Game, path: Path | None) -> None:
        super().__init__(game, path)
        if not cast(Entry, note_outcomes_so_far).versions:
            self._note_outcomes()  # which compiles it now
        self._resize(FIRST_BATCH)

    @property
    def _cursor(self) -> Cursor:
        return self.game.state.life.log.cursors.decisions

    def empty_ring(self) -> None:
        log, cursor = self.game.state.life.log, self._cursor
        end = log.under_way[log.under_way != NO_ROW].min(initial=cursor.written)
        self.table.add(decision_columns(self.game, self._unread(log.decisions, end)))
        cursor.read = end
        if 2 * (cursor.written - end) > self._room:
            self._resize(4 * (cursor.written - end))
        elif self._room < USUAL_BATCH:
            self._resize(USUAL_BATCH)

    def rest(self) -> Batch:
        self._note_outcomes()
        ring = self.game.state.life.log.decisions
        return decision_columns(self.game, self._unread(ring, self._cursor.written))

    def _note_outcomes(self) -> None:
        life = self.game.state.life
        parts = Deciders(life.rules, life.clock, life.jivas, life.minds, life.log)
        note_outcomes_so_far(cast(Life, parts))

    def _resize(self, room: int) -> None:
        life, waiting = self.game.state.life, np.arange(self._cursor.read, self._cursor.written)
        ring: Any = LoggedDecision.rows(room + MOST_DECISIONS * len(life.jivas))
        if len(waiting):
            ring[waiting % len(ring)] = _rows_of(life.log.decisions, waiting)
        use_rings(self.game, life.log._replace(decisions=ring))
        self._room = room


class Lives(Ledger):
    """The dead in the order of their deaths, from the first that the game remembers, and then the
    living."""

    def __init__(self, game: Game, path: Path | None) -> None:
        super().__init__(game, path)
        life = game.state.life
        deaths = int(life.people.lineage.deaths)
        numbers = np.arange(max(0, deaths - len(life.people.dead)), deaths)
        self.forgotten = int(life.clans["deaths"].sum()) - len(numbers)
        ring: Any = Story.rows(len(life.people.dead) + 2 * len(life.jivas))
        ring[: len(numbers)] = _rows_of(life.people.dead, numbers)
        life.log.cursors.deaths.written = len(numbers)
        use_rings(game, life.log._replace(deaths=ring))

    def empty_ring(self) -> None:
        self.table.add(life_columns(self.game, self._dead()))
        self.game.state.life.log.cursors.deaths.read = len(self.table)

    def rest(self) -> Batch:
        parts = self._dead(), living_stories(self.game.state.life)
        joined = b"".join(part.tobytes() for part in parts)  # numpy would go field by field
        return life_columns(self.game, np.frombuffer(joined, Story.dtype))

    def _dead(self) -> Array:
        log = self.game.state.life.log
        return self._unread(log.deaths, log.cursors.deaths.written)


def use_rings(game: Game, rings: LogRings) -> None:
    game.log_hook.rings = rings
    game.state = game.log_hook.fitted(game.state)


def _rows_of(ring: Rows[Any], numbers: Array) -> Array:
    """By `take`, since indexing would copy field by field."""
    return np.asarray(ring).take(numbers % max(1, len(ring)))
