"""What stands where at the start of a game."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from vidya.core.records import Array, Rows
from vidya.world.cells import mark_exits
from vidya.world.distances import distances_from
from vidya.world.state import Cell, KindRules, Vital, World


@dataclass
class StartLayout:
    """Positions are rows of (y, x)."""

    ground: Array  # [y, x] of `Ground`
    world: World
    clans: list[Array]  # each one's founders, of whom the first stands at its camp
    herds: list[Array]  # by species


def world_of(things: Array, kinds: Rows[KindRules]) -> World:
    """A world whose cells show the kinds numbered in `things`."""
    world = World(Cell.grid(*things.shape), kinds)
    world.cells["lasting"][:] = things
    chart_ways(world)
    return world


def chart_ways(world: World, secrets: Sequence[int] = ()) -> None:
    """Work out, from the lasting kinds, where walkers may step and how far it is to water.

    The kinds in `secrets` are not where animals go to drink.
    """
    mark_exits(world)
    kinds, cells = world.kinds, world.cells
    water = kinds["usable"] & (kinds["effect"][:, Vital.HYDRATION] > 0) & (kinds["servings"] == 0)
    water[list(secrets)] = False
    cells["to_water"][:] = distances_from(world, np.asarray(water[cells["lasting"]]))
