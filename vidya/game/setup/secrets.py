"""Placing an island's secrets, and charting the trails that lead to them."""

import numpy as np

from vidya.beings.lore import Learnt
from vidya.beings.state import NOBODY, Life
from vidya.core.records import Array, fill
from vidya.game.setup.layout import StartLayout, chart_ways
from vidya.scenario.schema import Scenario
from vidya.scenario.secrets import SPROUT
from vidya.world.cells import mark_exits
from vidya.world.distances import distances_from
from vidya.world.grids import dilated
from vidya.world.planting import largest_region, plant_groves
from vidya.world.state import Cell, World
from vidya.world.terrain import is_one_of

Area = tuple[slice, slice]
APART = 4  # cells kept free around a grove of secrets, so that a pair is not mistaken for one


def plant_secrets(scenario: Scenario, layout: StartLayout, rng: np.random.Generator) -> None:
    """Each camp gets a grove of each look-alike, a walk away, on the ground it likes if any."""
    if not scenario.secrets or scenario.world.map:
        return
    things, blocks = layout.world.cells["lasting"], layout.world.kinds["blocks"]
    bare = [scenario.number_of(name) for name in ("grass", "sand") if name in scenario.kinds]
    free = largest_region(~blocks[things]) & np.isin(things, bare)
    free &= ~dilated(blocks[things])
    free[*np.concatenate([np.empty((0, 2), int), *layout.clans, *layout.herds]).T] = False
    for camp, *_ in layout.clans:
        area, ring = _ring_around(layout.world, camp, *scenario.seasons.distance)
        for secret in scenario.secrets.values():
            liked = is_one_of(layout.ground[area], secret.on)
            for look in rng.permutation(list(secret.looks)):
                room = _first_with_room(free[area], ring & liked, ring)
                grove = plant_groves(rng, room, np.zeros_like(room), secret.grove, secret.grove)
                things[area][grove] = scenario.number_of(look)
                free[area] &= ~dilated(grove, np.ones((2 * APART + 1, 2 * APART + 1), bool))


def _ring_around(world: World, camp: Array, near: int, far: int) -> tuple[Area, Array]:
    """A square around a camp, and a mask of its cells that are `near` to `far` steps away."""
    top, left = np.maximum(camp - far, 0)
    area = slice(top, camp[0] + far + 1), slice(left, camp[1] + far + 1)
    around = World(Cell.grid(*world.cells["lasting"][area].shape), world.kinds)
    around.cells["lasting"][:] = world.cells["lasting"][area]
    mark_exits(around)
    start = np.zeros(around.cells.shape, bool)
    start[camp[0] - top, camp[1] - left] = True
    steps = distances_from(around, start)
    return area, (near <= steps) & (steps <= far)


def _first_with_room(free: Array, *choices: Array) -> Array:
    return next((free & choice for choice in choices if (free & choice).any()), free)


def hide_secrets(scenario: Scenario, life: Life) -> None:
    """Until a secret appears, a sprout stands in its place."""
    cells = life.world.cells
    for secret in life.lore.secrets:
        hidden = np.isin(cells["lasting"], secret.kinds)
        cells["passing"][hidden] = scenario.number_of(SPROUT)
        cells["until"][hidden] = secret.appears


def chart_anew(life: Life) -> None:
    """Call whenever lasting kinds change."""
    chart_ways(life.world, life.lore.secrets["kinds"].ravel().tolist())
    chart_trails(life)


def chart_trails(life: Life) -> None:
    for secret, trails in zip(life.lore.secrets, life.lore.trails, strict=True):
        for kind, trail in zip(secret.kinds, trails, strict=True):
            trail[:] = distances_from(life.world, life.world.cells["lasting"] == kind)


def note_founders_lessons(life: Life) -> None:
    """A founder whom the scenario or a given mind has told of a secret was born to it."""
    for number, secret in enumerate(life.lore.secrets):
        knowing = life.minds.beliefs["evidence"][:-1, secret.true_kind] > 0
        for slot in np.flatnonzero(knowing & life.jivas["alive"]).tolist():
            lesson = life.lore.lessons[slot, number]
            fill(lesson, how=Learnt.BORN, teller=NOBODY, tried=True, links=1)
            lesson.line[0] = life.jivas[slot].id
