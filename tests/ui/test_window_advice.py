"""The signs card's advice, the prompt's gold button, and what is kept of a vidya that lapsed."""

import pytest
from test_window_hunches import start_aiming
from test_window_lessons import told
from test_window_secrets import NEAR, cactus_game, run_until
from test_window_warnings import shun_cacti
from window_driver import set_levels

from vidya.ui.paint.widgets import GOLDEN, Button

FALLIBLE = {"seasons__sign_truth": 0.7}


def give_signs(game, true, false):
    game.state.life.lore.evidence[0]["animals"] = true, false


@pytest.mark.parametrize(
    ("signs", "words"),
    [((0, 0), "No signs yet."), ((1, 1), "The signs are close."), ((2, 0), "To be surer, send")],
)
def test_the_advice_to_look_one_over_fits_the_signs(driver, signs, words):
    game = cactus_game(**FALLIBLE)
    give_signs(game, *signs)
    driver.start(game)
    assert words in told(driver)


def test_advice_holds_still_until_the_pointer_leaves_it(driver):
    game = driver.start(cactus_game(**FALLIBLE))
    driver.hover(driver.control("Aim a vidya for"))
    give_signs(game, 1, 1)
    driver.run(3)
    assert "No signs yet." in told(driver)
    driver.hover((640, 400))
    assert "The signs are close." in told(driver)


@pytest.mark.parametrize(("bonus", "advised"), [(20, True), (0, False)])
def test_one_vidya_will_do_only_for_a_jiva_who_would_go(driver, bonus, advised):
    game = cactus_game({(2, 0): "o"}, deva__least_bonus=bonus, deva__most_bonus=bonus, **FALLIBLE)
    give_signs(game, 0, 5)
    for jiva in (0, 1):
        set_levels(game, jiva, hydration=40)
    driver.start(game)
    assert ("one vidya will do" in told(driver)) == advised


@pytest.mark.parametrize(("signs", "gold"), [((0, 0), "Try it"), ((1, 0), "Not now")])
def test_a_trial_is_not_gold_if_the_signs_are_against_it(driver, monkeypatch, signs, gold):
    game, looks, draw = start_aiming(driver, **FALLIBLE), {}, Button.draw
    give_signs(game, *signs)
    driver.play.catch_up()

    def note_look(button, canvas, box, look):
        looks[button.label] = look
        draw(button, canvas, box, look)

    monkeypatch.setattr(Button, "draw", note_look)
    driver.click(driver.at(NEAR))
    assert [label for label in ("Try it", "Not now") if looks[label] == GOLDEN] == [gold]


def test_the_card_shows_how_long_a_pair_is_shunned_and_who_is_desperate(driver):
    game = cactus_game()
    game.step(905)
    shun_cacti(game)
    for jiva in (0, 1):
        set_levels(game, jiva, vitality=90, hydration=90, energy=90)
    driver.start(game)
    assert {"shunned 80 s", "Tried only in drought, at a need under 35"} <= set(driver.texts)
    set_levels(game, 0, hydration=30)
    driver.run(1)
    assert "Asha is desperate enough to try" in driver.texts


def test_a_trial_that_is_put_off_stays_in_the_chronicle_and_her_panel(driver):
    game = start_aiming(driver)
    driver.click(driver.at(NEAR))
    driver.press("ENTER")
    game.give_vidya(0, (20, 14))  # behind the window's back, so that she seems to leave it
    run_until(driver, lambda: driver.play.news.lapses)
    assert driver.play.news.lines[0].text.startswith("Asha has put off trying the spiny cactus: ")
    assert driver.says("Day 1, put off: her ")
    driver.suggest((20, 16))
    assert not driver.says("Day 1, put off")
