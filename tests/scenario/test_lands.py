"""The three lands: how each is laid over a scenario, and what they have in common."""

import itertools
from collections import Counter

import numpy as np
import pytest
from scipy import ndimage

from vidya import Game
from vidya.errors import VidyaError
from vidya.game.islands import Island
from vidya.game.redeal import undealt
from vidya.scenario import builtin
from vidya.scenario.deal import dealt
from vidya.scenario.lands import CLIMATES, lands
from vidya.scenario.load import load_scenario
from vidya.world.planting import largest_region
from vidya.world.terrain import Ground

NEW_LANDS = {"dry": "camel", "cold": "reindeer"}  # with the animal of its own


def land(climate, source="island", **settings):
    return load_scenario(source, {"world.climate": climate, **settings})


def test_the_lands_are_listed_with_words_and_green_is_the_island_as_it_stands():
    assert list(lands()) == ["green", "dry", "cold"]
    assert all(each.title and each.about for each in lands().values())
    assert land("green") == load_scenario("island")


@pytest.mark.parametrize("climate", NEW_LANDS)
def test_a_land_keeps_the_names_of_the_green_one_and_adds_its_own(climate):
    green, own = land("green"), land(climate)
    assert own.hardships.keys() == green.hardships.keys()
    assert own.kinds.keys() >= green.kinds.keys()
    assert list(own.species) == [*green.species, NEW_LANDS[climate]]
    assert len(own.secrets.keys() - green.secrets.keys()) == 4
    answers = Counter(row.answers for row in own.secrets.values())
    assert min(answers[name] for name in own.hardships) >= 2


@pytest.mark.parametrize("pair", list(itertools.combinations(CLIMATES, 2)))
def test_any_two_lands_share_a_secret_for_every_hardship(pair):
    one, other = map(land, pair)
    shared = one.secrets.keys() & other.secrets.keys()
    assert {one.secrets[name].answers for name in shared} == set(one.hardships)
    assert all(one.secrets[name].kinds() == other.secrets[name].kinds() for name in shared)


def test_a_land_lies_over_the_built_in_scenario_and_under_a_file_and_its_settings(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('extends = "short-island"\nworld.climate = "dry"\nkinds.spring.count = 3')
    mine = load_scenario(path, {"species.camel.count": 2})
    assert (mine.seasons.count, mine.kinds["spring"].sprite) == (3, "well")
    assert (mine.kinds["spring"].count, mine.species["camel"].count) == (3, 2)
    moved = load_scenario(path, {"world": {"climate": "cold"}})
    assert (moved.kinds["spring"].count, list(moved.species)[-1]) == (3, "reindeer")


def test_a_land_does_without_a_row_that_is_dropped():
    secrets = land("dry", **{"hardships.drought": False}).secrets
    assert "pods" in secrets
    assert not {"melons", "seep"} & secrets.keys()


def test_a_drawn_map_takes_the_things_of_its_land():
    game = Game.new("sandbox", settings={"world.map": "1.o.h", "world.climate": "dry"})
    assert game.populations["camel"] == 1
    assert game.scenario.label_of(game.kinds[game.kind_map()[0, 2]]) == "the well"


@pytest.mark.parametrize(
    ("source", "climate", "complaint"),
    [
        ("classic", "dry", "`classic` has only the green land"),
        ("paper", "cold", "`paper` has only the green land"),
        ("island", "wet", "'wet' must be one of green, dry, cold"),
        ("island", ["dry"], "must be one of green, dry, cold"),
    ],
)
def test_a_land_is_refused_where_it_cannot_apply(source, climate, complaint):
    with pytest.raises(VidyaError, match=complaint):
        land(climate, source)


def test_a_whole_copy_cannot_change_its_land(tmp_path):
    path = tmp_path / "copy.toml"
    path.write_text(builtin.text_of("island"))
    assert land("green", path) == load_scenario("island")
    with pytest.raises(VidyaError, match="extends nothing"):
        land("dry", path)


def test_hardships_are_dealt_by_their_odds():
    scenario = land("dry", "short-island", **{"seasons.count": 1})
    rng, odds = np.random.default_rng(0), {k: row.odds for k, row in scenario.hardships.items()}
    times = Counter(name for _ in range(600) for name in dealt(scenario, rng).hardships)
    for name, weight in odds.items():
        assert times[name] / 600 == pytest.approx(weight / sum(odds.values()), abs=0.05)


@pytest.mark.parametrize("climate", NEW_LANDS)
def test_a_land_is_kept_by_a_save_and_by_the_next_island(climate, tmp_path):
    island = Island(1, "short-island", side=96, animals="mixed", climate=climate)
    game = island.game()
    assert Game(undealt(game), 2).scenario == island._replace(seed=2).game().scenario
    game.step(50)
    game.save(tmp_path / "land.vidya")
    loaded = Game.load(tmp_path / "land.vidya")
    assert (loaded.scenario, loaded.digest) == (game.scenario, game.digest)
    with pytest.raises(VidyaError, match="fixed when a game starts"):
        Game.load(tmp_path / "land.vidya", settings={"world.climate": "green"})


@pytest.mark.parametrize("seed", range(3))
def test_fjords_lengthen_the_coast_and_dunes_leave_the_meadows_to_the_oases(seed):
    green, dry, cold = (Game.new("island", seed, {"world.climate": c}).ground for c in CLIMATES)
    shores = []
    for ground in (dry, green, cold):
        mainland = largest_region(ground != Ground.SEA)
        assert mainland.sum() > 0.85 * np.count_nonzero(ground != Ground.SEA)
        shores.append(np.count_nonzero(mainland & ~ndimage.binary_erosion(mainland)))
    assert shores == sorted(shores)
    from_sea, from_water = (
        ndimage.distance_transform_edt(dry != water) for water in (Ground.SEA, Ground.LAKE)
    )
    dunes = (dry == Ground.SAND) & (from_sea > 3)
    assert dunes.sum() > 0.15 * np.count_nonzero(from_sea)
    assert np.median(from_water[dry == Ground.MEADOW]) < 0.5 * np.median(from_water[dunes])
