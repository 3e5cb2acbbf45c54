import random

import numpy as np
import pytest
from forgery import SMALL
from worlds import EXHAUSTIVE, drawn, step_until

from vidya import Game, VidyaError
from vidya.game.commands import Stroke
from vidya.game.setup.layout import chart_ways, world_of

BRUSHES = {"deva.brushes": ["spring", "rock", "small_plant", "sheep", "clear"]}


def test_a_thirsty_jiva_drinks_from_a_painted_spring():
    game = drawn("1.....", BRUSHES | EXHAUSTIVE, hydration=10)
    game.paint("spring", (5, 0))
    assert step_until(game, lambda: game.jiva(0).hydration > 50, 60)


def test_a_rock_on_its_route_turns_a_jiva_aside():
    game = drawn("1........o " + "." * 10, BRUSHES | EXHAUSTIVE, hydration=10)
    assert step_until(game, lambda: game.jiva(0).cell[0] == 2, 30)
    ahead = next(cell for cell in game.decision(0).route if cell[0] == 5)
    game.paint("rock", ahead)
    assert step_until(game, lambda: game.jiva(0).hydration > 50 or game.jiva(0).cell == ahead, 60)
    assert game.jiva(0).hydration > 50


def test_clearing_takes_animals_and_things_but_leaves_jivas_and_no_carcass():
    game = drawn("1s#", BRUSHES)
    game.paint("sheep", (0, 0))
    assert game.populations["sheep"] == 2
    for x in range(3):
        game.paint("clear", (x, 0))
    assert (game.populations["sheep"], len(game.jivas())) == (0, 1)
    assert {game.kinds[kind] for kind in game.kind_map().flat} == {"grass"}


@pytest.mark.parametrize(
    ("brush", "cell", "message"),
    [
        ("rock", (0, 0), "standing there"),
        ("rock", (1, 0), "standing there"),
        ("rock", (2, 0), "already"),
        ("sheep", (2, 0), "in the way"),
        ("spring", (3, 0), "only on land"),
        ("clear", (0, 0), "nothing to clear"),
        ("rock", (4, 0), "from 0 to 3"),
        ("rock", "here", "A cell is a pair"),
        ("wolf", (0, 0), "no brush named 'wolf'"),
    ],
)
def test_a_refused_stroke_changes_nothing(brush, cell, message):
    game = drawn("1s#~", BRUSHES)
    digest = game.digest
    with pytest.raises(VidyaError, match=message):
        game.paint(brush, cell)
    assert (game.digest, game.commands) == (digest, [])


@pytest.mark.parametrize("seed", range(3))
def test_random_strokes_keep_the_world_sound_and_replay_from_a_save(seed, tmp_path):
    rng, game = random.Random(seed), Game.new("sandbox", seed, SMALL)
    for _ in range(250):
        x, y = rng.choice(game.jivas()).cell
        cell = tuple(min(max(at + rng.randint(-3, 3), 0), 31) for at in (x, y))
        brush = rng.choice([*(brush.name for brush in game.brushes), "sheep", "sheep", "clear"])
        if game.brush_refusal(brush, cell) is None:
            game.paint(brush, cell)
        game.step(rng.choice([0, 0, 1, 3]))
        world = game.state.life.world
        assert not world.cells["occupants"][world.kinds["blocks"][world.cells["lasting"]]].any()
    fresh = world_of(world.cells["lasting"], world.kinds)
    chart_ways(fresh, game.state.life.lore.secrets["kinds"].ravel().tolist())
    assert np.array_equal(world.cells["to_water"], fresh.cells["to_water"])

    game.save(tmp_path / "painted.vidya")
    loaded, replayed = Game.load(tmp_path / "painted.vidya"), Game.new("sandbox", seed, SMALL)
    assert len(loaded.commands) > 100
    for stroke in loaded.commands:
        assert isinstance(stroke, Stroke)
        replayed.step(stroke.tick - replayed.tick)
        replayed.paint(stroke.brush, stroke.cell)
    for each in (game, loaded, replayed):
        each.step(600 - each.tick)
    assert game.digest == loaded.digest == replayed.digest


def test_a_herd_painted_past_its_array_grows():
    game = drawn("1.", BRUSHES)
    for _ in range(200):
        game.paint("sheep", (1, 0))
    game.step(5)
    assert game.populations["sheep"] == 200
