"""Checking the linked lists of a loaded state, and rebuilding the index of who is where."""

import numpy as np

from vidya.beings.rules import JIVAS
from vidya.beings.state import NOBODY, Life
from vidya.core.records import Array
from vidya.files.columns import expect, expect_within


def rebuild_occupancy(life: Life) -> None:
    """Fill `life.first`, backward links and each cell's occupants. Places must be on the map."""
    life.world.cells["occupants"][:] = 0
    for layer, herd in enumerate(life.herds):
        animals = np.asarray(life.animals[layer][: herd.used])
        _index_layer(life, layer, animals)
        free = _chain_starts(animals["place"]["next"], ~animals["alive"]).tolist()
        expect((free or [NOBODY]) == [herd.free], "a herd's free slots are not one chain")
    _index_layer(life, JIVAS, np.asarray(life.jivas))


def _index_layer(life: Life, layer: int, beings: Array) -> None:
    x, y, following = (beings["place"][name] for name in ("x", "y", "next"))
    starts = _chain_starts(following, beings["alive"])
    linked = beings["alive"] & (following != NOBODY)
    together = (x[linked] == x[following[linked]]) & (y[linked] == y[following[linked]])
    expect(together, "beings of different cells are chained")
    previous = beings["place"]["previous"]
    previous[starts], previous[following[linked]] = NOBODY, np.flatnonzero(linked)
    first = life.first[min(layer, len(life.species))]
    first[y[starts], x[starts]] = starts
    expect(first[y[starts], x[starts]] == starts, "a cell has two chains")
    life.world.cells["occupants"][y[starts], x[starts]] |= 1 << layer


def _chain_starts(following: Array, members: Array) -> Array:
    """The first of each chain that the members form. Chains may not merge, loop or leave them."""
    expect_within("a link between beings", following[members], NOBODY, len(members) - 1)
    links = np.append(np.where(members, following, NOBODY), NOBODY)  # NOBODY indexes the last
    targets = links[links != NOBODY]
    expect(members[targets], "a chain of beings mixes the living and the dead")
    entered = np.bincount(targets, minlength=len(members))
    expect(entered <= 1, "two chains of beings merge")
    for _ in range(len(links).bit_length()):
        links = links[links]  # each pass doubles the distance followed
    expect(links == NOBODY, "a chain of beings loops")
    return np.flatnonzero(members & (entered == 0))
