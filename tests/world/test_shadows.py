"""Shadow casting, on drawn worlds. In a picture of what is seen, a hidden cell is a `-`."""

import textwrap
from fractions import Fraction

import numpy as np
import pytest
from worlds import drawn, plain

from vidya.core.jit import entry
from vidya.game.views.sight import Clarity
from vidya.world.shadows import FOLD, HIDDEN, MAX_REACH, Vista, cast_shadows
from vidya.world.state import Cell, KindRules, World

ON = {"senses.occlusion": True}
cast = entry(cast_shadows)


def rows_of(picture):
    return textwrap.dedent(picture).split()


def as_seen(picture, settings=None):
    game = drawn(picture, ON | (settings or {}))
    sight = game.sight(0)
    return [
        "".join(
            mark if sight.clarity_at((x, y)) == Clarity.SEEN else "-" for x, mark in enumerate(row)
        )
        for y, row in enumerate(rows_of(picture))
    ]


def seen_from(walls, x, y, reach=MAX_REACH):
    """[y, x], for a map of walls that is at most FOLD wide."""
    world = World(Cell.grid(*walls.shape), KindRules.rows(2))
    world.cells["lasting"][:] = walls
    vista = Vista.one(x=x, y=y, reach=reach)
    cast(world, 0, 0b10, vista)
    return vista.kinds.reshape(FOLD, FOLD)[: walls.shape[0], : walls.shape[1]] != HIDDEN


def random_walls(seed, most=15):
    rng = np.random.default_rng(seed)
    return rng.random(rng.integers(1, most, 2, endpoint=True)) < rng.uniform(0.02, 0.45)


PICTURES = {
    "a pillar's shadow widens": """
        ..........
        .........-
        .....-----
        1.#-------
        .....-----
        .........-
        ..........
    """,
    "a door lets a cone through": """
        ...#-----.
        ...#-.....
        .1........
        ...#-.....
        ...#-----.
    """,
    "every wall of a room is seen": """
        ---------
        -#######-
        -#1....#-
        -#.....#-
        -#######-
        ---------
    """,
    "water hides nothing": """
        ..~~~..
        1.~=~.F
        ..~~~..
    """,
}


@pytest.mark.parametrize("picture", PICTURES.values(), ids=PICTURES)
def test_pictures(picture):
    assert as_seen(picture.replace("-", ".")) == rows_of(picture)


@pytest.mark.parametrize("symbol", "TPYF#bo~=s")
def test_trees_and_rocks_hide_and_nothing_else_does(symbol):
    assert as_seen(f"1{symbol}.") == [f"1{symbol}{'-' if symbol in 'TPYF#' else '.'}"]


def test_the_scenario_says_what_hides():
    assert as_seen(".#1,..", {"senses.hiding": ["small_plant"]}) == [".#1,--"]


def test_without_occlusion_nothing_is_hidden():
    assert as_seen("1#.", {"senses.occlusion": False}) == ["1#."]


def test_on_open_ground_exactly_the_square_is_seen():
    for reach in (1, 7, MAX_REACH):
        seen = seen_from(np.zeros((63, 63), bool), 31, 31, reach)
        assert seen.sum() == seen[31 - reach : 32 + reach, 31 - reach : 32 + reach].sum()
        assert seen.sum() == (2 * reach + 1) ** 2


def test_shadows_fall_alike_across_the_seams_of_a_large_map():
    things = {(0, 0): "1", (2, 1): "#", (-3, 0): "T", (1, -4): "#", (-2, 5): "T"}
    small, large = (drawn(plain(side, things), ON).sight(0) for side in (31, 2 * FOLD + 1))
    assert np.array_equal(small.clarity, large.clarity)
    assert np.array_equal(small.kinds, large.kinds)


@pytest.mark.parametrize("seed", range(12))
def test_two_open_cells_see_each_other_or_neither_does(seed):
    walls = random_walls(seed)
    sees = np.array([seen_from(walls, x, y)[~walls] for y, x in np.argwhere(~walls)])
    assert np.array_equal(sees, sees.T)


def test_no_direction_is_favoured_and_neighbours_are_always_seen():
    for seed in range(200):
        walls = random_walls(seed, 61)
        y, x = np.random.default_rng(seed).integers(walls.shape)
        seen = seen_from(walls, x, y)
        assert np.array_equal(seen_from(walls.T, y, x), seen.T)
        assert np.array_equal(seen_from(walls[::-1], x, len(walls) - 1 - y), seen[::-1])
        assert seen[max(0, y - 1) : y + 2, max(0, x - 1) : x + 2].all()


def crossings(dx, dy):
    """For each row between two centres, the one or two cells that a line meets it in."""
    if abs(dx) > abs(dy):
        return [{(x, y) for y, x in cells} for cells in crossings(dy, dx)]
    steps = [(Fraction(dx * row, abs(dy)), row * np.sign(dy)) for row in range(1, abs(dy))]
    half = Fraction(1, 2)
    return [{(int((x + half) // 1), y), (-int((half - x) // 1), y)} for x, y in steps]


def test_a_clear_line_is_seen_along_and_a_line_through_a_wall_is_not():
    checked = np.zeros(2, int)
    for seed in range(40):
        walls = random_walls(seed, 25)
        y, x = np.random.default_rng(seed).integers(walls.shape).tolist()
        seen = seen_from(walls, x, y)
        for to_y, to_x in np.argwhere(~walls).tolist():
            rows = crossings(to_x - x, to_y - y)
            met = [[walls[y + dy, x + dx] for dx, dy in cells] for cells in rows]
            clear, barred = not any(map(any, met)), any(map(all, met))
            assert seen[to_y, to_x] if clear else not (barred and seen[to_y, to_x])
            checked += clear, barred
    assert checked.min() > 500
