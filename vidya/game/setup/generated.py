"""A start grown from the seed: ground, plants, camps and herds."""

import math
import pickle
import threading
from typing import cast

import numpy as np

from vidya.core.records import Array, Rows
from vidya.errors import VidyaError
from vidya.game.setup.layout import StartLayout, world_of
from vidya.scenario.clans import as_each_clan
from vidya.scenario.schema import Scenario
from vidya.scenario.things import SpeciesRow
from vidya.world.distances import distances_from
from vidya.world.grids import dilated, with_room
from vidya.world.planting import largest_region, plant_cover, plant_groves, plant_ridges
from vidya.world.state import FAR, KindRules, Vital, World
from vidya.world.terrain import Ground, is_one_of, make_ground

STANDARD_AREA = 128 * 128  # a kind's `count` is for a map of this size
CAMP_TO_WATER = 7  # steps
CAMP_TO_FOOD = 8
CAMP_CLEARING = 7  # the side of the open square that a camp likes
CAMP_SITES_TRIED = 400
SAFE_START = 20  # cells between a camp and the nearest animal that hunts Jivas
HERD_SPREAD = 3
WORLDS_KEPT = 32  # about 8 MB

_latest: dict[str, bytes] = {}
_lock = threading.Lock()


def remembered_layout(
    scenario: Scenario, kinds: Rows[KindRules], rng: np.random.Generator
) -> StartLayout:
    """The latest small worlds are kept, since experiments and reruns make each one many times."""
    if scenario.world.width * scenario.world.height > STANDARD_AREA:
        return generated_layout(scenario, kinds, rng)
    shaping = scenario.model_dump(include={"world", "kinds", "species"})
    sizes, effects = (scenario.clans.count, _most_founders(scenario)), kinds["effect"].tobytes()
    key = repr((shaping, sizes, effects, rng.bit_generator.state))
    with _lock:
        kept = _latest.pop(key, None)
    kept = kept or pickle.dumps((generated_layout(scenario, kinds, rng), rng.bit_generator.state))
    with _lock:
        _latest[key] = kept
        if len(_latest) > WORLDS_KEPT:
            del _latest[next(iter(_latest))]
    layout, rng.bit_generator.state = pickle.loads(kept)
    return cast(StartLayout, layout)


def generated_layout(
    scenario: Scenario, kinds: Rows[KindRules], rng: np.random.Generator
) -> StartLayout:
    shares = scenario.world.model_dump(
        include={"relief", "land", "sand", "lake", "forest", "meadow"}
    )
    ground = make_ground(rng, (scenario.world.height, scenario.world.width), **shares)
    things = _plant(scenario, kinds, ground, rng)
    world = world_of(things, kinds)
    mainland = largest_region(~kinds["blocks"].take(things))
    camps = _choose_camps(scenario.clans.count, world, mainland, rng)
    size = _most_founders(scenario)
    clans = [_gather(camp[None], size, mainland, rng) for camp in camps]
    herds = [
        _place_herds(name, species, ground, mainland, camps, rng)
        for name, species in scenario.species.items()
    ]
    return StartLayout(ground, world, clans, herds)


def _most_founders(scenario: Scenario) -> int:
    """Every camp has places for so many, whichever clan starts there."""
    return max(own.clans.size for own in as_each_clan(scenario))


def _plant(
    scenario: Scenario, kinds: Rows[KindRules], ground: Array, rng: np.random.Generator
) -> Array:
    """The kind of each cell. Cover goes first, so that groves can keep clear of it."""
    things = np.full(ground.shape, scenario.number_of("grass"), np.int8)
    for bare in (Ground.SEA, Ground.LAKE, Ground.SAND):
        if np.any(ground == bare):
            things[ground == bare] = scenario.number_of(bare.name.lower())
    free = ~kinds["blocks"].take(things)
    for name, kind in scenario.kinds.items():
        if kind.cover:
            planted = plant_cover(rng, free & is_one_of(ground, kind.on), kind.cover)
            things[planted], free[planted] = scenario.number_of(name), False
        if kind.ridges:
            count = round(kind.ridges * ground.size / STANDARD_AREA)
            planted = plant_ridges(rng, free & is_one_of(ground, kind.on), count)
            things[planted], free[planted] = scenario.number_of(name), False
    free &= largest_region(~kinds["blocks"].take(things))
    for name, kind in scenario.kinds.items():
        if kind.count:
            count = math.ceil(kind.count * ground.size / STANDARD_AREA)
            room, blocked = free & is_one_of(ground, kind.on), kinds["blocks"].take(things)
            planted = plant_groves(rng, room, blocked, count, kind.grove)
            things[planted], free[planted] = scenario.number_of(name), False
    for name, kind in scenario.kinds.items():
        if kind.beside:
            near = dilated(things == scenario.number_of(kind.beside))
            things[free & near], free[near] = scenario.number_of(name), False
    return things


def _choose_camps(count: int, world: World, mainland: Array, rng: np.random.Generator) -> Array:
    """Camps far apart, each a short walk from water and from wholesome food, in random order."""
    if count == 0:
        return np.empty((0, 2), int)
    effects = world.kinds["effect"]
    wholesome = (effects[:, Vital.ENERGY] > 0) & (effects[:, Vital.VITALITY] >= 0)
    to_food = distances_from(world, (wholesome & world.kinds["blocks"])[world.cells["lasting"]])
    to_water = world.cells["to_water"]
    remoteness = sum(
        np.where(steps == FAR, 0, np.maximum(steps.astype(int) - near, 0))
        for steps, near in ((to_water, CAMP_TO_WATER), (to_food, CAMP_TO_FOOD))
    )
    cramped = ~with_room(mainland, CAMP_CLEARING, CAMP_CLEARING)
    sites = np.argwhere(mainland)
    if len(sites) < count:
        raise VidyaError(f"This world has {len(sites)} open cells, too few for {count} clans.")
    flaws = (2 * remoteness + cramped)[mainland] + rng.random(len(sites))
    wanted = max(10 * count, min(CAMP_SITES_TRIED, np.count_nonzero(flaws < 1)))
    sites = sites[np.argsort(flaws)[:wanted]]
    camps, gaps = [], rng.random(len(sites)) + 1e9
    for _ in range(count):
        camps.append(sites[gaps.argmax()])
        gaps = np.minimum(gaps, np.square(sites - camps[-1]).sum(axis=1))
    return rng.permutation(np.array(camps))


def _gather(leaders: Array, size: int, allowed: Array, rng: np.random.Generator) -> Array:
    """Groups of `size`: each leader, then others close by, or with it where that is not allowed."""
    home = np.repeat(leaders, size, axis=0)
    near = home + rng.integers(-HERD_SPREAD, HERD_SPREAD + 1, home.shape)
    near = np.clip(near, 0, np.array(allowed.shape) - 1)
    near[::size] = leaders
    return np.where(allowed[*near.T][:, None], near, home)


def _place_herds(
    name: str,
    species: SpeciesRow,
    ground: Array,
    mainland: Array,
    camps: Array,
    rng: np.random.Generator,
) -> Array:
    if species.count == 0:
        return np.empty((0, 2), int)
    if not mainland.any():
        raise VidyaError(f"This world has no open ground for species.{name}.")
    liked = mainland & is_one_of(ground, species.on)
    for y, x in camps if "jiva" in species.hunts else []:
        liked[max(0, y - SAFE_START) : y + SAFE_START, max(0, x - SAFE_START) : x + SAFE_START] = 0
    pastures = np.argwhere(liked if liked.any() else mainland)
    leaders = rng.choice(pastures, math.ceil(species.count / species.group))
    return _gather(leaders, species.group, mainland, rng)[: species.count]
