"""Deaths, endings, and a game's independence from its window."""

import pytest
from menu_moves import await_epilogue
from window_driver import drawn_game

from vidya import Game
from vidya.beings.state import Cause
from vidya.world.state import Vital

FAMILY = """
    o........
    ..1.1.1..
    ........F
"""
RIVALS = """
    .1.....2.
    .........
"""


def test_watching_does_not_change_the_game(driver):
    small = {"world.width": 48, "world.height": 48}
    watched, alone = (Game.new("sandbox", seed=5, settings=small) for _ in range(2))
    driver.start(watched)
    driver.press("C", "L")
    for speed in ("KEY_1", "KEY_3", "KEY_4", "KEY_2"):
        driver.press("TAB", "V")
        driver.hover((480, 300))
        driver.press("ESCAPE", speed)
        driver.run(6)
    alone.step(watched.tick)
    assert watched.tick > 40
    assert watched.digest == alone.digest


def test_the_dead_are_not_mistaken_for_the_next_in_their_slot(driver):
    fertile = {"birth_gap": 20, "well_fed": 0, "max_size": 3, "size": 3, "meeting_range": 15}
    game = driver.start(drawn_game(FAMILY, clans=fertile))
    driver.press("TAB")
    asha = game.state.life.jivas[0]
    asha.levels[Vital.VITALITY], asha.levels[Vital.HYDRATION] = 0.01, 0
    driver.run(80)
    assert game.state.life.clans[0].deaths[Cause.THIRST] == 1
    assert asha.alive, "the slot has a new user"
    assert asha.id != 0

    assert driver.play.selected_jiva.view.id == 0
    assert "Died on day 1" in driver.texts
    assert "Asha died of thirst." in driver.texts[driver.texts.index("Died on day 1") :]
    assert not driver.says("weighed")
    driver.press("V")
    assert not driver.play.aiming
    driver.press("TAB")
    assert driver.play.selected_jiva.view.id == 1


def test_when_everything_dies_there_is_an_ending_and_a_clean_restart(driver):
    doomed = {"body.drain.vitality": 30}
    game = driver.start(drawn_game(RIVALS, **doomed))
    first_digest = game.digest
    driver.press("TAB", "C")
    driver.run(10)
    await_epilogue(driver)
    assert driver.says("Your clan is gone")
    assert driver.says("Nobody is left.")

    driver.press("R")
    driver.finish_loading()
    assert driver.play.game.digest == first_digest
    assert driver.play.selected_jiva is None
    assert not driver.says("died")

    driver.run(10)
    await_epilogue(driver)
    driver.choose("New island", "Begin")
    driver.finish_loading()
    assert driver.play.game.digest != first_digest
    assert driver.says(f"Seed {driver.play.game.seed}")


def test_outliving_the_rivals_wins(driver):
    game = driver.start(drawn_game(RIVALS))
    game.state.life.jivas["levels"][game.state.life.jivas["clan"] == 1] = 0
    driver.run(2)
    await_epilogue(driver)
    assert driver.says("Your clan endures")


@pytest.mark.pixels
def test_a_hardship_is_announced_and_then_seen(driver):
    drought = {"first": 400, "times": 1, "warning": 350, "lasts": 200, "withers": ["lake"]}
    game = drawn_game("~~~.....\n~~~....1\n~~~.....", hardships={"replace": True, "dust": drought})
    driver.start(game)

    def lake_is_blue():
        x, y = map(round, driver.at((1, 1)))
        red, _, blue = driver.pixels()[y, x]
        return blue > red

    assert lake_is_blue()
    driver.run(60)
    assert driver.says("Dust in 34 s")
    driver.run(350)
    assert driver.says("Dust: 19 s left")
    assert not lake_is_blue()


def test_skipping_stops_at_the_next_trouble_and_selects_the_jiva(driver):
    game = driver.start(drawn_game("1..F ....", body__drain__energy=0))
    driver.press("KEY_5")
    driver.run(30)
    assert 1400 <= game.tick <= 1400 + 200  # thirst turns low at 1,400, and a frame is 200 ticks
    assert (driver.play.pace.paused, driver.play.selected_jiva.view.id) == (True, 0)
    assert driver.says("Asha is thirsty.")
    tick = game.tick
    driver.press("SPACE")
    driver.run(3)
    assert game.tick == tick + 3
