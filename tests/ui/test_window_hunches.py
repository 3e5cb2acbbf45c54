"""Looking a look-alike over, the odds on the signs card, and a clan of eighteen."""

import pytest
from test_window_lessons import MOSSY, WINTER, cave_game, heard, told  # noqa: F401
from test_window_secrets import (
    FALSE,
    NEAR,
    TRUE,
    aim_at_badge,
    cactus_game,
    hotspots,
    run_until,
    tips,
)
from window_driver import set_levels

from vidya.analysis.python_deva import PlayerView
from vidya.scenario.controls import Control
from vidya.ui.sound.cues import Cue


def hunches(game):
    return [look.hunches for look in game.secrets()[0].looks]


def start_aiming(driver, **settings):
    game = driver.start(cactus_game(seasons__hunch_truth=1, **settings))
    driver.press("TAB", "V")
    driver.run(4)
    return game


def test_a_hunch_is_asked_for_by_its_badge_and_is_spoken_heard_and_tallied(driver, heard):  # noqa: F811
    game = start_aiming(driver)
    assert {"Try it", "Look it over", "Signs"} <= set(driver.texts)
    assert not hotspots(driver).places[Control.SIGNS].contains(driver.at((10, 10)))
    driver.choose("Look it over")
    assert "Going to look it over" in driver.texts
    run_until(driver, lambda: any(hunches(game)))
    assert (hunches(game), game.secrets()[0].proven) == ([1, 0], None)
    assert {"I do not trust this one.", "99%", "1%"} <= set(driver.texts)
    assert "Asha distrusts the spiny cactus" in told(driver)
    assert Cue.DISTRUSTED in heard
    driver.press("V")
    assert "Look it over" not in driver.texts


def test_a_click_on_the_thing_itself_asks_which_is_meant(driver):
    game = start_aiming(driver)
    driver.click(driver.at(NEAR))
    assert (game.vidyas_given, driver.play.held) == (0, True)
    driver.press("ENTER")
    assert game.decision(0).plan[0].kind == FALSE


def test_the_second_vidya_can_be_spent_on_a_hunch(driver):
    game = driver.start(cactus_game(seasons__hunch_truth=1))
    driver.press("TAB")
    aim_at_badge(driver, TRUE)
    run_until(driver, lambda: driver.play.held)
    driver.press("X")
    run_until(driver, lambda: any(hunches(game)))
    assert "Asha likes the look of the flowering cactus" in told(driver)
    assert not game.lessons(0)


@pytest.mark.parametrize(("store", "suggested"), [(1, False), (2, True)])
def test_close_signs_suggest_a_hunch_if_a_vidya_is_spare(driver, store, suggested):
    driver.start(cactus_game(deva__store=store))
    assert ("to look one over" in told(driver)) == suggested
    if suggested:
        driver.click(driver.control("Aim a vidya for"))
        assert driver.play.aim.jiva.id == 1  # the nearer


def test_a_python_deva_has_the_odds_from_the_scenarios_numbers():
    game = cactus_game(seasons__sign_truth=0.7, seasons__hunch_truth=0.8)
    seen, view = game.state.life.lore.evidence[0], PlayerView(game)
    seen["animals"], seen["hunches"] = (1, 2), (1, 0)
    odds = (0.3 / 0.7) * (0.8 / 0.2)
    chances = [look.chance for look in view.secrets()[0].looks]
    assert chances == pytest.approx([odds / (1 + odds), 1 / (1 + odds)])
    assert [view.look_beside(0, (20, y)) for y in (23, 24)] == [None, FALSE]


def test_the_card_gives_no_verdict_before_the_banner(driver):
    game = driver.start(cave_game())
    game.give_vidya(0, MOSSY)
    run_until(driver, lambda: game.secrets()[0].proven)
    assert not game.lessons(0)
    assert "True" not in driver.texts
    run_until(driver, lambda: game.lessons(0))
    assert {"True", "1 of yours did well"} <= set(driver.texts)


@pytest.mark.parametrize(("vitality", "alerted"), [(20, True), (80, False)])
def test_there_is_no_alert_for_a_death_that_the_seasons_end_prevents(driver, vitality, alerted):
    game = cave_game(hardships__winter__lasts=200)
    game.step(WINTER + 60)
    driver.start(game)
    run_until(driver, lambda: game.tick == WINTER + 120)
    set_levels(game, vitality=vitality)
    driver.run(1)
    assert bool(driver.play.alerts.shown) == alerted


def test_eighteen_fit_in_the_smallest_window(driver):
    driver.resize(1024, 640)
    game = driver.start(cactus_game({(dx, -3): "1" for dx in range(-8, 8)}, clans__breed=True))
    assert all(f"portrait:{jiva.id}" in hotspots(driver).places for jiva in game.jivas(0))
    assert "18 of 25" in told(driver)
    driver.press("K")
    assert sum(tip.startswith("Select ") for tip in tips(driver)) == 18
    assert hotspots(driver).cards[-1].top >= 0
