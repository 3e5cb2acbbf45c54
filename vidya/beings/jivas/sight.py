"""Sight among trees and rocks: what a Jiva sees past them, and what it remembers having seen.

`look` fills a scratch vista for one Jiva, and the functions after it speak of that Jiva. Without
occlusion there is nothing to fill, and every cell counts as seen.
"""

from vidya.beings.jivas.body import sight_of
from vidya.beings.state import Life, Memory
from vidya.core.intrinsics import pick, wide
from vidya.core.jit import inline, kernel
from vidya.world.cells import square_around
from vidya.world.shadows import FOLD, HIDDEN, cast_shadows, kind_seen, place_of
from vidya.world.state import MAX_SIDE


@inline
def look(life: Life, slot: int) -> None:
    """It changes only scratch space."""
    if life.sight.occlusion:
        jiva, vista = life.jivas[slot], life.sight.vista
        vista.x, vista.y, vista.reach = (
            jiva.place.x,
            jiva.place.y,
            sight_of(life.rules[jiva.clan].body, jiva),
        )
        cast_shadows(life.world, life.clock.tick, life.sight.hiding, vista)


@inline
def is_seen(life: Life, x: int, y: int) -> bool:
    return not life.sight.occlusion or kind_seen(life.sight.vista, x, y) != HIDDEN


@inline
def _tile_of(x: int, y: int) -> int:
    return y // FOLD * (MAX_SIDE // FOLD) + x // FOLD


@inline
def kind_recalled(memory: Memory, tick: int, x: int, y: int) -> int:
    """What was last seen on a cell, or HIDDEN if that is forgotten."""
    place = place_of(x, y)
    recalled = (tick < memory.until[place]) & (memory.tiles[place] == _tile_of(x, y))
    return pick(recalled, wide(memory.kinds[place]), HIDDEN)


@kernel
def memorise(life: Life, slot: int) -> None:
    """Keep all that is seen."""
    vista, memory = life.sight.vista, life.memories[slot]
    until = life.clock.tick + life.sight.memory
    rows, columns = square_around(life.world, vista.x, vista.y, vista.reach)
    seam = columns.start % FOLD  # places before it hold cells of the next tile
    for y in rows:
        start, tile = place_of(0, y), _tile_of(columns.start, y)
        for column in range(FOLD):  # a whole row with no jumps, which vectorises
            place = start + column
            seen = vista.kinds[place] != HIDDEN
            memory.kinds[place] = pick(seen, vista.kinds[place], memory.kinds[place])
            memory.tiles[place] = pick(seen, tile + (column < seam), memory.tiles[place])
            memory.until[place] = pick(seen, until, memory.until[place])


@inline
def forget(life: Life, slot: int) -> None:
    if life.sight.occlusion:
        memory = life.memories[slot]
        memory.prey_until = 0
        for place in range(len(memory.until)):
            memory.until[place] = 0
