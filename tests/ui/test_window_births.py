"""Calling a Jiva to the camp for a child."""

import pytest
from test_window_secrets import badge_of, run_until, teach_asha, tips
from window_driver import set_levels

from vidya.game.views.births import Hindrance

BREEDING = {"clans__breed": True, "clans__birth_gap": 9000, "clans__called_gap": 10}


def both_at_camp(driver, **settings):
    game = teach_asha(driver, **BREEDING | settings)
    secrets = driver.play.secrets
    run_until(driver, lambda: all(secrets.in_camp(each.cell) for each in game.jivas()))
    run_until(driver, lambda: secrets.lessons[1])
    return game


def point_at_camp(driver):
    driver.press("V")
    driver.run(4)
    driver.hover(badge_of(driver, ""))


def test_a_call_that_promises_a_child_brings_one_and_says_so(driver):
    game = both_at_camp(driver)
    mate = game.jiva(1).name
    game.state.devas[0].charge = game.scenario.deva.refill * game.scenario.deva.store
    driver.run(12)
    assert any(tip.startswith("Asha could have a child") for tip in tips(driver))
    assert driver.says("Vidyas to spare?")
    point_at_camp(driver)
    assert f"Call her to the camp: she and {mate} could have a child" in driver.texts
    driver.click(badge_of(driver, ""))
    run_until(driver, lambda: len(game.jivas()) == 3, frames=100)
    assert driver.says("It led to a child")
    assert any("is born to Asha" in each.headline.title for each in driver.play.news.banners)


@pytest.mark.parametrize(
    ("settings", "why"),
    [({"clans__max_size": 2}, "the clan is full"), ({"clans__called_gap": 8000}, "too soon")],
)
def test_the_camp_badge_says_why_there_would_be_no_child(driver, settings, why):
    both_at_camp(driver, **settings)
    assert not any("could have a child" in tip for tip in tips(driver))
    point_at_camp(driver)
    assert driver.says(f"No child: {why}")


def test_a_hungry_jiva_is_neither_a_parent_nor_a_mate(driver):
    game = both_at_camp(driver)
    set_levels(game, 1, energy=20)
    chances = game.child_chances(0)
    assert [each.hindrance for each in chances.values()] == [
        Hindrance.NO_MATE,
        Hindrance.NOT_WELL_FED,
    ]
