"""Beings between two ticks: the animals in view, and the spacing of Jivas who stand close."""

from typing import NamedTuple, Self

import numpy as np

from vidya.beings.state import Doing
from vidya.core.records import Array
from vidya.game.fauna import herd_of
from vidya.game.game import Game
from vidya.ui.play.camera import Region
from vidya.ui.scene.sprites.figures import (
    DY,
    GAIT,
    KIND,
    PHASE,
    PLACE,
    SCALE,
    SPRITE,
    X,
    Y,
    figures_on,
    scramble,
)
from vidya.ui.scene.sprites.ids import VARIANTS, KindSprites

SCATTER = 0.6  # cells, so that those who share a cell do not hide each other
BOB = 0.07  # cells
WIDTH, HEIGHT = 1.5, 2.4  # cells: the ellipse about a Jiva's feet that others are moved out of
FARTHEST = 1.1  # cells from where it truly stands
PUSHES, PUSH_SHARE = 3, 0.4
MOST_JIVAS = 64  # every pair is compared
EASING = 7.0  # shares of the way, in a second
ANIMAL_SCALE = 0.98
TEEMING_SCALE = 0.55  # for a species that starts on more than TEEMING of all cells
TEEMING = 0.03
NEWBORN_SCALE = 0.62
GROWING_TICKS = 900


class Walkers(NamedTuple):
    arrived: Array  # figures, where their steps end
    step: Array  # [walker, 2] cells
    moved: Array  # the tick when the step began
    ticks: Array  # that it takes

    @classmethod
    def of(cls, place: Array, chance: Array, eastward: Array) -> Self:
        """Each faces the way of its last step, or `eastward` if that was due north or south."""
        x, y, moved = place["x"], place["y"], place["moved"]
        step = np.stack([x - place["from_x"], y - place["from_y"]], axis=1).astype(np.float32)
        figures = figures_on(x, y, 0)
        figures[:, PLACE] += SCATTER * (chance[:, :2] - 0.5)
        figures[:, PHASE] = chance[:, 3]
        figures[np.where(step[:, 0] == 0, eastward, step[:, 0]) < 0, SCALE] = -1
        return cls(figures, step, moved.copy(), np.maximum(place["arrives"] - moved, 1))

    def at(self, now: float) -> Array:
        """Their figures at a tick and a fraction."""
        left = np.minimum((now - self.moved) / self.ticks - 1, 0)
        figures = self.arrived.copy()
        figures[:, PLACE] += self.step * left[:, None]
        figures[:, GAIT] = np.sin(2 * np.pi * left)
        figures[:, DY] = BOB * np.sin(np.pi * left)
        return figures


class Separation:
    """`lags` are the cells eastward that each Jiva is from its place, as it sidles there."""

    def __init__(self) -> None:
        self._ids: list[int] = []
        self._shifts = self.lags = np.zeros(0, np.float32)

    def spread(self, ids: list[int], figures: Array) -> None:
        """Move the figures apart."""
        drawn, self._shifts = self._shifts + self.lags, _shifts_for(figures)
        if ids != self._ids:
            known, self._ids = dict(zip(self._ids, drawn.tolist(), strict=True)), ids
            drawn = np.array([*map(known.get, ids, self._shifts.tolist())], np.float32)
        self.lags = drawn - self._shifts
        figures[:, X] += self._shifts

    def ease(self, seconds: float) -> None:
        self.lags *= max(0, 1 - EASING * seconds)


def _shifts_for(figures: Array) -> Array:
    count = len(figures)
    if count > MOST_JIVAS:
        return np.zeros(count, np.float32)
    x = figures[:, X] + np.arange(count, dtype=np.float32) / 1000  # so that no two are level
    rise = (figures[:, Y, None] - figures[:, Y]) / HEIGHT
    room = WIDTH * np.sqrt(np.maximum(1 - rise * rise, 0))
    for _ in range(PUSHES):
        gaps = x[:, None] - x
        x += PUSH_SHARE * (np.sign(gaps) * np.maximum(room - abs(gaps), 0)).sum(axis=1)
    return np.asarray(np.clip(x - figures[:, X], -FARTHEST, FARTHEST))


class Herds(NamedTuple):
    walkers: Walkers
    ids: Array
    menacing: Array


def herds_in(region: Region, game: Game, sprites: KindSprites) -> Herds:
    life, species = game.state.life, list(game.scenario.species.values())
    whole = [herd_of(game, layer) for layer in range(len(species))]
    seen = [
        herd.compress(herd["alive"] & region.holds(herd["place"]["x"], herd["place"]["y"]))
        for herd in whole
    ]
    layer = np.repeat(np.arange(len(seen)), [len(herd) for herd in seen])
    animals = np.frombuffer(
        b"".join(herd.tobytes() for herd in seen), np.asarray(life.animals).dtype
    )
    walkers, kind = walkers_of(animals), life.species["kind"][layer]

    variant = (animals["id"] % VARIANTS).astype(int)
    feeding = (animals["doing"] == Doing.EAT.value) & (game.tick >= animals["place"]["arrives"])
    figures = walkers.arrived
    figures[:, SPRITE] = np.where(
        feeding, sprites.grazing[kind, variant], sprites.things[kind, variant]
    )
    figures[:, KIND] = kind
    crowding = np.inf if game.scenario.world.map else TEEMING * game.ground.size
    teeming = np.array([each.count > crowding for each in species], bool)[layer]
    grown = np.where(animals["born"] > 0, (game.tick - animals["born"]) / GROWING_TICKS, 1)
    size = NEWBORN_SCALE + (ANIMAL_SCALE - NEWBORN_SCALE) * np.minimum(grown, 1)
    figures[:, SCALE] *= np.where(teeming, TEEMING_SCALE, size)
    believed = life.minds.beliefs["menace"][life.jivas["alive"].nonzero()[0]].any(axis=0)
    menacing = (believed | (life.instincts["menace"] > 0))[kind]
    return Herds(walkers, animals["id"], menacing)


def walkers_of(animals: Array) -> Walkers:
    chance = scramble(animals["id"])
    return Walkers.of(animals["place"], chance, chance[:, 2] - 0.5)
