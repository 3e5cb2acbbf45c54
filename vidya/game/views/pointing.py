"""Where to point, for one who sees the whole map. Targets are masks of cells, [y, x]."""

import numpy as np

from vidya.beings.state import PLAYER, Life
from vidya.core.records import Array
from vidya.game.views.jivas import XY, JivaView, cells_showing, kinds_shown
from vidya.game.views.seasons import SecretView, view_secrets
from vidya.scenario.schema import Scenario
from vidya.scenario.trial_checks import secrets_among
from vidya.scenario.trials import CAMP
from vidya.world.distances import distances_from
from vidya.world.grids import BESIDE, dilated, regions_of
from vidya.world.state import FAR

# The cells, around a thing on the middle one, that its picture may cover.
COVERED = np.array([[1, 1, 1]] * 4 + [[0, 0, 0]] * 3, bool)


def secrets_named(scenario: Scenario, life: Life, names: list[str]) -> list[SecretView]:
    meant = secrets_among(scenario, names)
    return [each for each in view_secrets(scenario, life) if each.name in meant] if meant else []


def places_named(scenario: Scenario, life: Life, names: list[str]) -> list[Array]:
    """Targets for each kind, for the camp, and for each look-alike that may yet be a secret."""
    kinds = [name for name in names if name in scenario.things]
    for secret in secrets_named(scenario, life, names):
        kinds += [secret.proven] if secret.proven else [look.kind for look in secret.looks]
    places = [cells_showing(life, [scenario.number_of(kind)]) for kind in kinds]
    if CAMP in names and CAMP not in {*scenario.things, *scenario.secrets}:
        places.append(np.zeros(life.world.cells.shape, bool))
        places[-1][life.clans[PLAYER].camp_y, life.clans[PLAYER].camp_x] = True
    return places


def nearest_few(targets: Array, cell: XY, most: int) -> list[XY]:
    """The nearest first. Of those equally near, the first in reading order."""
    rows, columns = targets.nonzero()
    nearest = np.hypot(columns - cell[0], rows - cell[1]).argsort(kind="stable")[:most]
    return list(zip(columns[nearest].tolist(), rows[nearest].tolist(), strict=True))


def nearest_of(targets: Array, cell: XY) -> XY | None:
    return next(iter(nearest_few(targets, cell, 1)), None)


def step_toward(scenario: Scenario, life: Life, jiva: JivaView, targets: Array) -> XY | None:
    """Of the cells that a Jiva can reach in its square, the one nearest a target by walking."""
    (x, y), reach = jiva.cell, jiva.sight
    left, top = max(0, x - reach), max(0, y - reach)
    square = np.s_[top : y + reach + 1, left : x + reach + 1]
    regions = regions_of(~life.world.kinds["blocks"][life.world.cells["lasting"][square]])
    walkable = regions == regions[y - top, x - left]
    clickable = walkable & ~_covered(scenario, life)[square]
    reachable = clickable | (targets[square] & dilated(walkable, BESIDE))
    steps = np.where(reachable, distances_from(life.world, targets)[square], FAR)
    best = nearest_of((steps == steps.min()) & (steps < FAR), (x - left, y - top))
    return best and (left + best[0], top + best[1])


def _covered(scenario: Scenario, life: Life) -> Array:
    """The cells where a click would land on a tree or the like, and not on the ground."""
    pictured = np.array([bool(thing.sprite) for thing in scenario.things.values()])
    return dilated(pictured[kinds_shown(life)], COVERED)
