"""The brushes that change cells: land and water, things, look-alikes, and clearing."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from vidya.beings.herds import kill
from vidya.beings.occupancy import first_at
from vidya.beings.rules import JIVAS
from vidya.beings.state import NOBODY, Life, Phase
from vidya.core.jit import entry
from vidya.core.records import Array
from vidya.game.names import clan_name
from vidya.game.palette import Brush
from vidya.game.setup.blank import Origin
from vidya.game.setup.layout import water_kinds
from vidya.game.views.jivas import XY
from vidya.mind.square import MAX_RADIUS, offset_of
from vidya.scenario.brushes import Group, bare_kind_of
from vidya.scenario.schema import Scenario
from vidya.sim.state import State
from vidya.world.mending import Area, area_of, mend_ways
from vidya.world.terrain import Ground

CAMP_BANK = 2  # cells around a camp that no water may cover
WATERS = Ground.SEA, Ground.LAKE


class Planting(NamedTuple):
    """The cells that a stroke would change, and what each would then be."""

    ys: Array
    xs: Array
    kinds: Array
    grounds: Array


def plan_planting(origin: Origin, life: Life, brush: Brush, cell: XY, size: int) -> Planting | str:
    """Or else why the stroke is refused."""
    ys, xs = _disc(cell, size, origin.ground.shape)
    if brush.group == Group.LAND:
        return _plan_ground(origin, life, Ground(brush.number), ys, xs)
    cells, grounds = np.asarray(life.world.cells)[ys, xs], origin.ground[ys, xs]
    on_land = grounds > Ground.LAKE
    if not on_land.any():
        return "This brush works only on land."
    scenario = origin.scenario
    if brush.group is None:
        sand = scenario.number_of("sand" if "sand" in scenario.kinds else "grass")
        kinds = np.where(grounds == Ground.SAND, sand, scenario.number_of("grass"))
    else:
        kinds = np.array([scenario.number_of(brush.name)])
        if cells["occupants"].any() and life.world.kinds["blocks"][kinds].any():
            return "Somebody is standing there."
    changed = (cells["lasting"] != kinds) | (cells["until"] > life.clock.tick)
    if brush.group is None:
        changed = on_land & (changed | (cells["occupants"] & ~(1 << JIVAS) != 0))
    if not changed.any():
        return "It is there already." if brush.group else "There is nothing to clear."
    return Planting(ys[changed], xs[changed], kinds[changed], grounds[changed])


def _disc(centre: XY, size: int, shape: tuple[int, ...]) -> tuple[Array, Array]:
    """The rows and columns of the cells on the map that are within `size` / 2 of the centre."""
    x, y = centre
    area = Area(x, y, x + 1, y + 1).grown(size // 2, shape)
    down, across = np.arange(area.top, area.bottom) - y, np.arange(area.left, area.right) - x
    ys, xs = np.nonzero(down[:, None] ** 2 + across**2 <= size**2 / 4)
    return ys + area.top, xs + area.left


def _plan_ground(
    origin: Origin, life: Life, ground: Ground, ys: Array, xs: Array
) -> Planting | str:
    """Water covers everything. New land keeps what stood there, but for the old ground's cover."""
    scenario, changed = origin.scenario, origin.ground[ys, xs] != ground
    ys, xs = ys[changed], xs[changed]
    if len(ys) == 0:
        return "It is there already."
    cells, bare = np.asarray(life.world.cells)[ys, xs], scenario.number_of(bare_kind_of(ground))
    kinds, blocks = np.full(len(ys), bare), life.world.kinds["blocks"]
    camp_gaps = np.maximum(
        abs(life.clans["camp_x"][:, None] - xs), abs(life.clans["camp_y"][:, None] - ys)
    )
    at_camp = camp_gaps <= CAMP_BANK  # [clan, cell]
    if ground in WATERS and at_camp.any():
        return f"That would flood the {clan_name(at_camp.any(axis=1).argmax())} camp."
    if cells["occupants"].any() and (ground in WATERS or blocks[bare]):
        return "Somebody would drown." if ground in WATERS else "Somebody is standing there."
    if ground not in WATERS:
        free = (cells["occupants"] == 0) & ~at_camp.any(axis=0)
        kinds[free] = _cover_of(scenario, ground, ys[free], xs[free])
        stays = _staying_on(scenario, ground)[cells["lasting"]]
        kinds = np.where(stays & (origin.ground[ys, xs] > Ground.LAKE), cells["lasting"], kinds)
    return Planting(ys, xs, kinds, np.full(len(ys), ground))


def _cover_of(scenario: Scenario, ground: Ground, ys: Array, xs: Array) -> Array:
    """The kinds that cover a share of this ground, as trees do a forest, spread evenly."""
    kinds = np.full(len(ys), scenario.number_of(bare_kind_of(ground)))
    jitter = (xs * 73856093 ^ ys * 19349663) % 97 / 400
    ranks, covered = (0.7549 * xs + 0.5698 * ys + jitter) % 1, 0.0
    for name, kind in scenario.kinds.items():
        if kind.cover and ground.name.lower() in kind.on:
            share = kind.cover * (1 - covered)
            kinds[(covered <= ranks) & (ranks < covered + share)] = scenario.number_of(name)
            covered += share
    return kinds


def _staying_on(scenario: Scenario, ground: Ground) -> Array:
    """By kind, whether it is left standing when the land under it turns into this ground."""
    bare = set(map(bare_kind_of, Ground))
    return np.array(
        [
            name not in bare and (ground.name.lower() in row.on or not getattr(row, "cover", 0))
            for name, row in scenario.things.items()
        ]
    )


def plant(origin: Origin, state: State, brush: Brush, planting: Planting) -> Origin:
    """Returns the origin with the new ground. The old one is untouched, for snapshots share it."""
    life, (ys, xs, kinds, grounds) = state.life, planting
    cells, table = np.asarray(life.world.cells), np.asarray(life.world.kinds)
    before = cells["lasting"][ys, xs]
    if brush.group is None:
        for y, x in zip(ys.tolist(), xs.tolist(), strict=True):
            if cells["occupants"][y, x]:
                _remove_animals(life, x, y)
    if brush.group == Group.LAND:
        origin = replace(origin, ground=origin.ground.copy())
        origin.ground[ys, xs] = grounds
        ys, xs, kinds, before = (each[kinds != before] for each in (ys, xs, kinds, before))
    cells["lasting"][ys, xs] = cells["passing"][ys, xs] = kinds
    cells["until"][ys, xs] = cells["served"][ys, xs] = cells["omens"][ys, xs] = 0
    matters = table["blocks"] | table["usable"]
    if (matters[before] | matters[kinds]).any():
        _mend(state, area_of(ys, xs))
    blocked = table["blocks"][kinds]
    if blocked.any() and not life.sight.occlusion:  # else each finds out on seeing it
        _halt_walkers(life, ys[blocked], xs[blocked])
    return origin


def _mend(state: State, changed: Area) -> None:
    world, lore = state.life.world, state.life.lore
    looks = np.array(lore.secrets["kinds"]).ravel()
    waters = sum(1 << kind for kind in water_kinds(world.kinds, looks).nonzero()[0].tolist())
    trails = lore.trails.reshape(-1, *world.cells.shape)
    mend_ways(world, changed, waters, trails, looks, state.queue)


def _halt_walkers(life: Life, ys: Array, xs: Array) -> None:
    """A Jiva whose way passes over or beside a cell drops its decision, and so decides anew."""
    jivas, area = (
        np.asarray(life.jivas),
        area_of(ys, xs).grown(MAX_RADIUS + 1, life.first.shape[1:]),
    )
    near = jivas["alive"] & (jivas["phase"] != Phase.ACTING)
    near &= (area.left <= jivas["origin_x"]) & (jivas["origin_x"] < area.right)
    near &= (area.top <= jivas["origin_y"]) & (jivas["origin_y"] < area.bottom)
    for slot in np.flatnonzero(near).tolist():
        jiva, decision = life.jivas[slot], life.minds.heads[slot].decision
        dx, dy = offset_of(decision.route[jiva.outcome.steps : decision.route_length, None])
        if (np.maximum(abs(jiva.origin_x + dx - xs), abs(jiva.origin_y + dy - ys)) <= 1).any():
            decision.pending = False


@entry
def _remove_animals(life: Life, x: int, y: int) -> None:
    for layer in range(len(life.species)):
        while first_at(life, layer, x, y) != NOBODY:
            kill(life, layer, first_at(life, layer, x, y))
