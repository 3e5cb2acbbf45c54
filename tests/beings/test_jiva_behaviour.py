import math

import numpy as np
import pytest
from worlds import EXHAUSTIVE, NO_DRAIN, drawn, happened, plain, set_needs, step_until, still

from vidya import Game
from vidya.beings.events import Happening
from vidya.beings.state import Cause

SEEDS = range(8)
WALL = """
    ...#...
    .1.#.F.
    ...#...
    ...#...
    .......
"""


@pytest.mark.parametrize("seed", SEEDS)
def test_a_thirsty_jiva_drinks(seed):
    game = drawn(plain(31, {(0, 0): "1", (7, -4): "o"}), seed=seed, hydration=20)
    assert step_until(game, lambda: game.jiva(0).hydration > 50, 400)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_hungry_jiva_eats(seed):
    game = drawn(plain(31, {(0, 0): "1", (-6, 5): "F"}), seed=seed, energy=20)
    assert step_until(game, lambda: game.jiva(0).energy > 30, 400)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_jiva_flees_a_wolf(seed):
    game = drawn(plain(41, {(0, 0): "1", (3, 0): "w"}), still("wolf"), seed)
    game.step()
    assert game.decision(0).threatened
    game.step(40)
    assert math.dist(game.jiva(0).cell, (23, 20)) > 6


def test_a_wolf_that_comes_close_interrupts_a_walk():
    picture = plain(41, {(0, 0): "1", (15, 0): "o", (8, 7): "w"})
    settings = {
        "species.wolf.start_energy": [20, 20],
        "species.wolf.sight": 20,
        "species.wolf.pace": 1,
    }
    game = drawn(picture, EXHAUSTIVE | settings, hydration=9)
    game.step()
    assert game.decision(0).plan[0].kind == "spring"
    assert step_until(game, lambda: game.decision(0).number > 1, 35)
    assert game.decision(0).threatened


@pytest.mark.parametrize("seed", SEEDS)
def test_a_jiva_walks_around_a_wall_one_open_cell_at_a_time(seed):
    game = drawn(WALL, seed=seed, energy=20)
    trail = [game.jiva(0).cell]
    assert step_until(
        game, lambda: trail.append(game.jiva(0).cell) or game.jiva(0).energy > 30, 300
    )
    assert (3, 4) in trail
    assert not {(3, 0), (3, 1), (3, 2), (3, 3), (5, 1)} & set(trail)
    assert np.abs(np.diff(trail, axis=0)).max() == 1


@pytest.mark.parametrize("picture", ["1....~~~~~ .....~~F~~ .....~~~~~", "1..#. ..#.. .#..F #...."])
def test_food_on_an_islet_or_past_a_diagonal_wall_is_not_tried(picture):
    game = drawn(picture, energy=20)
    assert not step_until(game, lambda: game.decision(0).plan[0].kind == "fruit_tree", 300)


def test_sight_shrinks_with_vitality():
    game = drawn(plain(41, {(0, 0): "1", (12, 0): "o"}), EXHAUSTIVE)
    sights = []
    for vitality in (100, 70, 40, 1):
        set_needs(game, 0, vitality=vitality)
        sights.append(game.jiva(0).sight)
    assert sights == [15, 12, 9, 5]
    set_needs(game, 0, vitality=40, hydration=10)
    game.step()
    assert len(game.decision(0).candidates) == 19 * 19
    assert game.decision(0).searching


def test_a_jiva_decides_again_when_its_target_is_gone():
    game = drawn("2F" + "." * 12 + "1", EXHAUSTIVE | {"kinds.fruit_tree.servings": 1}, energy=20)
    game.step()
    assert game.decision(0).plan[0].kind == "fruit_tree"
    game.step(6)
    assert game.decision(0).plan[0].kind != "fruit_tree"


@pytest.mark.parametrize("seed", SEEDS)
def test_a_desperate_jiva_goes_straight_to_water(seed):
    game = drawn(plain(31, {(0, 0): "1", (7, -4): "o"}), seed=seed, hydration=10)
    game.step()
    assert game.decision(0).plan[0].kind == "spring"


def test_a_hunter_follows_its_prey():
    settings = EXHAUSTIVE | {"species.sheep.guard": 0, "species.sheep.wary_below": 0}
    game = drawn(plain(31, {(0, 0): "1", (6, 0): "s"}), settings, energy=20)
    assert step_until(game, lambda: game.populations["sheep"] == 0, 200)
    assert happened(game, Happening.KILLED)[0].cell != (20, 15)
    assert game.jiva(0).energy > 40
    assert game.kinds.index("dead_sheep") in game.kind_map()


def test_a_searching_jiva_does_not_stay_in_a_corner_sipping():
    picture = "\n".join(["~1" + "." * 38, "~~" + "." * 38, *["." * 40] * 6, "." * 39 + "F"])
    for seed in SEEDS:
        game = drawn(picture, EXHAUSTIVE, seed, energy=25)
        assert step_until(game, lambda game=game: game.jiva(0).cell[0] > 10, 400)


def test_no_direction_is_favoured_on_an_empty_plain():
    picture, moves = plain(31, {(0, 0): "1"}), []
    scenario = drawn(picture, {"mind.memory": 1}).scenario
    for seed in range(1000):
        game = Game(scenario, seed)
        set_needs(game, 0, hydration=30)
        game.step()
        moves.append(np.subtract(game.decision(0).plan[0].cell, 15))
    dx, dy = np.transpose(moves)
    for one_way in (dx, dy, dx + dy, dx - dy, abs(dx) - abs(dy)):
        assert abs(one_way.mean()) < 4 * one_way.std() / math.sqrt(1000)
    assert np.hypot(dx, dy).mean() > 10


def test_two_jivas_equally_far_from_one_fruit_each_win_about_half():
    scenario = drawn("1....F....2", EXHAUSTIVE | {"kinds.fruit_tree.servings": 1}).scenario
    wins = 0
    for seed in range(300):
        game = Game(scenario, seed)
        for jiva in (0, 1):
            set_needs(game, jiva, energy=20)
        game.step(20)
        fed = [jiva.energy > 30 for jiva in game.jivas()]
        assert sum(fed) == 1
        wins += fed[0]
    assert 120 < wins < 180


def test_plants_regrow():
    settings = (
        NO_DRAIN | EXHAUSTIVE | {"kinds.fruit_tree.lasts": 50, "kinds.fruit_tree.servings": 1}
    )
    game = drawn("1F", settings, energy=20)
    assert step_until(game, lambda: game.kinds[game.kind_map()[0, 1]] == "bare_tree", 20)
    game.step(49)
    assert game.kinds[game.kind_map()[0, 1]] == "bare_tree"
    game.step()
    assert game.kinds[game.kind_map()[0, 1]] == "fruit_tree"


@pytest.mark.parametrize(
    ("picture", "settings", "needs", "cause", "kind"),
    [
        ("1..", {}, {"hydration": 0}, Cause.THIRST, "edge"),
        ("1..", {}, {"energy": 0}, Cause.HUNGER, "edge"),
        ("1p.", {}, {"vitality": 10, "energy": 5}, Cause.POISON, "spotted_berries"),
        (
            "1w",
            {"species.wolf.start_energy": [50, 50], "species.wolf.kick": 0},
            {},
            Cause.BITE,
            "wolf",
        ),
        ("1..", {"body.lifespan": 1500, "body.decline": 100}, {}, Cause.AGE, "edge"),
        ("1..", {}, {"vitality": 1}, Cause.WEAKNESS, "edge"),
    ],
)
def test_each_death_has_its_cause(picture, settings, needs, cause, kind):
    game = drawn(picture, settings, **needs)
    game.step(1500)
    (death,) = happened(game, Happening.DIED)
    assert (death.jiva, Cause(death.detail), death.kind) == (0, cause, kind)
