"""A bounded set of snapshots of one game, closer together toward the present."""

import bisect
import threading
from collections.abc import Iterable
from operator import attrgetter

import numpy as np

from vidya.game.saves.capture import Snapshot

MOST_SNAPSHOTS = 32
MOST_BYTES = 256 * 2**20

_tick_of = attrgetter("tick")


class Snapshots:
    """Any thread may use it. Its first snapshot stays, even if that alone is over the bound."""

    def __init__(self, snapshots: Iterable[Snapshot]) -> None:
        self.snapshots = tuple(snapshots)  # in the order of their ticks
        self._lock = threading.Lock()

    @property
    def size(self) -> int:
        """In bytes."""
        return _size_of(self.snapshots)

    def latest_by(self, tick: int) -> Snapshot:
        snapshots = self.snapshots
        return snapshots[bisect.bisect(snapshots, tick, lo=1, key=_tick_of) - 1]

    def add(self, snapshot: Snapshot) -> None:
        with self._lock:
            kept = [each for each in self.snapshots if each.tick != snapshot.tick]
            bisect.insort(kept, snapshot, key=_tick_of)
            while len(kept) > 1 and _is_too_much(kept):
                del kept[_least_missed(kept)]
            self.snapshots = tuple(kept)


def _size_of(snapshots: Iterable[Snapshot]) -> int:
    return sum(snapshot.size for snapshot in snapshots)


def _is_too_much(snapshots: list[Snapshot]) -> bool:
    return len(snapshots) > MOST_SNAPSHOTS or _size_of(snapshots) > MOST_BYTES


def _least_missed(snapshots: list[Snapshot]) -> int:
    """The one whose loss leaves the least gap. Gaps are measured in the root of age."""
    roots = np.sqrt([*(snapshots[-1].tick - snapshot.tick for snapshot in snapshots), 0])
    return 1 + int(np.argmin(roots[:-2] - roots[2:]))
