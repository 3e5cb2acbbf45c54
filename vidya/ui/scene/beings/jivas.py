"""Figures for the Jivas, whose looks tell their age, their deed and how they feel."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from vidya.beings.state import Phase
from vidya.core.records import Array
from vidya.game.game import Game
from vidya.mind.square import MIDDLE, SIDE
from vidya.ui.paint import jiva_parts
from vidya.ui.paint.jiva_parts import DISTRESS, DISTRESS_SHARES, Face, Pose
from vidya.ui.paint.looks import BUILDS, GREY, MARKS, looks_of
from vidya.ui.scene.beings.walkers import Walkers
from vidya.ui.scene.sprites.figures import (
    DX,
    DY,
    GAIT,
    LEAN,
    OPACITY,
    PHASE,
    SCALE,
    SICK,
    SPRITE,
    scramble,
)
from vidya.ui.scene.sprites.ids import KindSprites, elder_age, sprite_number, sprite_numbers
from vidya.ui.theme import COSTUMES, costume_of

ADULT_SCALE, NEWBORN_SCALE, YOUTH_SCALE = 1.22, 0.72, 0.95
CHILD_HEAD = 1.18  # times its body's scale
NECK = 0.9  # cells above the feet
BLINK_RATE, BLINK_SHARE = 0.27, 0.04
SHIVER, SHIVER_RATE = 0.04, 38
AILING = DISTRESS_SHARES[0]  # one who ails looks at least as worried as with a need so low
SHADOW, ROBE, HEAD, MARK, FACE = range(5)  # a Jiva's parts
BODY = slice(-4, None)  # all but the shadow

_ROBES, _HEADS, _FACES, _WHOLE = map(
    sprite_numbers, (jiva_parts.ROBES, jiva_parts.HEADS, jiva_parts.FACES, jiva_parts.WHOLE)
)
_MARKS = sprite_numbers([mark or MARKS[1] for mark in MARKS])  # one is drawn clear, for no mark
_SHADOW = sprite_number("shadow")
_DISTRESS, _SHARES = np.array(DISTRESS), np.array(DISTRESS_SHARES)


@dataclass
class Bearing:
    """How each Jiva holds itself in one frame. Lengths are in cells."""

    pose: Array
    face: Array
    hop: Array
    lean: Array
    turn: Array  # of the head, sideways
    gaze: Array  # upward


class JivaFigures:
    """The living at one tick. Every array is in the order of `jivas`, their records."""

    def __init__(self, game: Game, sprites: KindSprites) -> None:
        life, scenario = game.state.life, game.scenario
        slots = life.jivas["alive"].nonzero()[0]
        self.jivas = jivas = np.asarray(life.jivas).take(slots).view(np.ndarray)
        self.rows = dict(zip(jivas["id"].tolist(), range(len(jivas)), strict=True))
        goal = life.minds.heads["decision"]["plan"][:, 0][slots]
        age, costume = game.tick - jivas["born"], _costumes(len(life.clans))[jivas["clan"]]
        adult_age, old_age, full = _body_rules(game)[jivas["clan"]].T
        elder, ill = age >= old_age, game.tick < jivas["ill_until"]
        busy = jivas["phase"] == Phase.ACTING.value
        build, hair, self._mark = looks_of(scenario.clans.names, jivas["id"])
        self._wearer = costume * len(BUILDS) + build
        self._head = _HEADS[self._wearer, np.where(elder, GREY, hair)]
        self._child = age < adult_age
        self._pose = _poses(sprites.deeds[goal["kind"]], busy, elder)
        wasting = sum(1 << at for at, row in enumerate(scenario.hardships.values()) if row.harm)
        self._shivering = jivas["ailments"] & wasting != 0
        lowest = jivas["levels"].min(axis=1) / full
        self._face = _faces(
            self._pose, np.where(self._shivering, np.minimum(lowest, AILING), lowest), ill
        )

        eastward = jivas["origin_x"] + goal["spot"] % SIDE - MIDDLE - jivas["place"]["x"]
        self.walkers = Walkers.of(jivas["place"], scramble(jivas["id"]), eastward)
        figures = self.walkers.arrived
        figures[:, SPRITE], figures[:, SICK] = _WHOLE[costume], ill
        facing = np.where(busy & (eastward != 0), np.sign(eastward), figures[:, SCALE])
        youth = NEWBORN_SCALE + (YOUTH_SCALE - NEWBORN_SCALE) * age / np.maximum(adult_age, 1)
        figures[:, SCALE] = facing * np.where(self._child, youth, ADULT_SCALE)

    def bearing(self, seconds: float) -> Bearing:
        blinking = (BLINK_RATE * seconds + self.walkers.arrived[:, PHASE]) % 1 < BLINK_SHARE
        face = np.where(blinking & (self._face == Face.CALM.value), Face.BLINK.value, self._face)
        bearing = Bearing(self._pose.copy(), face, *np.zeros((4, len(face)), np.float32))
        bearing.lean[self._shivering] = SHIVER * np.sin(SHIVER_RATE * seconds)
        return bearing

    def parts(self, figures: Array, bearing: Bearing) -> Array:
        """[jiva, layer]: the figures of their parts, from those that `walkers` gives."""
        parts = np.repeat(figures[:, None], FACE + 1, axis=1)
        parts[:, SHADOW, SPRITE], parts[:, SHADOW, DY] = _SHADOW, 0
        parts[:, ROBE, SPRITE] = _ROBES[self._wearer, bearing.pose]
        parts[:, HEAD, SPRITE], parts[:, FACE, SPRITE] = self._head, _FACES[bearing.face]
        parts[:, MARK, SPRITE] = _MARKS[self._mark]
        parts[:, MARK, OPACITY] *= self._mark > 0
        parts[:, ROBE, SICK] *= 0.2  # so that its clan can still be told
        parts[:, ROBE:, DY] -= bearing.hop[:, None]
        parts[:, :, LEAN] = (bearing.lean + 0.035 * figures[:, GAIT])[:, None]
        parts[self._child, HEAD:, SCALE] *= CHILD_HEAD
        parts[self._child, HEAD:, DY] += NECK * (1 - 1 / CHILD_HEAD)
        parts[:, HEAD:FACE, DX], parts[:, FACE, DX] = 0.45 * bearing.turn[:, None], bearing.turn
        parts[:, FACE, DY] -= bearing.gaze
        return parts


def _body_rules(game: Game) -> Array:
    """[clan]: the ages of an adult and of an elder, and a full need."""
    scenarios = map(game.scenario_of, range(len(game.state.life.clans)))
    rows = [(each.clans.adult_age, elder_age(each), each.body.full) for each in scenarios]
    return np.array(rows, float).reshape(-1, 3)


@cache
def _costumes(clans: int) -> Array:
    return np.array([COSTUMES.index(costume_of(clan)) for clan in range(clans)], int)


def _poses(deed: Array, busy: Array, elder: Array) -> Array:
    """A hunter carries its spear all the way; food and drink are held only on arrival."""
    doing = (deed == Pose.SPEAR.value) | busy & (deed != Pose.STAND.value)
    return np.where(doing, deed, elder * Pose.STAFF.value)


def _faces(pose: Array, lowest_need: Array, ill: Array) -> Array:
    face = _DISTRESS[_SHARES.searchsorted(lowest_need, "right")]
    face[(pose == Pose.EAT.value) | (pose == Pose.DRINK.value)] = Face.GLAD.value
    face[ill] = Face.PAINED.value
    return face
