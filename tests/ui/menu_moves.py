"""Getting to the title and the epilogue."""

LINGER = 2  # seconds, more than the play screen waits before an epilogue


def skimp_on_pixels(driver, monkeypatch, size):
    """Lay frames out for the window size `size()`, but draw them tiny, which is far quicker."""
    driver.resize(8, 8)
    monkeypatch.setattr(driver.window, "get_size", size)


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
