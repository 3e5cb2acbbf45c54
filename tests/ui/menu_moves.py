"""Getting to the title and the epilogue."""

LINGER = 2  # seconds, more than the play screen waits before an epilogue


def show_title(driver):
    driver.window.navigator.show_title()
    await_title(driver)


def await_title(driver):
    driver.wait_until(lambda: hasattr(driver.screen, "backdrop"))
    driver.draw()


def await_epilogue(driver):
    assert driver.play.game.over
    driver.send("on_update", LINGER)
    driver.draw()
