"""What stands where at the start of a game."""

from collections.abc import Iterable, Sequence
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
    camps: Array | None = None  # by clan, where they are not the first founders' places


def world_of(things: Array, kinds: Rows[KindRules]) -> World:
    """A world whose cells show the kinds numbered in `things`."""
    world = World(Cell.grid(*things.shape), kinds)
    world.cells["lasting"][:] = things
    chart_ways(world)
    return world


def chart_ways(world: World, secrets: Sequence[int] = ()) -> None:
    """Work out, from the lasting kinds, where walkers may step and how far it is to water."""
    mark_exits(world)
    water = water_kinds(world.kinds, secrets)
    world.cells["to_water"][:] = distances_from(world, np.asarray(water[world.cells["lasting"]]))


def water_kinds(kinds: Rows[KindRules], secrets: Iterable[int]) -> Array:
    """By kind, whether animals go there to drink. They do not go to `secrets`."""
    water = kinds["usable"] & (kinds["effect"][:, Vital.HYDRATION] > 0) & (kinds["servings"] == 0)
    water[list(secrets)] = False
    return np.asarray(water)
