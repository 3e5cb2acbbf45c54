"""What the window warns of, and what it keeps quiet about."""

from test_window_errands import send_asha
from test_window_secrets import FALSE, TRUE, badge_of, cactus_game, run_until, tips
from window_driver import set_levels


def shun_cacti(game):
    game.state.life.lore.lessons["wary_until"][:] = game.tick + 800


def test_a_far_badge_says_that_the_pair_is_shunned_before_the_first_vidya(driver):
    game = cactus_game()
    shun_cacti(game)
    driver.start(game)
    driver.press("TAB", "V")
    driver.run(4)
    for kind in (TRUE, FALSE):
        driver.hover(badge_of(driver, kind))
        assert "She will refuse: the clan shuns both for 80 s" in driver.texts


def test_the_second_vidyas_card_says_that_the_pair_is_shunned(driver):
    shun_cacti(send_asha(driver))
    run_until(driver, lambda: driver.play.held)
    assert driver.says("She will refuse: the clan shuns both")


def test_a_whim_is_not_called_a_wrong_guess(driver):
    driver.start(cactus_game(clans__curiosity=1))
    banners = driver.play.news.banners
    run_until(driver, lambda: any("tried" in each.headline.title for each in banners))
    assert driver.says("out of her own curiosity")


def test_level_clans_are_told_which_is_the_healthier(driver):
    game = cactus_game({(-15, -15): "2", (-14, -15): "2"})
    set_levels(game, 0, vitality=40)
    driver.start(game)
    assert any("a tie goes to the healthier: now Tide has" in tip for tip in tips(driver))


def test_there_is_no_alert_for_a_death_that_would_come_after_the_end(driver):
    game = cactus_game()
    game.step(int(game.scenario.ending.at) - 30)
    driver.start(game)
    set_levels(game, 0, vitality=0.5, hydration=0)
    set_levels(game, 1, vitality=25, hydration=0)
    driver.run(1)
    assert [alert.jiva for alert in driver.play.alerts.shown] == [0]
