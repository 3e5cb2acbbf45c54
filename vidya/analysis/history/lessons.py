"""What the Deva taught, and how far it spread.

A belief forgets who told it once it has been tried, so the trail is read from a replay.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from vidya.analysis.history.replay import Progress, unwatched
from vidya.analysis.history.timeline import Timeline
from vidya.beings.state import PLAYER, seats_of
from vidya.core.records import Array
from vidya.errors import check_type
from vidya.game.game import Game
from vidya.game.views.jivas import BeliefView, view_beliefs
from vidya.mind.state import Source


class Pupil(NamedTuple):
    jiva: int
    tick: int
    teller: int | None  # None if a vidya led it to find out for itself
    removes: int  # tellings between it and the vidya
    inherited: bool


@dataclass(frozen=True)
class Lesson:
    """A kind of thing that a Jiva knew nothing of until it followed a vidya to one."""

    belief: BeliefView  # as the first pupil came to hold it
    pupils: list[Pupil]  # in the order that they learnt it
    living: int  # pupils, at present


def lessons_of(timeline: Timeline, progress: Progress = unwatched) -> list[Lesson]:
    """Those that reached most Jivas come first. None from before the timeline's start is known."""
    check_type("The timeline", timeline, Timeline, "a Timeline")
    game = timeline.game
    if game.state.devas[PLAYER].followed == 0:
        return []
    replay = timeline.replay_from(timeline.first_tick(progress))
    trail = _Trail(replay)
    for _ in replay.ticks_to(game.tick, progress):
        trail.look()
    replay.obey()
    trail.look()
    living = {jiva.id for jiva in game.jivas(PLAYER)}
    lessons = [
        Lesson(trail.beliefs[kind], list(pupils.values()), len(living & set(pupils)))
        for kind, pupils in trail.pupils.items()
    ]
    return sorted(lessons, key=lambda lesson: -len(lesson.pupils))


class _Trail:
    """Notes each of the clan's beliefs as it gains its first evidence."""

    def __init__(self, game: Game) -> None:
        self._game, self._events = game, game.event_count
        self._known = self._knowing()
        self.pupils: dict[str, dict[int, Pupil]] = {}  # by kind, and then by Jiva
        self.beliefs: dict[str, BeliefView] = {}  # by kind

    def _knowing(self) -> Array:
        """[slot, kind]: the Jiva's id where it has evidence, else -1."""
        life = self._game.state.life
        own = slice(seats_of(life))
        tried = (life.minds.beliefs["evidence"][own] > 0) & life.world.kinds["usable"]
        return np.where(tried, life.jivas["id"][own, None], -1)

    def look(self) -> None:
        """Every way of learning from the Deva or from kin makes an event."""
        game, life = self._game, self._game.state.life
        if game.event_count == self._events:
            return
        before, self._known, self._events = self._known, self._knowing(), game.event_count
        news = [
            (life.jivas[slot], view_beliefs(life, slot, game.kinds)[game.kinds[kind]])
            for slot, kind in np.argwhere((self._known != before) & (self._known >= 0)).tolist()
        ]
        for _ in news:  # a lesson can pass through several Jivas in one tick
            for jiva, belief in news:
                self._enrol(int(jiva.id), jiva.born == game.tick, belief)

    def _enrol(self, jiva: int, newborn: bool, belief: BeliefView) -> None:
        tick, pupils = self._game.tick, self.pupils.get(belief.kind, {})
        if jiva in pupils:
            return
        if belief.source == Source.DEVA:
            self.pupils.setdefault(belief.kind, {})[jiva] = Pupil(jiva, tick, None, 0, False)
            self.beliefs.setdefault(belief.kind, belief)
        elif belief.teller in pupils:
            removes = pupils[belief.teller].removes + 1
            pupils[jiva] = Pupil(jiva, tick, belief.teller, removes, bool(newborn))
