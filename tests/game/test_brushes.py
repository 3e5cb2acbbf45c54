import random

import numpy as np
import pytest
from forgery import SMALL
from worlds import (
    EXHAUSTIVE,
    drawn,
    happened,
    paint_at_random,
    plain,
    set_needs,
    step_until,
    with_secret,
)

from vidya import Game, Timeline, VidyaError
from vidya.beings.events import Happening
from vidya.game.commands import WideStroke
from vidya.game.setup.secrets import chart_anew
from vidya.scenario.brushes import Group
from vidya.scenario.lands import CLIMATES
from vidya.world.hardships import HardshipStage
from vidya.world.terrain import Ground

BRUSHES = {"deva.brushes": ["spring", "rock", "small_plant", "sheep", "clear"]}
ALL = {"deva.brushes": [*map(str, Group), "clear"]}


def kind_at(game, cell):
    return game.kinds[game.kind_map()[cell[::-1]]]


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
        paint_at_random(game, rng)
        game.step(rng.choice([0, 0, 1, 3]))
        life = game.state.life
        cells = life.world.cells
        assert not cells["occupants"][life.world.kinds["blocks"][cells["lasting"]]].any()
        mended = cells.tobytes(), life.lore.trails.tobytes()
        chart_anew(life)
        assert mended == (cells.tobytes(), life.lore.trails.tobytes())
    used = {stroke.brush for stroke in game.commands}
    assert {brush.group for brush in game.brushes if brush.name in used} == {*Group, None}

    game.save(tmp_path / "painted.vidya")
    loaded = Game.load(tmp_path / "painted.vidya")
    assert loaded.commands == game.commands
    assert np.array_equal(loaded.ground, game.ground)
    assert (loaded.forecast(), loaded.secrets()) == (game.forecast(), game.secrets())
    timeline = Timeline(loaded)
    assert np.array_equal(timeline.at(0).ground, Game.new("sandbox", seed, SMALL).ground)
    replayed = timeline.replay_from(100)
    for each in (game, loaded, replayed):
        each.step(1100 - each.tick)
    assert game.digest == loaded.digest == replayed.digest


def test_water_and_land_replace_each_other_across_the_brush():
    game = drawn(plain(15, {(-7, -7): "1", (1, 0): "o"}), ALL)
    game.paint("sea", (7, 7), size=5)
    assert np.count_nonzero(game.ground == Ground.SEA) == 21
    assert [kind_at(game, (x, 7)) for x in (4, 5, 8, 9, 10)] == ["grass", *["sea"] * 3, "grass"]
    game.paint("sand", (7, 7))
    game.paint("small_plant", (7, 7))
    game.paint("clear", (7, 7), size=9)
    assert (kind_at(game, (7, 7)), kind_at(game, (8, 7))) == ("sand", "sea")
    assert game.commands[0] == WideStroke(0, "sea", (7, 7), 5)


def test_a_thirsty_jiva_drinks_from_a_painted_lake():
    game = drawn("1......", ALL | EXHAUSTIVE, hydration=10)
    game.paint("lake", (5, 0), size=3)
    assert step_until(game, lambda: game.jiva(0).hydration > 45, 60)


def test_a_forest_brings_its_trees_and_a_meadow_takes_them_but_leaves_other_things():
    game = drawn(plain(21, {(-10, -10): "1", (0, 0): "o"}), ALL)
    game.paint("forest", (10, 10), size=15)
    trees = game.kind_map()[game.ground == Ground.FOREST] == game.kinds.index("tree")
    assert trees.mean() == pytest.approx(game.scenario.kinds["tree"].cover, abs=0.05)
    game.paint("meadow", (10, 10), size=15)
    assert {game.kinds[kind] for kind in game.kind_map().flat} == {"grass", "spring"}


@pytest.mark.parametrize(
    ("brush", "cell", "size", "message"),
    [
        ("sea", (2, 0), 1, "flood the Ember camp"),
        ("lake", (5, 0), 3, "would drown"),
        ("grass", (4, 0), 3, "already"),
        ("rock", (4, 0), 3, "paints one cell"),
        ("sea", (4, 0), 16, "from 1 to 15"),
        ("Ember", (7, 0), 1, "only on land"),
        ("Ember", (8, 0), 1, "in the way"),
        ("Tide", (4, 0), 1, "no brush named 'Tide'"),
    ],
)
def test_a_bad_stroke_of_any_size_says_why(brush, cell, size, message):
    game = drawn("1.....s~#", ALL)
    digest, ground = game.digest, game.ground.tolist()
    with pytest.raises(VidyaError, match=message):
        game.paint(brush, cell, size)
    assert (game.digest, game.ground.tolist(), game.commands) == (digest, ground, [])


def test_a_clan_that_has_died_out_comes_back_until_it_is_full():
    game = drawn("1........2.o", ALL)
    set_needs(game, 1, vitality=0)
    assert step_until(game, lambda: not game.jivas(1), 5)
    game.paint("Tide", (8, 0))
    game.paint("Tide", (8, 0))
    assert game.brush_refusal("Tide", (8, 0)) == "The Tide clan is full, at 2."
    assert {jiva.age for jiva in game.jivas(1)} == {game.scenario.clans.adult_age}
    game.step(50)
    assert [game.decision(jiva.id) is not None for jiva in game.jivas(1)] == [True, True]


def test_a_painted_secret_appears_at_once_draws_signs_and_can_be_taught():
    picture = "1...........s..\n" + "." * 15 + "\n" + "." * 13 + "#A"
    rules = ALL | {"seasons.sign_gap": 10, "seasons.sign_truth": 1, "clans.hunch_truth": 0}
    game = with_secret(picture, "cactus", {"first": 5000}, rules, hydration=40)
    true = game.true_kind("cactus")
    assert kind_at(game, (14, 2)) == "sprout"
    game.paint(true, (4, 2))
    game.paint("spiny_cactus", (8, 2))
    assert (kind_at(game, (14, 2)), game.secrets()[0].appears) == (true, 0)
    game.paint("clear", (14, 2))
    assert step_until(game, lambda: game.secrets()[0].looks[0].signs, 300)
    assert game.secrets()[0].looks[0].signs[0][1] == (4, 2)
    game.give_vidya(0, (4, 2))
    assert step_until(game, lambda: game.lessons(0), 100)
    assert game.lessons(0)["cactus"].from_deva


def test_a_called_hardship_comes_once_and_leaves_its_season_in_place():
    game = Game.new("sandbox", 1, SMALL | {"seasons.first": 5000})
    seasons = game.forecast()
    game.paint("drought")
    called = game.forecast()[0]
    assert (called.hardship, called.strikes, called.passes) == ("drought", 51, 801)
    assert game.brush_refusal("drought") == "It is on its way already."
    game.step(51)
    assert game.kinds.index("dry_spring") in game.kind_map()
    assert game.brush_refusal("drought") == "It is here already."
    game.step(750)
    assert game.kinds.index("dry_spring") not in game.kind_map()
    stages = [(event.tick, event.detail) for event in happened(game, Happening.HARDSHIP)]
    assert stages == list(zip((1, 51, 801), [*HardshipStage][1:], strict=True))
    assert (game.forecast(), game.brush_refusal("drought")) == (seasons, None)


def test_a_hardship_is_not_called_into_its_own_season():
    game = Game.new("sandbox", 1, SMALL | {"seasons.first": 700})
    assert game.brush_refusal(game.forecast()[0].hardship) == "It is on its way already."


@pytest.mark.parametrize("climate", CLIMATES)
def test_the_palette_follows_the_scenario(climate):
    melon = {"sprite": "apple", "count": 1}
    game = Game.new("sandbox", 1, SMALL | {"world.climate": climate, "kinds": {"melon": melon}})
    scenario, names = game.scenario, {brush.name for brush in game.brushes}
    looks = {look for secret in scenario.secrets.values() for look in secret.looks}
    assert {"melon", "forest", "Ember", *scenario.species, *scenario.hardships, *looks} <= names
    assert not names & {"dry_spring", "dead_sheep", "sprout", "mud"}


def test_a_herd_painted_past_its_array_grows():
    game = drawn("1.", BRUSHES)
    for _ in range(200):
        game.paint("sheep", (1, 0))
    game.step(5)
    assert game.populations["sheep"] == 200
