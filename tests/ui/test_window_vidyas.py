"""Selecting a Jiva, aiming, and what the player learns from a vidya."""

import numpy as np
import pytest
from window_driver import FRUIT, PLAIN, RIGHT, SPRING, drawn_game, set_levels

GOLD = (255, 201, 60)
PARCHMENT = (251, 243, 223)
LAKE = """
    ......~~~~~~~
    ......~~~~~~~
    .1....~~~~~~~
    ......~~~~~~~
    ......~~~~~~~
"""


def count_near(pixels, point, colour, reach=80):
    x, y = map(round, point)
    return np.all(pixels[y - reach : y + reach, x - reach : x + reach] == colour, axis=2).sum()


@pytest.mark.pixels
def test_select_give_a_vidya_and_toggle_each_overlay(driver):
    game = drawn_game()
    set_levels(game, hydration=30, energy=60)
    driver.start(game)
    assert driver.says("press Tab")
    assert count_near(driver.pixels(), (1100, 600), PARCHMENT) == 0

    driver.click(driver.at((7, 3.5)))  # her head, which is over the cell to the north
    assert driver.play.selected_jiva.view.name == "Asha"
    assert count_near(driver.pixels(), (1100, 600), PARCHMENT) > 1000
    assert count_near(driver.pixels(), driver.at(SPRING), GOLD) == 0

    driver.suggest(SPRING)
    answer = game.decision(0).answer
    assert [(vidya.jiva, vidya.cell) for vidya in game.commands] == [(0, SPRING)]
    assert answer.followed
    margin = round(answer.score, 1) - round(answer.rival_score, 1)
    assert driver.says(f"Followed: your vidya won by {margin:.1f}.")
    assert driver.says(f"Your vidya  {answer.score:.1f}")
    assert driver.says(f"Own best  {answer.rival_score:.1f}")
    assert driver.says(f"+{answer.bonus:.1f} trust")
    assert driver.says("Going to drink at the spring")
    assert count_near(driver.pixels(), driver.at(SPRING), GOLD) > 100

    assert {overlay.key for overlay in driver.play.overlays} == {"P", "T"}
    driver.hover((5, 5))
    the_map = np.s_[130:570, :950]
    for key, tip in {"P": "perceives", "T": "it chose", "C": "candidates", "L": "route"}.items():
        overlays, before = set(driver.play.overlays), driver.pixels()[the_map]
        driver.press(key)
        assert [overlay.key for overlay in driver.play.overlays ^ overlays] == [key]
        assert np.any(driver.pixels()[the_map] != before, axis=2).sum() > 100
        driver.click(driver.control(tip))
        assert driver.play.overlays == overlays
        assert np.array_equal(driver.pixels()[the_map], before)


def test_a_refusal_is_explained(driver):
    game = drawn_game(deva__trust_weight=0)
    set_levels(game, hydration=10)
    driver.start(game)
    driver.press("TAB")
    driver.suggest((0, 8))
    assert not game.decision(0).answer.followed
    assert driver.says("Refused: your vidya lost by")
    why = "she chose to drink at the spring"
    assert driver.play.news.lines[0].text == f"Asha refused your vidya: {why}."
    driver.run(90)
    assert driver.play.selected_jiva.reply is None
    assert f"Day 1, refused: {why}" in driver.texts


def test_a_followed_vidya_is_seen_to_backfire(driver):
    poison = {"kinds.fruit_tree.effect": {"vitality": -30}, "deva.trust_weight": 10}
    game = drawn_game(**poison)
    set_levels(game, hydration=40, energy=90)
    driver.start(game)
    driver.press("TAB")
    driver.suggest(FRUIT)
    assert driver.says("Followed: your vidya won")
    trust = game.jiva(0).trust
    driver.run(45)
    assert driver.says(f"It backfired. Trust −{round(100 * (trust - game.jiva(0).trust))}.")
    assert driver.says("Asha fell ill on fruit.")


def test_aiming_holds_time_and_play_resumes_as_it_was(driver):
    game = driver.start(drawn_game())
    driver.press("TAB", "KEY_2", "V")
    driver.run(3)
    assert game.tick == 0
    driver.click(driver.at(SPRING))
    driver.run(3)
    assert game.tick == 6
    driver.press("SPACE")
    driver.suggest(FRUIT)
    driver.run(3)
    assert (game.tick, len(game.commands)) == (6, 2)


def test_panels_and_buttons_give_no_vidya(driver):
    game = driver.start(drawn_game(PLAIN))
    driver.press("TAB", "V", *["EQUAL"] * 7)  # so close that every panel is over a cell in sight
    for point in ((1100, 300), (1100, 600), (700, 5), driver.control("Population")):
        assert driver.play.selected_jiva.view.sees(driver.screen.scene.cell_at(point))
        driver.click(point)
        assert driver.play.aiming
    assert game.commands == []


def test_a_drag_gives_no_vidya_even_if_it_ends_where_it_began(driver):
    game = driver.start(drawn_game())
    driver.press("TAB", "V")
    x, y = driver.at(SPRING)
    driver.drag((x, y), (x + 40, y), (x, y))
    driver.drag((x, y), (x + 40, y + 20))
    assert driver.at(SPRING) == (x + 40, y + 20)
    assert driver.play.aiming
    assert game.commands == []


def test_escape_and_a_right_click_cancel(driver):
    game = driver.start(drawn_game())
    driver.press("TAB", "V", "ESCAPE")
    driver.click(driver.at(SPRING))
    driver.press("V")
    driver.click(driver.at(SPRING), RIGHT)
    assert not driver.play.aiming
    assert driver.play.selected_jiva is not None
    assert game.commands == []


def test_a_sprites_body_means_its_cell(driver):
    game = driver.start(drawn_game())
    driver.press("TAB", "V")
    crown = driver.at((FRUIT[0], FRUIT[1] - 1.6))
    driver.hover(crown)
    assert driver.says("Eat fruit")
    driver.click(crown)
    assert game.commands[0].cell == FRUIT


@pytest.mark.parametrize("feared", ["wolf", "sheep"])
def test_of_two_animals_on_a_cell_the_aim_names_the_one_that_the_jiva_fears(driver, feared):
    game = drawn_game("1....w..s")
    life = game.state.life
    life.world.cells["occupants"][0, 5] |= life.world.cells["occupants"][0, 8]
    life.minds.beliefs["menace"][0] = 0
    life.minds.beliefs["menace"][0, game.kinds.index(feared)] = 20
    driver.start(game)
    driver.press("TAB", "V")
    assert driver.play.aim.at((5, 0)).target.kind == feared


def test_an_aim_into_a_lake_moves_to_its_shore(driver):
    game = driver.start(drawn_game(LAKE))
    driver.press("TAB")
    driver.suggest((10, 3))
    assert game.commands[0].cell == (6, 3)


def test_a_cell_out_of_sight_costs_nothing(driver):
    game = driver.start(drawn_game(senses__sight=3, senses__least_sight=3))
    driver.press("TAB")
    driver.suggest(SPRING)
    assert driver.says("too far from Asha")
    assert game.commands == []


def test_an_empty_store_says_so(driver):
    game = driver.start(drawn_game(deva__store=1))
    driver.press("TAB")
    driver.suggest(SPRING)
    driver.suggest(FRUIT)
    assert driver.says("You have no vidya left")
    assert len(game.commands) == 1
