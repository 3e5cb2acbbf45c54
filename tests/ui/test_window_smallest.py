"""In the smallest window everything fits, and nothing hides what the player is watching."""

import itertools

import pytest
from menu_moves import show_title
from window_driver import PLAIN, drawn_game, set_levels

from vidya import Game
from vidya.game.fauna import animals_near
from vidya.game.saves.save_folder import SaveFolder
from vidya.ui.paint.box import Box

SCREEN = Box(0, 0, 1024, 640)
FULL_CLANS = {"clans.size": 12, "world.width": 64, "world.height": 64}


@pytest.fixture(autouse=True)
def smallest(driver):
    driver.resize(SCREEN.width, SCREEN.height)


def assert_apart_on_the_screen(boxes):
    assert len(boxes) > 1
    assert all(box.kept_inside(SCREEN) == box for box in boxes)
    assert not any(one.overlaps(other) for one, other in itertools.combinations(boxes, 2))


def controls(driver, within=SCREEN):
    """Those in a part of the screen, leaving out any that a dialog covers."""
    spots = driver.window.ui_canvas.hotspots.spots
    first = max((at + 1 for at, spot in enumerate(spots) if spot.box == SCREEN), default=0)
    return [spot.box for spot in spots[first:] if spot.action and spot.box.top < within.bottom]


def test_every_corner_of_the_square_can_be_aimed_at(driver):
    game = driver.start(drawn_game(PLAIN, deva__refund=1, deva__store=9, body__pace=1000))
    driver.press("TAB", "SPACE", "H")
    corners = list(itertools.product((0, 30), repeat=2))
    for corner in corners:
        driver.press("V")
        driver.run(4)
        driver.click(driver.at(corner))
    assert [vidya.cell for vidya in game.commands] == corners


@pytest.mark.parametrize(("name", "settings"), [("sandbox", FULL_CLANS), ("wolf-winter", {})])
def test_no_cards_overlap_and_controls_have_tips(driver, name, settings):
    game = Game.new(name, seed=1, settings=settings)
    driver.start(game)
    set_levels(game, hydration=1)
    driver.press("KEY_1", "TAB", "C", "B", "G", "L")
    driver.run(2)
    hotspots = driver.window.ui_canvas.hotspots
    assert all(spot.tip for spot in hotspots.spots if spot.action)
    assert_apart_on_the_screen(hotspots.cards)


def test_the_title_fits_with_both_continue_and_learn_to_play(driver):
    SaveFolder().autosave(drawn_game().snapshot(), sitting=1)
    show_title(driver)
    assert {"Continue", "Learn to play", "Quit"} <= set(driver.texts)
    assert_apart_on_the_screen(controls(driver))


def test_the_top_bar_and_each_dialog_fit(driver):
    driver.start(drawn_game("\n".join(["." * 15, ".1..2..3..4..5.", "." * 15])))
    hotspots = driver.window.ui_canvas.hotspots
    assert_apart_on_the_screen(controls(driver, SCREEN._replace(height=44)))
    driver.press("F1")
    keys = hotspots.cards[-1]
    assert keys.kept_inside(SCREEN) == keys
    listed = driver.texts[driver.texts.index("How to play") :]
    assert all(keys.inset(12).contains(driver.places[text]) for text in listed)
    driver.press("F1", "ESCAPE")
    for label in ("New island", "On", "Back"):
        assert_apart_on_the_screen(controls(driver))
        assert hotspots.cards[-1].kept_inside(SCREEN) == hotspots.cards[-1]
        driver.choose(label)


@pytest.mark.parametrize(
    ("name", "keys", "words"),
    [("cultures", ["H"], "Predator cultures"), ("island", ["Y", "H"], "Play on from here")],
    ids=["three charts", "in the timeline"],
)
def test_the_charts_cover_no_other_card(driver, name, keys, words):
    game = Game.new(name, 1, {"clans.count": 1, "ending.own_clan": False})
    game.step(600)
    driver.start(game)
    driver.press("TAB", *keys)
    assert driver.says("Populations")
    assert driver.says(words)
    assert_apart_on_the_screen(driver.window.ui_canvas.hotspots.cards)


@pytest.mark.parametrize(
    "row", ["...1" + "." * 8, "." * 11 + "1", "1" + "." * 30 + "s"], ids=["Jiva", "edge", "sheep"]
)
def test_the_charts_do_not_cover_whoever_is_followed(driver, row):
    game = driver.start(drawn_game(row))
    driver.press("SPACE", "TAB", "H")
    for sheep in animals_near(game, "sheep", (0, 0), 99, 1):
        driver.play.select_animal("sheep", sheep.id)
    driver.run(20)
    cell = (driver.play.selected_jiva or driver.play.selected_animal).view.cell
    body = Box.around(driver.at(cell), 60, 60)
    assert driver.says("Populations")
    assert not any(card.overlaps(body) for card in driver.window.ui_canvas.hotspots.cards)
    driver.press("H")
    driver.run(20)
    assert driver.at(cell) == pytest.approx(driver.play.camera.stage.centre, abs=30)


def test_the_legend_names_all_five_species_of_a_land(driver):
    driver.start(Game.new("short-island", settings={"world.climate": "cold"}))
    driver.press("H")
    driver.draw()
    assert driver.says("Snow fox 10")
    assert driver.says("Reindeer 27")
