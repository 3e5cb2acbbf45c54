"""Lore from earlier islands of a voyage, as the window shows it."""

import pytest
from beings.test_carried_lore import CHATTY, FALSE, TRUE, landed
from test_window_lessons import heard, told  # noqa: F401
from test_window_secrets import run_until, start_anew, tips
from voyages import at_crossing
from window_driver import set_levels

from vidya.scenario.lands import CLIMATES
from vidya.scenario.load import load_scenario
from vidya.ui.sound.cues import Cue
from vidya.voyage.plan import Plan

KEEN = {"deva.least_bonus": 50, "deva.most_bonus": 50, "clans.telling": 0, "clans.camp_telling": 0}


def try_it(driver, kind):
    driver.play.catch_up()
    assert driver.play.game.give_vidya(0, driver.play.secrets.cells_of(kind)[0]).followed


def test_nothing_tells_wrong_lore_from_right_before_a_trial(driver):
    """The two are the same but for their names, in life and in death."""
    shown = []
    for kind, mark in ((TRUE, "flowering"), (FALSE, "spiny")):
        start_anew(driver, landed(kind, None, settings=KEEN | {"body.failing_drain": 1}))
        assert f"Your people trust the {mark} one" in driver.texts
        driver.press("TAB")
        assert {f"{mark.capitalize()} cactus", "Old lore"} <= set(driver.texts)
        driver.press("K")
        assert f"old lore: {mark}" in driver.texts
        driver.press("K")
        set_levels(driver.play.game, vitality=0.1, hydration=0)
        run_until(driver, lambda: not driver.play.game.is_alive(0))
        headlines = [each.headline for each in driver.play.news.banners_at(driver.play.seconds)]
        shown.append([(each.title.replace(mark, ""), each.warning) for each in headlines])
    assert shown[0] == shown[1]


def test_the_card_says_when_the_signs_run_against_old_lore(driver):
    game = landed(FALSE)
    game.state.life.lore.evidence[0]["animals"] = [
        2 * (look.kind == TRUE) for look in game.secrets()[0].looks
    ]
    driver.start(game)
    assert "They trust spiny. Signs disagree!" in driver.texts


def test_lore_that_has_turned_is_a_great_moment_and_a_reason_to_call_her(driver, heard):  # noqa: F811
    game = driver.start(landed(FALSE, FALSE, FALSE, settings=KEEN | {"clans.camp_pull": 1}))
    assert not driver.play.secrets.has_news(0)
    try_it(driver, FALSE)
    run_until(driver, lambda: not game.lessons(0))
    driver.run(40)
    assert "The old lore is wrong here: the spiny cactus does harm" in told(driver)
    assert "2 still trust the spiny cactus. Call Asha" in told(driver)
    assert Cue.TURNED in heard
    assert (driver.play.secrets.unheard(0), driver.play.secrets.unheard(1)) == ({1, 2}, set())


def test_lore_that_holds_is_a_great_moment_and_word_of_it_spreads(driver, heard):  # noqa: F811
    game = driver.start(landed(TRUE, TRUE, settings=KEEN | CHATTY))
    try_it(driver, TRUE)
    run_until(driver, lambda: not game.lessons(0)["cactus"].carried)
    assert "The old lore holds: Asha tried the flowering cactus" in told(driver)
    assert Cue.BORNE_OUT in heard
    run_until(driver, lambda: driver.play.secrets.assurance)
    assert "It holds: 2 of 2 are sure" in driver.texts


def test_a_later_island_names_itself_its_boon_and_the_islands_of_a_life(driver):
    from vidya.scenario.voyage import boons

    voyage = at_crossing()
    crossing = voyage.crossing()
    child = next(each for each in crossing.people if each.parents)
    voyage.sail(0, [child.id], crossing.boons[0])
    driver.start(voyage.game)
    assert "Island 2 of 5" in driver.texts
    assert any(boons()[crossing.boons[0]].about in tip for tip in tips(driver))
    driver.press("TAB", "O")
    assert {"Island 1", "Island 2", "Came ashore from the boat."} <= set(driver.texts)
    assert any("stayed on island 1" in tip for tip in tips(driver))
    driver.press("U")
    assert child.name in driver.texts


@pytest.mark.parametrize("shuffled", [True, False])
def test_the_crossing_and_the_landing_tell_of_a_turned_pair_only_if_there_is_one(shuffled):
    from vidya.ui.words.crossing import warning_for
    from vidya.ui.words.voyage import arrival

    everywhere = set.intersection(
        *(set(load_scenario("island", {"world.climate": land}).secrets) for land in CLIMATES)
    )
    settings = {f"secrets.{name}.shuffled": shuffled for name in everywhere}
    plan = Plan(at_crossing(settings=settings | {"seasons.silence": 100}))
    game = plan.landing()
    told = arrival(game, game.origin.passage)
    assert ("changed places" in told) == bool(game.origin.passage.turned) == shuffled
    assert warning_for(plan).startswith(told)
    assert ("changed places" in warning_for(plan)) == shuffled
