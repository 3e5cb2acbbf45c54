"""Figures for the animals in view."""

from typing import NamedTuple

import numpy as np

from vidya.beings.state import Doing
from vidya.core.records import Array
from vidya.game.fauna import herd_of
from vidya.game.game import Game
from vidya.ui.play.camera import Region
from vidya.ui.scene.beings.walkers import Walkers
from vidya.ui.scene.sprites.by_kind import VARIANTS, KindSprites
from vidya.ui.scene.sprites.figures import KIND, SCALE, SPRITE, scramble

ANIMAL_SCALE = 0.98
TEEMING_SCALE = 0.55  # for a species that starts on more than TEEMING of all cells
TEEMING = 0.03
NEWBORN_SCALE = 0.62
GROWING_TICKS = 900


class Herds(NamedTuple):
    walkers: Walkers
    ids: Array
    menacing: Array


def herds_in(region: Region, game: Game, kind_sprites: KindSprites) -> Herds:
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
        feeding, kind_sprites.grazing[kind, variant], kind_sprites.things[kind, variant]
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
