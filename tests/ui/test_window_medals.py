"""Medals in play, in the epilogue and in the list of trials."""

import pytest
from menu_moves import await_epilogue, show_title
from window_driver import drawn_game

from vidya.game.trial_progress import record_win

SOON = {"text": "Wait", "when": [{"count": "ticks", "at_least": 5}]}


@pytest.fixture(autouse=True)
def least_size(driver):
    driver.resize(1024, 640)


def test_the_card_counts_vidyas_against_the_best_medal_left(driver):
    game = driver.start(drawn_game("1.#.", ending__medals=[0, 1, 2]))
    for words in (
        {"Gold", "0 of 0 vidyas"},
        {"Silver", "1 of 1 vidya"},
        {"Bronze", "2 of 2 vidyas"},
        {"No medal", "3 vidyas"},
    ):
        driver.draw()
        assert words <= set(driver.texts)
        game.give_vidya(0, (3, 0))


@pytest.mark.parametrize(
    ("aim", "vidyas", "told"),
    [
        ("goals__soon", 1, ["Gold medal, with 1 vidya."]),
        ("goals__soon", 3, ["Bronze medal, with 3 vidyas. Win with 2 for silver."]),
        ("goals__soon", 4, ["No medal, with 4 vidyas. Win with 3 for bronze."]),
        ("losses__soon", 1, []),
    ],
)
def test_the_epilogue_names_the_medal_and_the_next_one(driver, aim, vidyas, told):
    game = driver.start(drawn_game("1.#.", ending__medals=[1, 2, 3], **{aim: SOON}))
    for _ in range(vidyas):
        game.give_vidya(0, (3, 0))
    driver.run(6)
    await_epilogue(driver)
    assert [text for text in driver.texts if "medal, with" in text] == told


def test_the_list_shows_the_fewest_vidyas_of_each_trial(driver):
    for win in (("first-water", None), ("two-berries", 3), ("two-berries", 1)):
        record_win(*win)
    show_title(driver)
    driver.choose("Trials")
    assert {"Won", "Won with 1 vidya"} <= set(driver.texts)
    assert driver.says("2 of 6 won")
