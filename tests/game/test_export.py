"""A painted world written as a scenario, and the keys that such a file draws with."""

import random
import tomllib

import numpy as np
import pytest
from forgery import SMALL
from worlds import drawn, paint_at_random, set_needs, step_until

from vidya import Game, VidyaError
from vidya.cli import scenarios
from vidya.game.trial_progress import TRIALS
from vidya.scenario.lands import CLIMATES
from vidya.world.terrain import Ground


def world_of(game):
    life, scenario = game.state.life, game.scenario
    things = np.array(game.kinds)[life.world.cells["lasting"]]
    herds = [
        herd["place"][herd["alive"] & (herd["quarry"] == 0)][["x", "y"]].tolist()
        for herd in life.animals
    ]
    secrets = [name for name, row in scenario.secrets.items() if set(row.looks) & set(things.flat)]
    effects = life.world.kinds["effect"]
    return {
        "ground": game.ground.tolist(),
        "things": things.tolist(),
        "effects": {kind: effects[game.kinds.index(kind)].tolist() for kind in np.unique(things)},
        "truths": {name: game.true_kind(name) for name in secrets},
        "animals": dict(zip(scenario.species, map(sorted, herds), strict=True)),
        "jivas": sorted((jiva.clan, jiva.cell) for jiva in game.jivas()),
        "camps": [clan.camp for clan in game.clans()],
        "hardships": set(scenario.hardships),
    }


def exported(game, folder, seed=99):
    game.export_scenario(folder / "mine.toml")
    return Game.new(folder / "mine.toml", seed)


@pytest.mark.parametrize(("seed", "climate"), [*enumerate(2 * CLIMATES)])
def test_any_painting_comes_back_the_same_on_any_seed(climate, seed, tmp_path):
    rng, game = random.Random(seed), Game.new("sandbox", seed, SMALL | {"world.climate": climate})
    for _ in range(150):
        paint_at_random(game, rng)
        game.step(rng.choice([0, 1]))
    copy = exported(game, tmp_path, seed + 50)
    assert world_of(copy) == world_of(game)
    assert copy.scenario.world.climate == climate
    (tmp_path / "again").mkdir()
    assert world_of(exported(copy, tmp_path / "again")) == world_of(game)


def test_it_plays_as_a_real_island_and_one_word_makes_it_endless(tmp_path):
    game = Game.new("sandbox", 3)
    copy, island = exported(game, tmp_path), Game.new("island", 99, SMALL)
    assert (copy.scenario.title, copy.brushes) == ("mine", [])
    assert copy.scenario.ending == island.scenario.ending
    assert copy.scenario.hardships == island.scenario.hardships
    text = (tmp_path / "mine.toml").read_text()
    assert set(tomllib.loads(text)) == {"extends", "secrets", "kinds", "world"}
    assert len(text.splitlines()) < 3 * 128  # two pictures, and less than that besides
    (tmp_path / "endless.toml").write_text(text.replace('= "island"', '= "sandbox"'))
    endless = Game.new(tmp_path / "endless.toml")
    assert (endless.scenario.ending.at, len(endless.brushes)) == (np.inf, len(game.brushes))


def test_the_harshest_values_that_a_save_takes_can_be_exported(tmp_path):
    Game.new("sandbox", 3, SMALL).save(tmp_path / "a.vidya")
    harshest = {"hardships.winter.harm": 1e6, "hardships.drought.drain.hydration": 1e6}
    hardships = exported(Game.load(tmp_path / "a.vidya", harshest), tmp_path).scenario.hardships
    assert min(hardships["winter"].harm, hardships["drought"].drain.hydration) > 1e5


def test_a_pair_keeps_its_order_so_that_the_order_tells_nothing(tmp_path):
    game = Game.new("sandbox", 3, SMALL)
    copy = exported(game, tmp_path)
    firsts = [copy.true_kind(each.name) == each.looks[0].kind for each in copy.secrets()]
    assert set(firsts) == {True, False}


def test_own_rules_rows_and_text_go_with_it(tmp_path):
    text = "a \"melon\"\n'''\\ \N{NO-BREAK SPACE}\x7f é\n[world]"
    secret = {"answers": "heat", "always": True, "effect": {"vitality": 3}, "lesson": text}
    settings = {
        "kinds": {text: {"label": text, "sprite": "apple", "symbol": "'", "count": 80}},
        "hardships": {"heat": {"drain": {"energy": 3}, "lasts": 500}, "fever": False},
        "secrets": {"shade": secret | {"looks": {"fern": {}, "pine": {}}}},
        "species.fox": False,
        "species.wolf.hunts": ["sheep"],
        "clans.Tide.mind.ps": 48,
        "founders.Tide.trust": 0.9,
        "deva.bot": "wise",
    }
    game = Game.new("sandbox", 2, SMALL | settings)
    copy = exported(game, tmp_path)
    assert world_of(copy) == world_of(game)
    assert copy.scenario.kinds[text].label == copy.scenario.secrets["shade"].lesson == text
    assert (copy.scenario_of(1).mind.ps, copy.jivas(1)[0].trust) == (48, 0.9)
    assert copy.scenario.deva.bot == "none"
    rules = tomllib.loads((tmp_path / "mine.toml").read_text())
    assert rules["hardships"]["heat"]["drain"]["energy"] == 3


def test_an_island_with_a_timetable_and_more_clans_than_digits_keeps_them(tmp_path):
    game = Game.new("classic", 1, SMALL | {"clans.count": 11, "clans.rotation": 2})
    copy = exported(game, tmp_path)
    assert world_of(copy) == world_of(game)
    assert copy.scenario.hardships == game.scenario.hardships


def test_clans_that_have_died_out_never_end_it_at_once(tmp_path):
    game = drawn("1....2....3.o")
    for jiva, camps in ((1, 3), (2, 1)):
        set_needs(game, jiva, vitality=0)
        assert step_until(game, lambda jiva=jiva: not game.is_alive(jiva), 5)
        copy = exported(game, tmp_path / str(jiva))
        copy.step(20)
        assert (len(copy.clans()), copy.over) == (camps, False)
    set_needs(game, 0, vitality=0)
    game.step(5)
    with pytest.raises(VidyaError, match="Ember clan has died out"):
        game.export_scenario(tmp_path / "none.toml")


def test_it_replaces_no_file_and_the_command_makes_one_of_a_save(tmp_path):
    game, path = drawn("1\t,\t.\t,\to"), tmp_path / "mine.toml"
    game.save(tmp_path / "game.vidya")
    scenarios(str(tmp_path / "game.vidya"), path)
    assert world_of(Game.new(path)) == world_of(game)
    for target, message in ((path, "exists"), (tmp_path / "game.vidya", "must end in .toml")):
        with pytest.raises(VidyaError, match=message):
            drawn("1.").export_scenario(target)


def test_a_map_that_was_edited_alone_overrules_the_ground_under_it():
    game = drawn("1~.:TT", {"world.ground": "mf=m:="})
    names = [Ground(ground).name.lower() for ground in game.ground[0]]
    assert names == ["meadow", "lake", "grass", "sand", "sand", "grass"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"world.ground": ".."}, "world.ground is 2 by 1 cells, but world.map is 3 by 1"),
        ({"world.ground": "..T"}, "Row 1 of world.ground has 'T'"),
        ({"world.beings": {"sheep": [[2, 0]]}}, r"nobody can stand at \[2, 0\]"),
        ({"world.beings": {"Tide": [[1, 0]]}}, "world.beings: 'Tide'"),
        ({"world.camps": [[0, 1]]}, r"world.camps: \[0, 1\] is off the map"),
        ({"world.map": "", "world.camps": [[0, 0]]}, "there is no world.map"),
    ],
)
def test_a_drawing_that_does_not_fit_says_why(settings, message):
    with pytest.raises(VidyaError, match=message):
        drawn("1.#", settings)


@pytest.mark.parametrize("name", ["bugs", "wolf-sheep"])
def test_a_world_with_no_sea_comes_back_too(name, tmp_path):
    game = Game.new(name)
    assert world_of(exported(game, tmp_path)) == world_of(game)


def test_a_game_with_a_function_of_ones_own_is_refused(tmp_path):
    game = Game.new("paper", settings={"mind.selection": lambda mind: 0})
    with pytest.raises(VidyaError, match="no file can hold code"):
        game.export_scenario(tmp_path / "mine.toml")


@pytest.mark.parametrize("name", ["island", "sandbox", "paper", "classic", *TRIALS])
def test_the_heading_claims_seasons_only_if_it_has_them(name, tmp_path):
    scenario = exported(Game.new(name), tmp_path).scenario
    claimed = "It has seasons and an ending" in (tmp_path / "mine.toml").read_text()
    assert claimed == any(row.season for row in scenario.hardships.values())
    assert claimed == (scenario.ending.at < np.inf)
