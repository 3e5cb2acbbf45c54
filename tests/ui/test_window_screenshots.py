"""F12."""

import time

import numpy as np
import pytest
from menu_moves import show_title
from PIL import Image
from window_driver import drawn_game


@pytest.fixture(autouse=True)
def snapshot_cache(window, tmp_path):
    yield tmp_path / "Pictures" / "Vidya"
    window.screenshots.toast.clear()


def shoot(driver):
    """Returns what the player is told."""
    toast = driver.window.screenshots.toast
    toast.clear()
    driver.press("F12")
    deadline = time.monotonic() + 60
    while not toast.text and time.monotonic() < deadline:
        driver.draw()
    return "".join(driver.texts).replace(" ", "")


@pytest.mark.pixels
def test_a_screenshot_is_the_frame_at_full_pixel_size(driver, snapshot_cache):
    driver.resize(1024, 640, pixel_ratio=2)
    game = driver.start(drawn_game())
    driver.press("TAB", "F1")
    digest, seen = game.digest, driver.pixels()
    told = shoot(driver)
    (path,) = snapshot_cache.iterdir()
    assert seen.shape == (1280, 2048, 3)
    assert np.array_equal(Image.open(path), seen)
    assert path.name in told
    assert (game.digest, driver.says("How to play")) == (digest, True)
    driver.run(100)
    assert not driver.says("Screenshot")


@pytest.mark.pixels
def test_screenshots_of_the_title_in_one_second_are_all_kept(driver, snapshot_cache, monkeypatch):
    monkeypatch.setattr(time, "strftime", lambda _: "noon.png")
    show_title(driver)
    shoot(driver)
    shoot(driver)
    assert sorted(path.name for path in snapshot_cache.iterdir()) == ["noon-2.png", "noon.png"]


@pytest.mark.pixels
def test_the_player_hears_why_a_screenshot_failed(driver, snapshot_cache):
    snapshot_cache.parent.write_text("a file, in the folder's place")
    driver.start(drawn_game())
    assert "wasnotsaved.Cannotwrite" in shoot(driver)
