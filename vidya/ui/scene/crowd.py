"""Figures for the animals and Jivas, caught between two ticks."""

import numpy as np

from vidya.beings.state import Doing
from vidya.core.records import Array
from vidya.game.game import Game
from vidya.mind.square import MIDDLE, SIDE
from vidya.ui.play.camera import Region
from vidya.ui.scene.figures import NO_FIGURES, SCALE, SICK, STRIDE, X, Y, figures_on, scramble
from vidya.ui.scene.wardrobe import ELDER, PRAY, SPEAR, VARIANTS, WALK, Wardrobe, elder_age

ANIMAL_SCALE = 0.9
TEEMING_SCALE = 0.55  # for a species that starts on more than TEEMING of all cells
TEEMING = 0.03
CHILD_SCALE = 0.68
ELBOW_ROOM = 0.36  # cells, so that those who share a cell do not hide each other


def animals_in(region: Region, game: Game, wardrobe: Wardrobe, now: float) -> Array:
    life, herds = game.state.life, [NO_FIGURES]
    for layer, species in enumerate(game.scenario.species.values()):
        herd: Array = np.asarray(life.animals[layer])[: life.herds[layer].used].view(np.ndarray)
        place, kind = herd["place"], life.species[layer].kind
        herd = herd.compress(herd["alive"] & region.holds(place["x"], place["y"]))
        if len(herd) == 0:
            continue
        chance = scramble(herd["id"])
        variant = (chance[:, 2] * VARIANTS).astype(int)
        grazing = herd["doing"] == Doing.GRAZE.value
        sprite = np.where(grazing, wardrobe.grazing[kind][variant], wardrobe.things[kind][variant])
        figures = _walkers(herd["place"], sprite, chance, chance[:, 3] - 0.5, now)
        teeming = species.count > TEEMING * game.ground.size and not game.scenario.world.map
        figures[:, SCALE] *= TEEMING_SCALE if teeming else ANIMAL_SCALE
        herds.append(figures)
    return np.concatenate(herds)


def jiva_figures(
    game: Game, wardrobe: Wardrobe, now: float, praying: int | None
) -> tuple[Array, Array]:
    """The figures of the living Jivas, and their records in the same order."""
    life = game.state.life
    slots = life.jivas["alive"].nonzero()[0]
    jivas = np.asarray(life.jivas).take(slots)
    goal = life.minds.heads["decision"]["plan"][:, 0].take(slots)
    age = game.tick - jivas["born"]
    pose = np.where(age >= elder_age(game.scenario), ELDER, WALK)
    pose[life.world.kinds["species"][goal["kind"]] >= 0] = SPEAR
    if praying is not None:
        pose[jivas["id"] == praying] = PRAY
    sprite = wardrobe.jivas[jivas["clan"] % len(wardrobe.jivas), pose]
    eastward = goal["spot"] % SIDE - MIDDLE
    figures = _walkers(jivas["place"], sprite, scramble(jivas["id"]), eastward, now)
    figures[age < game.scenario.clans.adult_age, SCALE] *= CHILD_SCALE
    figures[:, SICK] = game.tick < jivas["ill_until"]
    return figures, jivas


def _walkers(place: Array, sprite: Array, chance: Array, eastward: Array, now: float) -> Array:
    """Each faces the way of its last step, or `eastward` if that was due north or south."""
    x, y, moved = place["x"], place["y"], place["moved"]
    dx, dy = x - place["from_x"], y - place["from_y"]
    stride = np.minimum((now - moved) / np.maximum(place["arrives"] - moved, 1), 1)
    figures = figures_on(x, y, sprite)
    figures[:, X] += dx * (stride - 1) + ELBOW_ROOM * (chance[:, 0] - 0.5)
    figures[:, Y] += dy * (stride - 1) + ELBOW_ROOM * (chance[:, 1] - 0.5)
    figures[:, STRIDE] = stride
    figures[np.where(dx == 0, eastward, dx) < 0, SCALE] = -1
    return figures
