"""What can be seen from a cell, by symmetric shadow casting.

Each quarter of the square is swept outward by beams of light, a row at a time. A cell that hides
is seen if any light touches it, and splits the beam. Any other cell is seen only if its centre is
lit, which is why two such cells always see each other or neither does. Slopes are exact fractions.
"""

import math
from typing import Annotated

import numpy as np

from vidya.core.intrinsics import pick, wide
from vidya.core.jit import inline, kernel
from vidya.core.records import I64, Array, Record, Rows
from vidya.world.cells import kind_of
from vidya.world.state import World

MAX_REACH = 30
FOLD = 64  # wider than any square, so that no two of its cells share a `place_of`
HIDDEN = -1  # in place of a kind
MOST_BEAMS = (MAX_REACH + 1) * (MAX_REACH + 2) // 2  # a row at depth d passes on at most d + 1


class Slope(Record):
    """So many cells across for so many outward, from the eye."""

    across: I64
    outward: I64


class Beam(Record):
    depth: I64  # of the row that it falls on
    low: Slope
    high: Slope


class Vista(Record):
    """What an eye sees. The caller fills in the first three fields."""

    x: I64
    y: I64
    reach: I64  # the radius of its square
    kinds: Annotated[Array, np.int8, FOLD * FOLD]  # by `place_of`; HIDDEN if not seen
    beam_count: I64
    beams: Annotated[Rows[Beam], Beam.dtype, MOST_BEAMS]  # yet to be followed


@inline
def place_of(x: int, y: int) -> int:
    """Where a cell falls when the map is cut into tiles of FOLD by FOLD, and they are stacked."""
    return (y & FOLD - 1) * FOLD + (x & FOLD - 1)


@inline
def kind_seen(vista: Vista, x: int, y: int) -> int:
    """The kind on any cell, beings left out, or HIDDEN if it is in shadow or out of reach."""
    if max(abs(x - vista.x), abs(y - vista.y)) > vista.reach:
        return HIDDEN
    return wide(vista.kinds[place_of(x, y)])


@kernel
def cast_shadows(world: World, tick: int, hiding: int, vista: Vista) -> None:
    """Fill `vista.kinds`. `hiding` has a bit for each kind that hides what is behind it."""
    for place in range(len(vista.kinds)):
        vista.kinds[place] = HIDDEN
    vista.kinds[place_of(vista.x, vista.y)] = kind_of(world.cells[vista.y, vista.x], tick)
    _sweep(world, tick, hiding, vista, 0, -1)
    _sweep(world, tick, hiding, vista, 0, 1)
    _sweep(world, tick, hiding, vista, -1, 0)
    _sweep(world, tick, hiding, vista, 1, 0)


@inline
def _sweep(world: World, tick: int, hiding: int, vista: Vista, out_x: int, out_y: int) -> None:
    """Light the quarter that lies in this direction. Its rows run across that direction."""
    (height, width), eye_x, eye_y = world.cells.shape, vista.x, vista.y
    leftmost, rightmost = (-eye_x, width - 1 - eye_x) if out_y else (-eye_y, height - 1 - eye_y)
    ahead, length = (eye_y, height) if out_y else (eye_x, width)
    deepest = min(vista.reach, ahead if out_x + out_y < 0 else length - 1 - ahead)
    vista.beam_count = 0
    _add_beam(vista, 1, deepest, (-1, 1), (1, 1))
    while vista.beam_count > 0:
        vista.beam_count -= 1
        beam = vista.beams[vista.beam_count]
        depth = beam.depth
        low, high = (beam.low.across, beam.low.outward), (beam.high.across, beam.high.outward)
        # Floats divide faster than integers, and at these sizes they round no half the wrong way.
        start, end = depth * low[0] / low[1], depth * high[0] / high[1]
        first, last = math.floor(start + 0.5), math.ceil(end - 0.5)
        first_lit, last_lit, passing = math.ceil(start), math.floor(end), False
        for column in range(max(first, leftmost), min(last, rightmost) + 1):
            x = eye_x + out_x * depth + abs(out_y) * column
            y = eye_y + out_y * depth + abs(out_x) * column
            kind, place = kind_of(world.cells[y, x], tick), place_of(x, y)
            hides = hiding >> kind & 1 == 1
            seen = hides | ((first_lit <= column) & (column <= last_lit))
            vista.kinds[place] = pick(seen, kind, wide(vista.kinds[place]))
            if hides == passing:  # the light that passes this row starts or stops here
                border, passing = (2 * column - 1, 2 * depth), not hides
                if hides:
                    _add_beam(vista, depth + 1, deepest, low, border)
                elif column > first:
                    low = border
        if passing:
            _add_beam(vista, depth + 1, deepest, low, high)


@inline
def _add_beam(
    vista: Vista, depth: int, deepest: int, low: tuple[int, int], high: tuple[int, int]
) -> None:
    """It is kept only if its row is in reach."""
    beam = vista.beams[vista.beam_count]
    beam.depth = depth
    beam.low.across, beam.low.outward = low
    beam.high.across, beam.high.outward = high
    vista.beam_count += depth <= deepest
