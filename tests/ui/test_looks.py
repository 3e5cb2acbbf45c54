"""The looks of hardships and of the Silence, and the marks that tell look-alikes apart."""

import itertools

import numpy as np
import pytest
from test_scene import SHORE, STILL, View
from window_driver import PLAIN, drawn_game

from vidya.errors import VidyaError
from vidya.scenario.builtin import SPRITES
from vidya.scenario.lands import CLIMATES
from vidya.scenario.load import load_scenario
from vidya.ui.art import bounds_of, render
from vidya.ui.words.animals import species_name

LOOKS = ("parched", "blighted", "snow", "miasma", "dusk")
PAIRS = ("coconuts", "cactus", "seep", "mushrooms", "roots", "shells", "hive", "pool", "cave")
PAIRS += ("leaf", "clay", "thorns", "stump")
PAIRS += ("melons", "pods", "sunstones", "aloe", "birch", "cones", "nest", "horn")
WOLF = "\n".join(["1" + "." * 14, *["." * 15] * 3, ".......w.......", *["." * 15] * 4])


def struck(drawing=PLAIN, name="spell", silence=np.inf, land="green", **row):
    """A game in which one hardship is in force from tick 2 to tick 4."""
    hardships = {"replace": True, name: {"first": 2, "lasts": 3, **row}}
    game = drawn_game(
        drawing, hardships=hardships, deva__silence=silence, world__climate=land, **STILL
    )
    game.step(2)
    return game


def gap(one, other):
    return abs(one - other).mean()


def test_the_lands_differ_on_the_map_and_on_the_chart(window):
    views = [View(window, struck(SHORE, land=land)) for land in CLIMATES]
    charts = [np.asarray(view.scene.landscape.chart(30, 18), int)[..., :3] for view in views]
    for pictures in ([view.pixels() for view in views], charts):
        assert min(itertools.starmap(gap, itertools.combinations(pictures, 2))) > 15


@pytest.mark.parametrize("land", CLIMATES)
def test_a_land_s_grazers_have_a_pose_for_it_and_its_animals_their_own_names(land):
    scenario = load_scenario("island", {"world.climate": land})
    assert all(f"{row.sprite}-grazing" in SPRITES for row in scenario.species.values() if row.herds)
    assert species_name(scenario, "cow") == {"green": "Cow", "dry": "Oryx", "cold": "Yak"}[land]


@pytest.mark.parametrize(("land", "zoom"), [("green", 6), *itertools.product(CLIMATES, [30])])
def test_every_look_differs_from_the_others_and_from_fair_weather(window, land, zoom):
    pictures = [View(window, struck(look=look, land=land), zoom).pixels() for look in ("", *LOOKS)]
    middles = [picture[90:210, 140:260] for picture in pictures]
    assert min(itertools.starmap(gap, itertools.combinations(middles, 2))) > 15


@pytest.mark.parametrize("look", LOOKS)
def test_a_look_fades_and_leaves_no_trace(window, look):
    view, fair = View(window, struck(SHORE, look=look)), View(window, struck(SHORE))
    full = gap(view.pixels(), fair.pixels())
    view.game.step(3)
    fair.game.step(3)
    assert 0.2 * full < gap(view.pixels(after=0.8), fair.pixels(after=0.8)) < 0.8 * full
    assert abs(view.pixels(after=20) - fair.pixels(after=20)).max() <= 1


@pytest.mark.parametrize(
    ("look", "row"),
    [
        ("parched", {"drain": {"hydration": 3}}),
        ("blighted", {"drain": {"energy": 2}}),
        ("snow", {"name": "hard_winter", "drain": {"energy": 2}}),
        ("dusk", {"name": "hard_winter", "drain": {"hydration": 3}, "look": "dusk"}),
    ],
)
def test_a_look_is_inferred_only_where_none_is_given(window, look, row):
    assert gap(View(window, struck(**row)).pixels(), View(window, struck(look=look)).pixels()) < 0.1


@pytest.mark.parametrize("look", ["", *LOOKS])
def test_the_silence_veils_the_edges_of_any_look_and_not_the_middle(window, look):
    before, during = (View(window, struck(look=look, silence=tick)).pixels() for tick in (3, 2))
    assert gap(before[:30, :30], during[:30, :30]) > 6
    assert gap(before[120:180, 150:250], during[120:180, 150:250]) < 0.5


def test_a_wolf_stands_out_at_dusk(window):
    view = View(window, struck(WOLF, look="dusk"))
    wolf = view.inside(view.scene.pick(view.camera.middle_of((7, 3.6))).box).mean(axis=2)
    assert np.mean(wolf > view.colour_at((7, 7)).mean() + 60) > 0.1


def test_an_unknown_look_is_refused():
    with pytest.raises(VidyaError, match="miasma"):
        struck(look="fog")


@pytest.mark.parametrize("pair", PAIRS)
def test_look_alikes_differ_when_small_and_without_colour(pair):
    names = [name for name in SPRITES if name.startswith(f"{pair}-") and name != "leaf-dead"]
    edges = np.array([bounds_of(name) for name in names])
    bounds = (*edges[:, :2].min(axis=0).tolist(), *edges[:, 2:].max(axis=0).tolist())
    one, other = (
        np.asarray(render(name, bounds, 2).resize((24, 24)).convert("LA"), int) for name in names
    )
    ink = [picture[..., 1] * (255 - picture[..., 0]) / 255 for picture in (one, other)]
    assert np.count_nonzero(abs(ink[0] - ink[1]) > 30) > 30
