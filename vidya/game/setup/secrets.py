"""Placing an island's secrets, and charting the trails that lead to them."""

import numpy as np
from scipy import ndimage

from vidya.beings.lore import Learnt
from vidya.beings.state import NOBODY, Life
from vidya.core.records import Array, fill
from vidya.game.setup.layout import StartLayout, chart_ways
from vidya.scenario.schema import Scenario
from vidya.scenario.secrets import SPROUT
from vidya.world.distances import distances_from
from vidya.world.planting import largest_region, plant_groves
from vidya.world.terrain import Ground

APART = 4  # cells kept free around a grove of secrets, so that a pair is not mistaken for one


def plant_secrets(scenario: Scenario, layout: StartLayout, rng: np.random.Generator) -> None:
    """Each camp gets a grove of each look-alike, a walk away, on the ground it likes if any."""
    if not scenario.secrets or scenario.world.map:
        return
    things, blocks = layout.world.cells["lasting"], layout.world.kinds["blocks"]
    bare = [scenario.number_of(name) for name in ("grass", "sand") if name in scenario.kinds]
    free = largest_region(~blocks[things]) & np.isin(things, bare)
    free &= ~ndimage.binary_dilation(blocks[things], np.ones((3, 3)))
    free[*np.concatenate([np.empty((0, 2), int), *layout.clans, *layout.herds]).T] = False
    near, far = scenario.seasons.distance
    for (camp_y, camp_x), *_ in layout.clans:
        area = np.s_[
            max(0, camp_y - far) : camp_y + far + 1, max(0, camp_x - far) : camp_x + far + 1
        ]
        rows, columns = np.indices(things[area].shape)
        gaps = np.hypot(rows + area[0].start - camp_y, columns + area[1].start - camp_x)
        ring = (near <= gaps) & (gaps <= far)
        for secret in scenario.secrets.values():
            liked = np.isin(layout.ground[area], [Ground[name.upper()] for name in secret.on])
            for look in rng.permutation(list(secret.looks)):
                room = _first_with_room(free[area], ring & liked, ring)
                grove = plant_groves(rng, room, np.zeros_like(room), secret.grove, secret.grove)
                things[area][grove] = scenario.number_of(look)
                free[area] &= ~ndimage.maximum_filter(grove, 2 * APART + 1)


def _first_with_room(free: Array, *choices: Array) -> Array:
    return next((free & choice for choice in choices if (free & choice).any()), free)


def hide_secrets(scenario: Scenario, life: Life) -> None:
    """Until a secret appears, a sprout stands in its place."""
    cells = life.world.cells
    for secret in life.lore.secrets:
        hidden = np.isin(cells["lasting"], secret.kinds)
        cells["passing"][hidden], cells["until"][hidden] = (
            scenario.number_of(SPROUT),
            secret.appears,
        )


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
            fill(life.lore.lessons[slot, number], how=Learnt.BORN, teller=NOBODY, tried=True)
