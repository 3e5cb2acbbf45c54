"""Acting out the game's events: gestures, sparks, petals, gossip, wisps and cairns."""

import math
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from vidya.beings.events import Happening
from vidya.beings.state import PLAYER, Judgement
from vidya.core.records import Array
from vidya.game.game import Game
from vidya.game.views.jivas import EventView
from vidya.mind.state import is_followed
from vidya.ui.paint.jiva_parts import Face, Pose, cairn_of, folded_robe, whole_jiva
from vidya.ui.scene.beings.jivas import ADULT_SCALE, Bearing
from vidya.ui.scene.effects.particles import Particles
from vidya.ui.scene.sprites.figures import FEET_IN_CELL, OPACITY, PHASE, PLACE, copies
from vidya.ui.scene.sprites.ids import sprite_number
from vidya.ui.words.lessons import is_discovery

GESTURE_SECONDS = 1.2

Gesture = Callable[[Bearing, int, float], None]  # changes one row, a share of the way through


def look_up(bearing: Bearing, row: int, share: float) -> None:
    bearing.pose[row], bearing.face[row] = Pose.PRAY, Face.AWED
    bearing.gaze[row] = 0.06 * min(1, 3 * math.sin(math.pi * share))


def shake_head(bearing: Bearing, row: int, share: float) -> None:
    bearing.face[row] = Face.DOUBTFUL
    bearing.turn[row] = 0.14 * math.sin(3 * math.tau * share) - 0.03


def hop(bearing: Bearing, row: int, share: float) -> None:
    bearing.pose[row], bearing.face[row] = Pose.PRAY, Face.GLAD
    bearing.hop[row] = (0.7 - 0.4 * share) * abs(math.sin(math.tau * share))


def peer(bearing: Bearing, row: int, share: float) -> None:
    bearing.face[row] = Face.AWED if share < 0.5 else Face.DOUBTFUL
    bearing.lean[row] = 0.3 * math.sin(math.tau * share)


def stagger(bearing: Bearing, row: int, share: float) -> None:
    bearing.face[row] = Face.PAINED
    bearing.lean[row] = 0.42 * (1 - share) * math.sin(2.5 * math.tau * share)


MOST_EVENTS = 24  # in a frame; earlier ones go unseen
MOST_CAIRNS = 40
CAIRN_TICKS = 900
MOURNING_SECONDS = 2.2  # before the cairn takes the robe's place
CHEST = (0, -1.1)  # cells from the feet
JUDGED = {
    Judgement.HELPED: hop,
    Judgement.REVEALED: hop,
    Judgement.WELCOMED: hop,
    Judgement.FRUITLESS: shake_head,
    Judgement.HURT: stagger,
}


class Act(NamedTuple):
    jiva: int
    gesture: Gesture
    start: float


class Grave(NamedTuple):
    figure: Array
    tick: int
    seconds: float


class EventEffects:
    """Its clock is the wall's, so that an answer is acted out even in a pause."""

    def __init__(self, game: Game) -> None:
        self._game, self._read = game, game.event_count
        self._gestures: deque[Act] = deque(maxlen=MOST_EVENTS)
        self._graves: deque[Grave] = deque(maxlen=MOST_CAIRNS)
        self.particles = Particles()
        self._bury(0, -math.inf)

    def read(self, seconds: float) -> list[EventView]:
        """Begin to act out the events since the last call, and return them."""
        since, self._read = self._read, self._game.event_count
        if since == self._read:
            return []
        self._bury(since, seconds)
        events = self._game.events(max(since, self._read - MOST_EVENTS))
        for event in events:
            if gesture := _gesture_for(event):
                self._gestures.append(Act(event.jiva, gesture, seconds))
            self._mark(event, gesture, seconds)
        return events

    def _bury(self, since: int, seconds: float) -> None:
        """A cairn for each death that the ring tells of, even those that are never acted out."""
        ring = np.asarray(self._game.state.life.events)
        events = ring[np.arange(max(since, self._read - len(ring)), self._read) % len(ring)]
        deaths = events[events["what"] == Happening.DIED.value][-MOST_CAIRNS:]
        for x, y, tick, clan in deaths[["x", "y", "tick", "clan"]].tolist():
            feet, sprite = np.add((x, y), FEET_IN_CELL), sprite_number(cairn_of(clan))
            cairn = copies(1, feet, sprite, ADULT_SCALE)
            self._graves.append(Grave(cairn, tick, seconds))

    def _mark(self, event: EventView, gesture: Gesture | None, seconds: float) -> None:
        if event.what == Happening.DIED:
            self._mourn(event, seconds)
        elif event.what in (Happening.BORN, Happening.JOINED):
            self._burst(event, "petal", 14, seconds, life=2.4, arc=1.5, spin=1.2)
        elif event.what == Happening.BITTEN:
            self._burst(event, "pang", 3, seconds, life=0.5, arc=0.3, spin=0)
        elif is_discovery(event) and event.clan == PLAYER:
            self._burst(event, "spark", 30, seconds, life=2.4, arc=3.0, spin=1.0)
        elif gesture is hop:
            self._burst(event, "spark", 9, seconds, life=1.2, arc=1.6, spin=0)

    def _burst(
        self, event: EventView, sprite: str, count: int, seconds: float, **flight: float
    ) -> None:
        figures = copies(count, np.add(event.cell, FEET_IN_CELL) + CHEST, sprite_number(sprite))
        angle, odd = 2 * np.pi * figures[:, PHASE], np.arange(count) % 3
        way = np.stack([np.cos(angle), 0.6 * np.sin(angle)], axis=1) * (0.9 + 0.45 * odd[:, None])
        figures[:, PLACE] += 0.7 * way  # clear of the face
        self.particles.launch(figures, start=seconds + 0.06 * odd, way=way, **flight)

    def _mourn(self, event: EventView, seconds: float) -> None:
        feet, launch = np.add(event.cell, FEET_IN_CELL), self.particles.launch
        robe, body, wisp = (
            copies(1, feet, sprite_number(sprite), ADULT_SCALE)
            for sprite in (folded_robe(event.clan), whole_jiva(event.clan), "wisp")
        )
        launch(robe, start=seconds, life=MOURNING_SECONDS + 0.6)
        launch(body, start=seconds - 0.7, life=1.2, spin=0.25)
        launch(wisp, start=seconds + 0.3, life=3.2, way=(0.3, -3.6), spin=0.25)

    def act(self, bearing: Bearing, rows: dict[int, int], seconds: float) -> None:
        """`rows` gives each living Jiva's place in `bearing`."""
        for jiva, gesture, start in self._gestures:
            if jiva in rows and seconds - start < GESTURE_SECONDS:
                gesture(bearing, rows[jiva], (seconds - start) / GESTURE_SECONDS)

    def cairns(self, seconds: float) -> list[Array]:
        while self._graves and self._game.tick - self._graves[0].tick > CAIRN_TICKS:
            self._graves.popleft()
        for grave in self._graves:
            grave.figure[0, OPACITY] = max(
                0, min(2 * (seconds - grave.seconds - MOURNING_SECONDS), 1)
            )
        return [grave.figure for grave in self._graves]


def _gesture_for(event: EventView) -> Gesture | None:
    if event.what == Happening.VIDYA:
        followed = is_followed(event.detail)
        return look_up if followed else shake_head
    if event.what == Happening.JUDGED:
        return JUDGED[Judgement(event.detail)]
    if event.what == Happening.LEARNT:
        return hop if is_discovery(event) else look_up
    if event.what == Happening.EXAMINED:
        return peer
    if event.what == Happening.BORNE_OUT:
        return hop
    if event.what in (Happening.FORGOT, Happening.UNLEARNT):
        return shake_head
    return stagger if event.what in (Happening.BITTEN, Happening.SICKENED) else None
