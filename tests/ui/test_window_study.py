"""The study view in the real window."""

from window_driver import drawn_game


def test_it_opens_on_the_selected_jiva_and_holds_the_game(driver):
    game = driver.start(drawn_game())
    driver.press("I")
    assert driver.says("First choose a Jiva to study")
    driver.press("TAB")
    driver.choose("Study")
    digest = game.digest
    driver.run(5)
    assert driver.says("Inside Asha's mind")
    driver.press("ESCAPE")
    assert driver.says("What Asha weighed")
    assert game.digest == digest
