"""`Timeline`: any earlier moment of a game, replayed from the nearest snapshot."""

import copy
import secrets
from dataclasses import replace

from vidya.analysis.history.replay import Progress, Replay, first_scenario, game_of, unwatched
from vidya.analysis.history.snapshots import MOST_SNAPSHOTS, Snapshots
from vidya.errors import VidyaError, check_type, whole_number
from vidya.files.envelope import Impossible
from vidya.game.game import Game
from vidya.game.names import TICKS_PER_DAY
from vidya.game.saves.capture import Snapshot


class Timeline:
    """It only reads `game`, which may play on.

    What came before it was made is trusted only once a replay of it has reached the same digest.
    """

    def __init__(self, game: Game) -> None:
        check_type("The game", game, Game, "a Game")
        self.game = game
        self.snapshot_cache = Snapshots([game.snapshot()])
        self._unchecked = self.snapshot_cache.snapshots[0] if game.tick or game.commands else None
        self._noted = game.tick

    def note(self) -> None:
        """Take a snapshot if one is due. Calling this during play makes going back quicker."""
        game, tick = self.game, self.game.tick
        untouched = not game.commands or game.commands[-1].tick < tick
        if untouched and tick - self._noted >= _gap_for(tick):
            self._noted = tick
            self.snapshot_cache.add(game.snapshot())

    def first_tick(self, progress: Progress = unwatched) -> int:
        """0, or the tick of its making if the game's past does not lead here on this engine."""
        if anchor := self._unchecked:
            for snapshot in self._retrace(anchor, progress):
                self.snapshot_cache.add(snapshot)
            self._unchecked = None
        return self.snapshot_cache.snapshots[0].tick

    def needs_checking_for(self, tick: int) -> bool:
        """Whether going back so far must first replay everything before the timeline's making."""
        unchecked = self._unchecked
        return unchecked is not None and tick <= unchecked.tick

    @property
    def lost_ticks(self) -> int:
        """How many, from the start, are known to be out of reach."""
        return 0 if self._unchecked else self.snapshot_cache.snapshots[0].tick

    def at(self, tick: int) -> Game:
        """A new branch: the game as it was on reaching `tick`, before that tick's commands."""
        return self.branch_off(self.replay_from(tick)).game

    def branch_off(self, past: Replay) -> "Timeline":
        """The timeline of a new game that takes a replay over, and shares this one's past."""
        origin, twin = replace(past.origin, branch=secrets.token_hex(8)), copy.copy(self)
        twin.game = Game.of(origin, past.state, past.commands)
        twin.snapshot_cache = Snapshots(
            each for each in self.snapshot_cache.snapshots if each.tick <= past.tick
        )
        twin._noted = twin.snapshot_cache.snapshots[-1].tick
        return twin

    def replay_from(self, tick: int, progress: Progress = unwatched) -> Replay:
        """As `at`, but stepping it repeats what was done."""
        tick = whole_number("The tick to go back to", tick, self.game.tick)
        if self.needs_checking_for(tick):
            self.first_tick(progress)
        if tick < self.lost_ticks:
            raise VidyaError(
                f"This game's timeline starts at tick {self.lost_ticks:,}: what came before does"
                " not replay on this version of Vidya."
            )
        past = game_of(self.snapshot_cache.latest_by(tick))
        replay = Replay.going_on(past, self.game.commands[len(past.commands) :])
        _advance(replay, tick, self.snapshot_cache, progress)
        return replay

    def _retrace(self, anchor: Snapshot, progress: Progress) -> tuple[Snapshot, ...]:
        """Snapshots of the way from the start to `anchor`, or none if it leads elsewhere."""
        then = game_of(anchor)
        try:
            start = Game(first_scenario(then), then.seed, then.luck, then.mind, then.origin.passage)
            replay, snapshot_cache = (
                Replay.going_on(start, then.commands),
                Snapshots([start.snapshot()]),
            )
            _advance(replay, then.tick, snapshot_cache, progress)
            arrival = replay.snapshot()
            replay.obey()
        except (VidyaError, Impossible):  # a command that made sense then makes none now
            return ()
        return (*snapshot_cache.snapshots, arrival) if replay.digest == then.digest else ()


def _gap_for(present: int) -> int:
    """Ticks between the newest snapshots."""
    return max(TICKS_PER_DAY, present // MOST_SNAPSHOTS**2)


def _advance(replay: Replay, tick: int, snapshot_cache: Snapshots, progress: Progress) -> None:
    """Run to `tick`, leaving snapshots across a long stretch."""
    start = noted = replay.tick
    gap = max(TICKS_PER_DAY, (tick - start) // MOST_SNAPSHOTS)
    for _ in replay.strides_to(tick):
        progress((replay.tick - start) / (tick - start))
        if replay.tick - noted >= gap:
            noted = replay.tick
            snapshot_cache.add(replay.snapshot())
