"""The strangers' card, their badge, and the news of where they went."""

from test_window_secrets import TRUE, badge_of, cactus_game, run_until

from vidya import Timeline
from vidya.ui.overlays.leads import STRANGERS

RIVAL = {(-15, -15): "2"}


def with_strangers(driver, knows=(TRUE,), **settings):
    rules = {"first": 1, "stay": 100, "distance": [7, 8], "pairs": 0}
    game = cactus_game(RIVAL, strangers=rules, founders__Ember__knows=list(knows), **settings)
    driver.start(game)
    driver.run(3)
    return game


def test_the_card_sends_an_envoy(driver):
    game = with_strangers(driver)
    driver.click(driver.control("Spend a vidya on"))
    assert driver.says(f"{game.jiva(game.strangers().envoy).name} is on her way.")


def test_an_envoys_badge_wins_them_over(driver):
    game = with_strangers(driver)
    assert {"A stranger", "If not, the second clan gains: now Tide, with 1."} <= set(driver.texts)
    driver.press("TAB", "V")
    driver.run(4)
    driver.hover(badge_of(driver, STRANGERS))
    assert {"Welcome", "Welcome the stranger", "She will go"} <= set(driver.texts)
    driver.click(badge_of(driver, STRANGERS))
    assert any(text.endswith("is on her way.") for text in driver.texts)
    run_until(driver, lambda: game.clans()[0].alive == 3)
    assert "A stranger joins your clan" in driver.texts


def test_a_clan_that_lacks_the_secret_sees_them_go_to_a_rival(driver):
    game = with_strangers(driver, knows=())
    assert "None of yours knows it yet." in driver.texts
    run_until(driver, lambda: game.clans()[1].alive == 2)
    assert "A stranger joins Tide" in driver.texts


def test_the_card_says_when_the_clan_is_full(driver):
    with_strangers(driver, clans__max_size=2)
    assert "Your clan is full." in driver.texts


def test_an_envoy_who_does_not_see_them_is_pointed_the_way(driver):
    game = with_strangers(driver, senses__sight=3, senses__least_sight=3, seasons__hunch_truth=0)
    assert driver.says("nearer: two vidyas")
    driver.click(driver.control("Spend a vidya on"))
    driver.run(4)
    driver.hover(badge_of(driver, STRANGERS))
    assert "Head for the strangers, then a second vidya" in driver.texts
    driver.click(badge_of(driver, STRANGERS))
    assert (game.vidyas_given, game.strangers().envoy) == (1, None)


def test_the_card_and_the_aim_leave_the_game_as_it_would_be_unwatched(driver):
    game = with_strangers(driver)
    driver.press("TAB", "V")
    driver.run(4)
    driver.hover(badge_of(driver, STRANGERS))
    assert game.strangers().envoy is None
    assert Timeline(game).at(game.tick).digest == game.digest


def test_an_envoy_who_has_turned_aside_is_not_said_to_be_on_her_way(driver):
    game = with_strangers(driver, senses__sight=15)
    driver.click(driver.control("Spend a vidya on"))
    envoy = game.strangers().envoy
    head = game.state.life.minds.heads[game.slot_of(envoy)]
    head.heading_x, head.heading_y = -head.heading_x, -head.heading_y
    head.decision.pending = False
    driver.run(12)
    assert game.strangers().envoy == envoy
    assert not driver.says("is on her way")
