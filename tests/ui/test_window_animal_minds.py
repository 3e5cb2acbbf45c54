import numpy as np
import pytest
from menu_moves import show_title
from window_driver import drawn_game

from vidya import Game
from vidya.game.evolution.cultures import cultures_of
from vidya.ui import theme

FOX_ALONE = """
    .........
    ....x....
    .........
"""


def inspect_fox(driver, **keys):
    fox = {"pace": 1000, "run_pace": 1000} | keys
    driver.start(drawn_game(FOX_ALONE, species__fox=fox))
    driver.press("H")
    driver.click(driver.at((4, 0.9)))
    return driver.play.selected_animal.mind


def area_of(driver, colour):
    wanted = np.round(255 * np.array(colour[:3]))
    return np.all(abs(driver.pixels()[:, :900] - wanted) <= 1, axis=2).sum()


def test_a_markov_animal_shows_its_states_and_their_odds(driver):
    genome = {"any": {"wander": {"base": 3}, "rest": {"base": 1}}}
    inspect_fox(driver, mind="markov", markov={"genomes": [genome]})
    assert {"Wander", "75%", "Rest", "25%", "Hunt", "0%"} <= set(driver.texts)


def test_rules_are_in_plain_words(driver):
    inspect_fox(driver, mind="rules", rules={"genomes": [["if prey and not hurt then hunt"]]})
    assert {"Culture 1", "If it is unhurt and it sees prey", "If no rule applies"} <= set(
        driver.texts
    )


@pytest.mark.pixels
def test_courage_and_its_zone_are_shown(driver):
    mind = inspect_fox(driver, mind="courage")
    assert {"Courage", "+0", "3.0", "No use now"} <= set(driver.texts)
    assert mind.zone == 3
    ring = area_of(driver, theme.AMBER)
    driver.press("ESCAPE")
    assert ring > 100 + area_of(driver, theme.AMBER)


@pytest.mark.pixels
def test_cultures_are_coloured_on_the_map_and_charted(driver):
    game = Game.new("cultures", 1)
    game.step(3000)
    driver.start(game)
    cultures = cultures_of(game, "predator")
    assert driver.says(f"Predator cultures {len(cultures)}")
    driver.press("H")
    driver.play.camera.show_whole()
    driver.press("SPACE")
    driver.run(20)
    for culture in cultures:
        assert culture.members < 3 or area_of(driver, theme.CULTURE_COLOURS[culture.place]) > 20


def test_a_new_island_can_have_animals_with_minds(driver):
    show_title(driver)
    driver.choose("New island", "On", "Mixed", "Begin")
    driver.finish_loading()
    minds = {species.mind for species in driver.play.game.scenario.species.values()}
    assert minds == {"markov", "rules", "courage"}
