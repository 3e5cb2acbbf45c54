"""Leading a Jiva with two vidyas, calling her to tell, and keeping the map readable."""

import itertools
import math

import pytest
from test_window_secrets import (
    FAR,
    RULES,
    TRUE,
    aim_at_badge,
    badge_of,
    cactus_game,
    run_until,
    teach_asha,
)
from window_driver import set_levels
from worlds import NO_DRAIN, plain, set_needs, with_secret

from vidya.beings.state import Phase
from vidya.ui.paint.box import Box

PROMPT = "Asha sees the flowering cactus."


def send_asha(driver, **settings):
    game = driver.start(cactus_game(**settings))
    driver.press("TAB")
    aim_at_badge(driver, TRUE)
    return game


def test_a_far_badge_says_that_it_takes_two_vidyas_and_the_countdown_stays(driver):
    driver.start(cactus_game())
    driver.press("TAB", "V")
    driver.run(4)
    driver.hover(badge_of(driver, TRUE))
    assert "Head for the flowering cactus, then a second vidya" in driver.texts
    assert {"Drought in 90 s", "Suggest a place to Asha"} <= set(driver.texts)


@pytest.mark.parametrize("by_key", [True, False])
def test_the_game_pauses_when_she_sees_it_and_one_answer_teaches_her(driver, by_key):
    game = send_asha(driver)
    driver.press("ESCAPE")
    run_until(driver, lambda: game.jiva(0).sees(FAR))
    assert driver.play.held
    assert PROMPT in driver.texts
    driver.press("ENTER") if by_key else driver.choose("Try it")
    assert (game.commands[-1].cell, driver.play.held) == (FAR, False)
    run_until(driver, lambda: game.lessons(0))
    assert game.vidyas_given == 2


def test_space_declines_and_she_is_not_asked_about_again(driver):
    game = send_asha(driver)
    run_until(driver, lambda: driver.play.held)
    driver.press("SPACE")
    tick = game.tick
    driver.run(30)
    driver.press("ENTER")
    assert (game.tick, game.vidyas_given) == (tick + 30, 1)
    assert PROMPT not in driver.texts


def test_an_empty_store_is_told_and_the_question_waits_for_a_vidya(driver):
    game = send_asha(driver, deva__store=1)
    run_until(driver, lambda: game.jiva(0).sees(FAR))
    assert driver.says("but you have no vidya")
    assert not driver.play.held
    game.state.devas[0].charge = game.scenario.deva.refill
    driver.run(1)
    assert PROMPT in driver.texts


def test_one_who_goes_elsewhere_is_said_to_have_turned_aside(driver):
    game = send_asha(driver)
    game.give_vidya(0, (10, 20))  # unknown to the window
    run_until(driver, lambda: "turned aside" in driver.play.notice.text)
    assert driver.says("Asha has turned aside from the flowering cactus.")


def test_a_pupil_is_called_home_and_tells_those_there(driver):
    game = teach_asha(driver, clans__telling=0, clans__camp_telling=0)
    assert "To hurry it, call one who knows" in " ".join(driver.texts)
    aim_at_badge(driver, "")
    run_until(driver, lambda: driver.play.held)
    assert "Asha sees the camp." in driver.texts
    driver.press("ENTER")
    run_until(driver, lambda: game.lessons(1))
    assert not driver.says("To hurry it")


def test_a_pupil_who_is_in_the_camp_has_its_badge_too(driver):
    game = teach_asha(driver, clans__telling=0, clans__camp_telling=0)
    run_until(driver, lambda: all(driver.play.secrets.in_camp(each.cell) for each in game.jivas()))
    driver.press("V")
    driver.run(4)
    driver.hover(badge_of(driver, ""))
    assert {"Call her to the camp to tell", "1 there has not heard"} <= set(driver.texts)
    assert not game.lessons(1)
    driver.click(badge_of(driver, ""))
    run_until(driver, lambda: game.lessons(1), frames=100)


def test_an_alert_stays_when_it_is_answered_and_e_visits_each_in_turn(driver):
    game = driver.start(cactus_game())
    for jiva in (0, 1):
        set_levels(game, jiva, vitality=5 + jiva, hydration=0)
    driver.run(1)
    driver.click(driver.control("Select this Jiva (E)"))
    visited = [driver.play.selected_jiva.view.id]
    for _ in range(2):
        driver.press("E")
        visited.append(driver.play.selected_jiva.view.id)
    assert visited == [0, 1, 0]
    assert [alert.jiva for alert in driver.play.alerts.shown] == [0, 1]


def test_far_out_the_badges_hide_nobody_and_keep_their_direction(driver):
    from vidya.ui.overlays.leads import RADIUS, placed_leads

    driver.start(cactus_game({(0, 6): ".", (18, 2): "Z"}, senses__sight=5))
    driver.play.camera.zoom_by(0.2)
    driver.press("TAB", "V")
    driver.run(4)
    scene, (x, y) = driver.screen.scene, driver.at(driver.play.aim.jiva.cell)
    centres = [centre for _, centre in placed_leads(scene, driver.play.aim)]
    badges = [Box.around(centre, 2 * RADIUS, 2 * RADIUS) for centre in centres]
    assert len(badges) == 2
    assert not badges[0].overlaps(badges[1])
    assert not any(a.overlaps(b) for a, b in itertools.product(badges, scene.own_boxes().values()))
    assert all(abs(math.atan2(at[1] - y, at[0] - x)) < 0.6 for at in centres)


@pytest.mark.parametrize("passed", [False, True])
def test_a_secret_whose_season_has_passed_spreads_with_no_label(driver, monkeypatch, passed):
    for key in ("first", "every", "silence"):  # a lone drought, which the game outlasts
        monkeypatch.delitem(RULES, f"seasons.{key}")
    game = teach_asha(
        driver,
        clans__telling=0,
        clans__camp_telling=0,
        hardships__drought__first=900,
        hardships__drought__times=1,
    )
    game.step(1500 * passed)
    run_until(driver, lambda: all(driver.play.secrets.in_camp(each.cell) for each in game.jivas()))
    game.give_vidya(0, game.jiva(0).cell)
    run_until(driver, lambda: game.lessons(1))
    assert ("2 of 2 know" in driver.texts) != passed


@pytest.mark.parametrize("parched", [False, True])
def test_one_who_puts_off_a_look_alike_says_why(driver, parched):
    world = plain(31, {(0, 0): "1", (12, 0): "A", (-3, 0): "o", (0, 14): "B"})
    rules = {"secrets.cactus.ahead": 10**5, "deva.trust_weight": 0.2}
    game = driver.start(with_secret(world, "cactus", {"first": 10**5}, NO_DRAIN | rules))
    driver.play._send(game.jiva(0), (27, 15), None)
    assert game.decision(0).answer.followed
    if parched:
        set_needs(game, 0, hydration=5)
        game.state.life.jivas[0].phase = Phase.ACTING  # as after an alarm
    run_until(driver, lambda: game.lessons(0) or game.decision(0).plan[0].kind == "spring")
    assert ("her hydration comes first" in driver.play.notice.text) == parched
