"""Users' scenario files, whether written for the island of seasons or for the classic one."""

import random
from pathlib import Path

import pytest
from worlds import SMALL_MAP

from benchmarks.trial_solutions import SOLUTIONS, play_out
from vidya import Game
from vidya.scenario.load import load_scenario

FIRST_RELEASE = Path(__file__).parents[1] / "formats" / "1-scenarios"


@pytest.fixture
def extending(tmp_path):
    def file_of(text):
        (tmp_path / "mine.toml").write_text(f'extends = "island"\n{text}')
        return tmp_path / "mine.toml"

    return file_of


def check_plays_and_saves(game, path):
    game.step(50)
    game.save(path.with_suffix(".vidya"))
    assert (game.tick, Game.load(path.with_suffix(".vidya")).digest) == (50, game.digest)


@pytest.mark.parametrize("path", sorted(FIRST_RELEASE.iterdir()), ids=lambda path: path.stem)
def test_a_file_of_the_first_release_plays(path, tmp_path):
    check_plays_and_saves(Game.new(path), tmp_path / path.name)


@pytest.mark.parametrize(
    ("name", "firsts"),
    [
        ("island", [2400, 1200, 6900, 7500, 7500]),
        ("short-island", [1650, 750, 2700, 3000, 3000]),
        ("sandbox", [2400, 1200]),
    ],
)
def test_a_copy_of_an_island_of_the_first_release_keeps_its_hardships(name, firsts):
    scenario = Game.new(FIRST_RELEASE / f"{name}.toml").scenario
    assert [row.first for row in scenario.hardships.values()] == firsts
    assert all(row.withers for row in scenario.hardships.values())
    assert (scenario.secrets, scenario.ending.at) == ({}, float("inf"))


@pytest.mark.parametrize("name", ["two-berries", "the-silence"])
def test_a_copy_of_a_trial_of_the_first_release_is_still_won_by_its_goals(name):
    def is_won(luck):
        game = Game.new(FIRST_RELEASE / f"{name}.toml", luck=luck)
        assert (game.scenario.secrets, game.scenario.ending.at) == ({}, float("inf"))
        play_out(game, SOLUTIONS[name], random.Random(luck))
        return game.over and game.result.headline == "The trial is won"

    assert any(map(is_won, range(3)))


def test_a_hardship_of_ones_own_may_share_a_name_with_one_of_classic(extending):
    own = '[hardships.long_drought]\nlabel = "Mine"\nwithers = ["lake"]'
    assert "winter" in load_scenario(extending(own)).hardships


@pytest.mark.parametrize(
    "text",
    [
        "species = false",
        "hardships = false",
        "secrets = false",
        "hardships = { drought = false, wolves = false }",
        "kinds.fruit_tree = false\nkinds.spring = false",
        "species = { wolf = false, fox = false, sheep.fears = [], cow.fears = [] }",
        "[species]\nreplace = true\ngoat.count = 4",
        "[hardships]\nreplace = true\nheat = { first = 20, drain.hydration = 2 }",
    ],
)
def test_a_file_may_drop_rows_that_the_seasons_name(text, extending):
    for seed in range(2):
        check_plays_and_saves(Game.new(path := extending(text), seed, SMALL_MAP), path)


@pytest.mark.parametrize("timetable", ["first = 20\n", ""])
def test_there_is_room_for_twenty_kinds_and_seven_hardships_more(timetable, extending):
    kinds = "".join(f"[kinds.kind{n}]\ncount = 3\n" for n in range(20))
    hardships = "".join(f"[hardships.own{n}]\n{timetable}lasts = 9\n" for n in range(7))
    game = Game.new(path := extending(kinds + hardships), 1, SMALL_MAP)
    assert "kind19" in game.kinds
    assert any(name.startswith("own") for name in game.scenario.hardships)
    check_plays_and_saves(game, path)


def test_a_file_may_have_a_season_and_a_secret_of_its_own(extending):
    path = extending(
        """
        seasons = { count = 1, first = 30 }
        [hardships]
        replace = true
        heat = { warning = 10, lasts = 100, drain.hydration = 3 }
        [secrets.melons]
        answers = "heat"
        looks = { green_melon = {}, striped_melon = {} }
        effect.hydration = 30
        """
    )
    game = Game.new(path, 1, SMALL_MAP)
    [season] = game.forecast()
    assert (season.hardship, season.strikes, season.secrets) == ("heat", 30, ("melons",))
    assert (game.kind_map() == game.kinds.index(game.true_kind("melons"))).any()
    check_plays_and_saves(game, path)
